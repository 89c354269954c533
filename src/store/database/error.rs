//! Why a database cannot be opened or used, in words that tell the host what to do.

use std::io;
use std::path::PathBuf;

use sqlx::migrate::MigrateError;

use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot open the database {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("the database {0} is missing or holds no data of inarow: check DATABASE_URL")]
    Empty(String),
    #[error("another inarow is using {}: stop it first", .0.display())]
    InUse(PathBuf),
    #[error("{} is left over from before a backup was restored: delete it and start again", .0.display())]
    ForeignLog(PathBuf),
    #[error("{} was deleted or replaced while the bot was running: put it back, or restore a backup", .0.display())]
    Deleted(PathBuf),
    #[error(
        "{} was moved to PostgreSQL and is out of date: set DATABASE_URL to the new address. \
         To go back to this file, give it to `inarow restore`", .0.display()
    )]
    Moved(PathBuf),
    #[error("the database was written by a newer inarow and has been left as it is: update inarow")]
    Newer,
    #[error("an older inarow is running on this database, and this version must upgrade it: stop all processes first")]
    OlderRunning,
    #[error("another inarow is running shard {0} on this database: stop it, or give each process its own SHARDS")]
    ShardTaken(u32),
    #[error("another inarow is running on this database with SHARD_COUNT={0}: stop them all to change the count")]
    OtherShardCount(i64),
    #[error("cannot use the database: {}", .0.as_database_error().map_or(.0.to_string(), |said| said.message().into()))]
    Sql(sqlx::Error),
    #[error("cannot bring the database up to date: {0}")]
    Migration(MigrateError),
    #[error("the database's encoding is {0}, which cannot hold every name: create it with ENCODING 'UTF8'")]
    Encoding(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

// Not `#[from]`: sqlx's errors repeat their sources, so the message would say everything twice.
impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}
