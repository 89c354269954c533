//! A consistent copy of the SQLite database, made while the bot runs.

use std::io;
use std::path::{self, Path, PathBuf};

use sqlx::Connection;
use tempfile::NamedTempFile;

use crate::config::DatabaseUrl;
use crate::store::database::{Flag, OpenError, applied_migrations, connect, format1};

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

/// Only its owner can read the copy. It gets its name when it is complete and on disk.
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
    flag_as_backup(draft.path()).await?;
    draft.as_file().sync_all().map_err(unwritable)?;
    draft.persist_noclobber(path).map(drop).map_err(|failed| unwritable(failed.error))
}

/// A database in format 1 has no flags. Its upgrade recognises a backup in another way.
async fn flag_as_backup(path: &Path) -> Result<(), OpenError> {
    let mut copy = connect(&DatabaseUrl::Sqlite(path.to_owned())).await?;
    if applied_migrations(&mut copy).await.contains(&format1::FIRST_MIGRATION) {
        Flag::Backup.set(&mut copy).await?;
    }
    Ok(copy.close().await?)
}
