//! Puts a backup in the database's place. The database does not change until the last step, which is all or nothing.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use sqlx::{AnyConnection, Connection, Executor};

use super::backup::{BackupError, Draft, unwritable};
use super::copy::{CopyError, copy_to_postgres};
use crate::config::DatabaseUrl;
use crate::room::Account;
use crate::store::database::{ADMIN_TIMEOUT, Database, OpenError, SchemaVersion, Table, claim, connect, file};
use crate::store::{Deletion, DeletionFile, StoreError, abuse, deletions};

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
    pub blocked: HashSet<Account>,
}

impl Restore {
    /// Checks the backup, and makes a copy of it to work on.
    pub async fn prepare(url: &DatabaseUrl, backup: &Path) -> Result<Self, RestoreError> {
        let source = DatabaseUrl::Sqlite(backup.to_owned());
        check(&source).await.map_err(|cause| RestoreError::BadFile { path: backup.to_owned(), cause })?;
        let mut deletions = DeletionFile::in_folder(&backup.with_file_name("")).read()?;
        let (target, draft_name) = if let DatabaseUrl::Sqlite(path) = url {
            let lock = file::create_and_lock(path)?;
            let path = path.canonicalize().map_err(file::file_error(path))?;
            deletions.extend(DeletionFile::beside(&path).read()?);
            (Target::File(path.clone(), lock), path)
        } else {
            let mut target = connect(url).await?;
            refuse_running_bot(&mut target).await?;
            Database::open(url, ADMIN_TIMEOUT).await?.close().await;
            (Target::Postgres(target), format!("inarow-restore-{}", std::process::id()).into())
        };
        // A SQLite file may be damaged, lost or from an older version. Then the backup and the files above must do.
        let (recorded, blocked) = match (read_lasting_rows(url).await, &target) {
            (Err(error), Target::Postgres(_)) => return Err(error.into()),
            (rows, _) => rows.unwrap_or_default(),
        };
        deletions.extend(recorded);
        let draft = Draft::of(&source, connect(&source).await?, &draft_name).await?;
        Ok(Self { target, draft, deletions, blocked })
    }

    /// The copy of the backup. Open it to bring it up to date, and close it again before [`Self::load`].
    pub fn draft(&self) -> DatabaseUrl {
        self.draft.url()
    }

    /// The long part of a restore to PostgreSQL. Nobody sees it until [`Self::finish`], so it may be interrupted.
    pub async fn load(&mut self) -> Result<(), RestoreError> {
        let Target::Postgres(target) = &mut self.target else { return Ok(()) };
        refuse_running_bot(target).await?;
        let mut source = connect(&self.draft.url()).await?;
        copy_to_postgres(&Table::all(&mut source).await?, &mut source, target, drop).await?;
        Ok(source.close().await?)
    }

    pub async fn finish(self) -> Result<(), RestoreError> {
        match self.target {
            Target::File(path, _lock) => {
                let replace = |draft: tempfile::TempPath| {
                    remove_log(&path)?;
                    Ok(draft.persist(&path)?)
                };
                Ok(self.draft.finish(replace).map_err(unwritable(&path))?)
            }
            Target::Postgres(mut target) => {
                target.execute("COMMIT").await?;
                Ok(target.close().await?)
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

/// The deletions and the blocks, which a restore must not undo.
///
/// Closing a SQLite database also moves its log into its file. So it stays whole when the log is removed.
async fn read_lasting_rows(url: &DatabaseUrl) -> Result<(Vec<Deletion>, HashSet<Account>), OpenError> {
    let mut database = connect(url).await?;
    let (deletions, blocked) = (deletions::all(&mut database).await, abuse::blocked(&mut database).await);
    database.close().await?;
    Ok((deletions?, blocked?))
}

async fn refuse_running_bot(database: &mut AnyConnection) -> Result<(), RestoreError> {
    if claim::is_any_held(database).await? { Err(RestoreError::Running) } else { Ok(()) }
}

/// SQLite would apply the old database's log to the new one.
fn remove_log(database: &Path) -> io::Result<()> {
    let files = ["-wal", "-shm"].map(|suffix| file::beside(database, suffix));
    files.iter().filter(|file| file.exists()).try_for_each(fs::remove_file)
}
