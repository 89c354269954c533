//! A consistent copy of the database, made while the bot runs. It is a SQLite file, also for PostgreSQL.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};

use sqlx::{AnyConnection, Connection, Executor};
use tempfile::{TempDir, TempPath};

use super::copy::{CopyError, copy_tables};
use crate::config::DatabaseUrl;
use crate::store::database::{Flag, OpenError, SchemaVersion, Table, connect, file, format1, rebuild, restored};

/// Ends the name of the folder in which a backup is written.
pub(super) const UNFINISHED: &str = ".unfinished";

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{} exists already, and a backup never overwrites: choose another name", .0.display())]
    Exists(PathBuf),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Copy(#[from] CopyError),
    #[error(transparent)]
    Open(#[from] OpenError),
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        Self::Open(error.into())
    }
}

pub(super) fn unwritable(path: &Path) -> impl Fn(io::Error) -> BackupError {
    |cause| BackupError::Write { path: path.to_owned(), cause }
}

/// Only its owner can read the copy. It gets its name when it is complete and on disk.
pub async fn back_up(url: &DatabaseUrl, path: &Path) -> Result<(), BackupError> {
    if path.exists() {
        return Err(BackupError::Exists(path.to_owned()));
    }
    write_backup(url, connect(url).await?, path).await
}

pub(super) async fn write_backup(url: &DatabaseUrl, source: AnyConnection, path: &Path) -> Result<(), BackupError> {
    let draft = Draft::of(url, source, path).await?;
    let target = path.to_owned();
    let finish = tokio::task::spawn_blocking(move || draft.finish(|file| Ok(file.persist_noclobber(target)?)));
    finish.await.map_err(io::Error::from).flatten().map_err(unwritable(path))
}

/// A copy of a database that does not have its name yet. Dropping it deletes it.
pub(super) struct Draft {
    path: PathBuf,
    /// SQLite may put more files beside the copy, so it has a folder of its own.
    folder: TempDir,
}

impl Draft {
    /// The copy is made beside `target`, so that it can be renamed to that.
    pub async fn of(url: &DatabaseUrl, mut source: AnyConnection, target: &Path) -> Result<Self, BackupError> {
        let version = SchemaVersion::of(&mut source).await?;
        if version == SchemaVersion::EMPTY {
            return Err(OpenError::Empty(url.to_string()).into());
        }
        let draft = Self::empty(target).map_err(|error| unwritable(target)(error.kind().into()))?;
        let mut copy = if let DatabaseUrl::Sqlite(_) = url {
            let vacuum = sqlx::query("VACUUM INTO $1").bind(draft.path.to_string_lossy().into_owned());
            vacuum.execute(&mut source).await.map_err(|error| unwritable(target)(io::Error::other(error)))?;
            connect(&draft.url()).await?
        } else {
            copy_postgres(&mut source, version, &draft).await?
        };
        source.close().await?;
        rebuild::drop_copies(&mut copy).await?;
        // A database in format 1 has no flags. Its upgrade recognises a backup in another way.
        if version >= format1::FIRST_MIGRATION {
            Flag::Backup.set(&mut copy).await?;
            // These flags describe the source database, so the copy must not have them.
            restored::forget_origin(&mut copy).await?;
            Flag::Moved.clear(&mut copy).await?;
        }
        copy.close().await?;
        Ok(draft)
    }

    pub fn url(&self) -> DatabaseUrl {
        DatabaseUrl::Sqlite(self.path.clone())
    }

    /// Waits until the copy is on disk, and then until the name that `rename` gives it is.
    pub fn finish(self, rename: impl FnOnce(TempPath) -> io::Result<()>) -> io::Result<()> {
        file::private().open(&self.path)?.sync_all()?;
        rename(TempPath::try_from_path(self.path)?)?;
        // Windows cannot open a folder, and does not need this.
        File::open(self.folder.path().with_file_name("")).map_or(Ok(()), |parent| parent.sync_all())
    }

    fn empty(target: &Path) -> io::Result<Self> {
        let name = file::beside(&path::absolute(target)?, UNFINISHED);
        // What a killed process has left.
        if name.exists() {
            fs::remove_dir_all(&name)?;
        }
        let mut builder = tempfile::Builder::new();
        let folder = builder.prefix(name.file_name().unwrap_or_default()).rand_bytes(0);
        let folder = folder.tempdir_in(name.with_file_name(""))?;
        let path = folder.path().join("inarow.db");
        file::private().create_new(true).open(&path)?;
        Ok(Self { path, folder })
    }
}

async fn copy_postgres(
    source: &mut AnyConnection,
    version: SchemaVersion,
    draft: &Draft,
) -> Result<AnyConnection, BackupError> {
    let mut copy = connect(&draft.url()).await?;
    // An unfinished copy is thrown away, so it needs no protection against a crash.
    copy.execute("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY").await?;
    version.apply(&mut copy).await?;
    source.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    copy.execute("BEGIN").await?;
    copy_tables(&Table::all(&mut copy).await?, source, &mut copy, drop).await?;
    copy.execute("COMMIT").await?;
    Ok(copy)
}
