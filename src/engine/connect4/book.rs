//! The opening book for 7x6: a byte for the exact score of each position of up to ten moves.
//!
//! The offset of a position is computed from its stones, so the file holds no keys and needs no
//! unpacking. A book may be incomplete: the solver searches the positions that it does not find.

use std::borrow::Cow;

use super::bits::Bits;
use super::size::{Size, Size7x6};
use super::{Score, VARIANT};
use crate::rules::Position;

type Board = super::board::Board<Size7x6>;

/// The most moves that a position in the book has.
pub const PLIES: usize = 10;

const UNKNOWN: u8 = 0;
/// The byte for a draw; other scores lie on both sides of it.
const DRAW: u8 = 32;

static EMBEDDED: Book = Book(Cow::Borrowed(include_bytes!("book.bin")));

/// The exact score of a position, if the book in this program has it.
pub fn score(position: &Position) -> Option<Score> {
    EMBEDDED.get(position)
}

/// Every position of the book by its number of moves, finished ones too and mirror images once.
/// The children of a position are listed together, those with moves near the centre first.
pub fn layers() -> Vec<Vec<Position>> {
    let mut seen = vec![false; Book::LEN];
    let mut layers = vec![vec![Position::empty(VARIANT)]];
    for ply in 0..PLIES {
        let mut next = Vec::new();
        for position in &layers[ply] {
            let mut moves: Vec<_> = position.legal_moves().iter().collect();
            moves.sort_by_key(|cell| cell.column.abs_diff(VARIANT.width() / 2));
            let children = moves.into_iter().map(|cell| position.play_unchecked(cell));
            next.extend(children.filter(|child| !std::mem::replace(&mut seen[offset(&child.into())], true)));
        }
        layers.push(next);
    }
    layers
}

/// The contents of a book file.
#[derive(Clone)]
pub struct Book(Cow<'static, [u8]>);

impl Default for Book {
    fn default() -> Self {
        Self(vec![UNKNOWN; Self::LEN].into())
    }
}

impl Book {
    const LEN: usize = STARTS[PLIES + 1];

    /// `None` if the bytes are not as many as a book has.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        (bytes.len() == Self::LEN).then_some(Self(bytes.into()))
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn get(&self, position: &Position) -> Option<Score> {
        let byte =
            (position.variant() == VARIANT && position.ply() <= PLIES).then(|| self.0[offset(&position.into())])?;
        (byte != UNKNOWN).then(|| Score::new(byte.wrapping_sub(DRAW).cast_signed()))
    }

    /// Enters a position of at most [`PLIES`] moves, and with it its mirror image.
    pub fn set(&mut self, position: &Position, score: Score) {
        self.0.to_mut()[offset(&position.into())] = DRAW.wrapping_add_signed(score.get());
    }
}

/// The symbols that spell a position: column ends (but for the last), the mover's stones and
/// the opponent's.
const fn symbols(ply: usize) -> [usize; 3] {
    [Size7x6::WIDTH as usize - 1, ply / 2, ply.div_ceil(2)]
}

/// How many words can be spelled with these numbers of each symbol.
const fn words([ends, own, other]: [usize; 3]) -> usize {
    const fn factorial(number: usize) -> u64 {
        if number == 0 { 1 } else { number as u64 * factorial(number - 1) }
    }
    (factorial(ends + own + other) / (factorial(ends) * factorial(own) * factorial(other))) as usize
}

/// Where the positions of each ply begin.
const STARTS: [usize; PLIES + 2] = {
    let mut starts = [0; PLIES + 2];
    let mut ply = 0;
    while ply <= PLIES {
        starts[ply + 1] = starts[ply] + words(symbols(ply));
        ply += 1;
    }
    starts
};

/// The offset in the file. A position and its mirror image share the lower of their two offsets.
fn offset(board: &Board) -> usize {
    let mirrored = rank(board.mover.mirror(Size7x6::WIDTH), board.opponent.mirror(Size7x6::WIDTH));
    STARTS[board.ply() as usize] + rank(board.mover, board.opponent).min(mirrored)
}

/// Spells out the columns from left to right, each from the bottom, and counts the words of
/// the same symbols that come earlier in alphabetical order.
fn rank(mover: u64, opponent: u64) -> usize {
    let mut left = symbols((mover | opponent).count() as usize);
    let mut endings = words(left);
    let (mut rank, mut cell) = (0, 0);
    for length in (1..=left.iter().sum()).rev() {
        let symbol = ((mover >> cell & 1) + 2 * (opponent >> cell & 1)) as usize;
        rank += endings * left[..symbol].iter().sum::<usize>() / length;
        endings = endings * left[symbol] / length;
        left[symbol] -= 1;
        cell = if symbol == 0 { (cell | 7) + 1 } else { cell + 1 };
    }
    rank
}

#[cfg(test)]
mod tests;
