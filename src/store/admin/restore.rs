//! Puts a backup in the database's place. The database does not change until the last step, which is all or nothing.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use sqlx::{AnyConnection, Connection};

use super::backup::{BackupError, Draft, unwritable};
use super::copy::{CopyError, copy_to_postgres};
use crate::config::DatabaseUrl;
use crate::store::database::{ADMIN_TIMEOUT, Database, OpenError, SchemaVersion, Table, claim, connect, file};
use crate::store::{Deletion, DeletionStore, StoreError, deletion_file};

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("cannot restore {}: {cause}. Nothing was changed", path.display())]
    BadFile { path: PathBuf, cause: String },
    #[error("the bot is running on this database: stop all of its processes first")]
    Running,
    #[error(transparent)]
    Backup(#[from] BackupError),
    #[error(transparent)]
    Copy(#[from] CopyError),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<sqlx::Error> for RestoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Open(error.into())
    }
}

enum Target {
    File(PathBuf, file::Lock),
    Postgres(AnyConnection),
}

pub struct Restore {
    target: Target,
    draft: Draft,
    /// Every deletion that the present database has had.
    pub deletions: Vec<Deletion>,
}

impl Restore {
    /// Checks the backup, and makes a copy of it to work on.
    pub async fn prepare(url: &DatabaseUrl, backup: &Path) -> Result<Self, RestoreError> {
        let source = DatabaseUrl::Sqlite(backup.to_owned());
        check(&source).await.map_err(|cause| RestoreError::BadFile { path: backup.to_owned(), cause })?;
        if let DatabaseUrl::Sqlite(path) = url {
            let lock = file::create_and_lock(path)?;
            let path = path.canonicalize().map_err(file::file_error(path))?;
            // The database itself is not opened, because it may be damaged or lost.
            let (draft, deletions) = (Draft::of(&source, &path).await?, deletion_file::read(&path)?);
            return Ok(Self { target: Target::File(path, lock), draft, deletions });
        }
        let mut target = connect(url).await?;
        refuse_running_bot(&mut target).await?;
        let database = Arc::new(Database::open(url, ADMIN_TIMEOUT).await?);
        let deletions = DeletionStore(database.clone()).all().await?;
        database.close().await;
        let draft = Draft::of(&source, Path::new(&format!("inarow-restore-{}", std::process::id()))).await?;
        Ok(Self { target: Target::Postgres(target), draft, deletions })
    }

    /// The copy of the backup. Open it to bring it up to date, and close it again before [`Self::finish`].
    pub fn draft(&self) -> DatabaseUrl {
        self.draft.url()
    }

    pub async fn finish(self) -> Result<(), RestoreError> {
        match self.target {
            Target::File(path, _lock) => {
                // Closing the old database moves its log into its file, so it stays whole without the log.
                if let Ok(mut old) = connect(&DatabaseUrl::Sqlite(path.clone())).await {
                    let _ = SchemaVersion::of(&mut old).await;
                    let _ = old.close().await;
                }
                let replace = |draft: tempfile::TempPath| {
                    remove_log(&path)?;
                    Ok(draft.persist(&path)?)
                };
                Ok(self.draft.finish(replace).map_err(unwritable(&path))?)
            }
            Target::Postgres(mut target) => {
                refuse_running_bot(&mut target).await?;
                let mut source = connect(&self.draft.url()).await?;
                copy_to_postgres(&Table::all(&mut source).await?, &mut source, &mut target, drop).await?;
                Ok(tokio::try_join!(source.close(), target.close()).map(drop)?)
            }
        }
    }
}

/// The error is the reason why the file cannot be restored.
async fn check(backup: &DatabaseUrl) -> Result<(), String> {
    let read = async {
        let mut file = connect(backup).await?;
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut file).await?;
        let version = SchemaVersion::of(&mut file).await?;
        file.close().await?;
        Ok((verdict == "ok", version))
    };
    match read.await {
        Ok((true, SchemaVersion::EMPTY)) => Err("it holds no data of inarow".to_owned()),
        Ok((true, _)) => Ok(()),
        Ok((false, _)) | Err(OpenError::Sql(sqlx::Error::Database(_))) => {
            Err("it is damaged, or `inarow backup` did not make it".to_owned())
        }
        Err(OpenError::File { cause, .. }) => Err(cause.to_string()),
        Err(error) => Err(error.to_string()),
    }
}

async fn refuse_running_bot(database: &mut AnyConnection) -> Result<(), RestoreError> {
    if claim::is_any_held(database).await? { Err(RestoreError::Running) } else { Ok(()) }
}

/// SQLite would apply the old database's log to the new one.
fn remove_log(database: &Path) -> io::Result<()> {
    let files = ["-wal", "-shm"].map(|suffix| file::beside(database, suffix));
    files.iter().filter(|file| file.exists()).try_for_each(fs::remove_file)
}
