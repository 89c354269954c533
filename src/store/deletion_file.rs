//! A copy of the table `deletions` in a file, so that it outlasts the database.
//!
//! Each line has a fingerprint and a time. Lines are only added.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::database::file;
use super::{Deletion, Fingerprint, Result, StoreError};
use crate::game::Timestamp;

pub struct DeletionFile(PathBuf);

impl DeletionFile {
    /// Its name is not like that of SQLite's files, so `rm inarow.db*` leaves it.
    pub(super) fn beside(database: &Path) -> Self {
        Self(database.with_extension("deletions"))
    }

    /// For a folder of backups.
    pub(super) fn in_folder(folder: &Path) -> Self {
        Self::beside(&folder.join("inarow.db"))
    }

    /// A line that a crash has cut short is skipped.
    pub(super) fn read(&self) -> Result<Vec<Deletion>> {
        let bytes = match std::fs::read(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes.map_err(|cause| self.error(&cause))?,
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

    pub(super) async fn append(&self, deletions: &[Deletion]) -> Result<()> {
        if deletions.is_empty() {
            return Ok(());
        }
        // The line break comes first, so that a cut line does not spoil the next one.
        let line = |deletion: &Deletion| format!("\n{} {};", deletion.fingerprint.0, deletion.asked_at.0);
        let (path, lines) = (self.0.clone(), deletions.iter().map(line).collect::<String>());
        let write = tokio::task::spawn_blocking(move || {
            let mut file = file::private().create(true).append(true).open(path)?;
            file.write_all(lines.as_bytes())?;
            file.sync_all()
        });
        write.await.map_err(io::Error::from).flatten().map_err(|cause| self.error(&cause))
    }

    fn error(&self, cause: &io::Error) -> StoreError {
        sqlx::Error::from(io::Error::other(format!("{}: {cause}", self.0.display()))).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn stored_lines_keep_their_meaning_and_a_cut_one_spoils_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let file = DeletionFile::in_folder(folder.path());
        std::fs::write(folder.path().join("inarow.deletions"), "\n-81 1799064000026;\r\n5 179").unwrap();
        let deletion = |fingerprint, at| Deletion { fingerprint: Fingerprint(fingerprint), asked_at: Timestamp(at) };
        file.append(&[deletion(7, 9)]).await.unwrap();
        assert_eq!(file.read().unwrap(), [deletion(-81, 1_799_064_000_026), deletion(7, 9)]);
    }
}
