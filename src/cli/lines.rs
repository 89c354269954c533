//! Reads lines of standard input for `inarow play` and `inarow solve`.

use std::io::{self, BufRead};

pub struct Line {
    /// The trimmed line. Invalid UTF-8 becomes replacement characters, so it does not affect other lines.
    pub text: String,
    /// The line was longer than [`Self::LONGEST`], and `text` is only its start.
    pub is_cut: bool,
}

impl Line {
    /// In bytes.
    pub const LONGEST: usize = 256;

    pub fn new(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').trim().to_owned();
        Self { text, is_cut: bytes.len() > Self::LONGEST }
    }
}

/// Yields each line as soon as its line ending (LF, CRLF or CR) arrives.
pub fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    let (mut bytes, mut previous) = (input.bytes().fuse(), 0);
    let mut next_line = move || {
        let mut line = Vec::new();
        while let Some(byte) = bytes.next().transpose()? {
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Ok(Some(Line::new(&line))),
                _ => line.extend((line.len() <= Line::LONGEST).then_some(byte)),
            }
        }
        Ok((!line.is_empty()).then(|| Line::new(&line)))
    };
    std::iter::from_fn(move || next_line().transpose())
}
