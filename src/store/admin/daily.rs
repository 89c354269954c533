//! The folder of daily backups.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::backup::{BackupError, UNFINISHED, unwritable, write_backup};
use crate::config::DatabaseUrl;
use crate::game::Timestamp;
use crate::store::DeletionFile;
use crate::store::database::connect_unchecked;

const KEPT: usize = 7;
/// How the bot names its backups, with any digit for a zero. It touches no other file in the folder.
const NAME_PATTERN: &str = "inarow-0000-00-00.db";

pub struct DailyBackups {
    database: DatabaseUrl,
    folder: PathBuf,
}

impl DailyBackups {
    /// Creates the folder if it is missing, and checks that a file can be written there.
    pub fn new(database: DatabaseUrl, folder: &Path) -> Result<Self, BackupError> {
        fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).map_err(unwritable(folder))?;
        Ok(Self { database, folder: folder.to_owned() })
    }

    /// Makes the backup of this day in UTC, unless it exists. Then deletes all but the latest ones.
    pub async fn update(&self, now: Timestamp) -> Result<(), BackupError> {
        let today = self.folder.join(format!("inarow-{}.db", now.utc().date()));
        if today.exists() {
            return Ok(());
        }
        let unwritable = unwritable(&self.folder);
        self.files(UNFINISHED).and_then(|left| left.iter().try_for_each(fs::remove_dir_all)).map_err(&unwritable)?;
        write_backup(&self.database, connect_unchecked(&self.database).await?, &today).await?;
        tracing::info!("backed up to {}", today.display());
        let mut earlier = self.files("").map_err(&unwritable)?;
        earlier.retain(|file| *file != today);
        let delete = move || earlier.iter().rev().skip(KEPT - 1).try_for_each(fs::remove_file);
        tokio::task::spawn_blocking(delete).await.map_err(io::Error::from).flatten().map_err(unwritable)
    }

    /// It stays with the backups if the database is lost.
    pub fn deletion_file(&self) -> DeletionFile {
        DeletionFile::in_folder(&self.folder)
    }

    /// When the latest one was written, by the host's clock.
    pub fn last_written(&self) -> Option<Timestamp> {
        Some(self.files("").ok()?.last()?.metadata().ok()?.modified().ok()?.into())
    }

    /// The files whose name is a backup's name followed by `suffix`, oldest first.
    fn files(&self, suffix: &str) -> io::Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let pattern = entry.file_name().to_string_lossy().replace(|letter: char| letter.is_ascii_digit(), "0");
            files.extend((pattern.strip_suffix(suffix) == Some(NAME_PATTERN)).then(|| entry.path()));
        }
        files.sort_unstable();
        Ok(files)
    }
}
