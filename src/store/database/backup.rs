//! A consistent copy of the SQLite database, made while the bot runs.

use std::io;
use std::path::{self, Path, PathBuf};

use sqlx::Connection;
use tempfile::NamedTempFile;

use super::{OpenError, connect};
use crate::config::DatabaseUrl;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("backup copies SQLite databases only: for PostgreSQL, use pg_dump")]
    Postgres,
    #[error("{} exists already, and a backup never overwrites: choose another name", .0.display())]
    Exists(PathBuf),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// The copy is private to its owner, and gets its name only once it is whole and on disk.
pub async fn back_up(url: &DatabaseUrl, path: &Path) -> Result<(), BackupError> {
    let DatabaseUrl::Sqlite(_) = url else { return Err(BackupError::Postgres) };
    if path.exists() {
        return Err(BackupError::Exists(path.to_owned()));
    }
    let unwritable = |cause| BackupError::Write { path: path.to_owned(), cause };
    let mut database = connect(url).await?;
    let folder = path::absolute(path).map_err(unwritable)?.with_file_name("");
    let draft = NamedTempFile::new_in(folder).map_err(|error| unwritable(error.kind().into()))?;
    let copy = sqlx::query("VACUUM INTO $1").bind(draft.path().to_string_lossy().into_owned());
    copy.execute(&mut database).await.map_err(|error| unwritable(io::Error::other(error)))?;
    database.close().await.map_err(OpenError::from)?;
    draft.as_file().sync_all().map_err(unwritable)?;
    draft.persist_noclobber(path).map(drop).map_err(|failed| unwritable(failed.error))
}
