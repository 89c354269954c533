//! A copy of the table `deletions` in a file beside a SQLite database, so that it outlasts the database.
//!
//! Each line has a fingerprint and a time. Lines are only added.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::database::file;
use super::{Deletion, Fingerprint, Result, StoreError};
use crate::game::Timestamp;

/// A line that a crash has cut short is skipped.
pub(super) fn read(database: &Path) -> Result<Vec<Deletion>> {
    let bytes = match std::fs::read(path(database)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes.map_err(failed(database))?,
    };
    let parse = |line: &str| {
        let (fingerprint, asked_at) = line.trim().strip_suffix(';')?.split_once(' ')?;
        Some(Deletion {
            fingerprint: Fingerprint(fingerprint.parse().ok()?),
            asked_at: Timestamp(asked_at.parse().ok()?),
        })
    };
    Ok(String::from_utf8_lossy(&bytes).lines().filter_map(parse).collect())
}

pub(super) async fn append(database: &Path, deletions: &[Deletion]) -> Result<()> {
    // The line break comes first, so that a cut line does not spoil the next one.
    let line = |deletion: &Deletion| format!("\n{} {};", deletion.fingerprint.0, deletion.asked_at.0);
    let (path, lines) = (path(database), deletions.iter().map(line).collect::<String>());
    let write = tokio::task::spawn_blocking(move || {
        let mut file = file::private().create(true).append(true).open(path)?;
        file.write_all(lines.as_bytes())?;
        file.sync_all()
    });
    write.await.map_err(io::Error::from).flatten().map_err(failed(database))
}

/// `inarow.deletions`, so that `rm inarow.db*` leaves it.
fn path(database: &Path) -> PathBuf {
    database.with_extension("deletions")
}

fn failed(database: &Path) -> impl Fn(io::Error) -> StoreError {
    |cause| sqlx::Error::from(io::Error::other(format!("{}: {cause}", path(database).display()))).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn stored_lines_keep_their_meaning_and_a_cut_one_spoils_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("inarow.db");
        std::fs::write(folder.path().join("inarow.deletions"), "\n-81 1799064000026;\r\n5 179").unwrap();
        let deletion = |fingerprint, at| Deletion { fingerprint: Fingerprint(fingerprint), asked_at: Timestamp(at) };
        append(&database, &[deletion(7, 9)]).await.unwrap();
        assert_eq!(read(&database).unwrap(), [deletion(-81, 1_799_064_000_026), deletion(7, 9)]);
    }
}
