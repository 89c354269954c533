//! Opens the database, SQLite or PostgreSQL, and holds its connections.

mod backup;
mod claim;
mod file;
mod health;
mod restore;
mod scrub;
mod transfer;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{Any, AnyConnection, AnyPool, ConnectOptions, Connection, Executor, Transaction};
use tokio::time::timeout;

pub use self::backup::{BackupError, back_up};
pub use self::claim::Claim;
pub use self::health::connected_shards;
pub use self::transfer::{Transfer, TransferError};
use super::StoreError;
use crate::config::DatabaseUrl;

static MIGRATOR: Migrator = sqlx::migrate!();

/// The wait for a connection, and in the settings below for a lock: half of the time that Discord gives an answer.
const PATIENCE: Duration = Duration::from_millis(1500);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A PostgreSQL connection that has been idle this long is tested before use, in case the server has restarted.
const TRUSTED_IDLE: Duration = Duration::from_millis(250);
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 1500; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; \
                               PRAGMA cache_size = -2000; PRAGMA journal_size_limit = 8388608";
const POSTGRES_SETTINGS: &str = "SET lock_timeout = 1500; SET idle_in_transaction_session_timeout = 10000";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot open the database {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("another inarow is using {}: stop it first", .0.display())]
    InUse(PathBuf),
    #[error("{} is left over from before a backup was restored: delete it and start again", .0.display())]
    ForeignLog(PathBuf),
    #[error("the database was written by a newer inarow and has been left as it is: update inarow")]
    Newer,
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

// Not `#[from]`: sqlx's errors repeat their sources, so a chain would say everything twice.
impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

pub struct Database {
    /// One connection, so that writers wait here and not on a lock.
    pub(super) writer: AnyPool,
    pub(super) readers: AnyPool,
    url: DatabaseUrl,
    /// Keeps a second bot off a SQLite file.
    _lock: Option<file::Lock>,
}

impl Database {
    /// Opens the database for the bot, creating and migrating it as needed.
    pub async fn open(url: &DatabaseUrl) -> Result<Self, OpenError> {
        let lock = match url {
            DatabaseUrl::Sqlite(path) => Some(file::create_and_lock(path)?),
            DatabaseUrl::Postgres(_) => None,
        };
        let mut first = connect(url).await?;
        refuse_newer(&mut first).await?;
        match url {
            DatabaseUrl::Sqlite(path) => file::keep_private(path).map_err(file::file_error(path))?,
            DatabaseUrl::Postgres(_) => refuse_narrow_encoding(&mut first).await?,
        }
        MIGRATOR.run_direct(None, &mut first, false).await.map_err(OpenError::Migration)?;
        // Only a new file and a backup have no log yet.
        if let DatabaseUrl::Sqlite(_) = url
            && text(&mut first, "PRAGMA journal_mode").await? != "wal"
        {
            restore::excuse_live_games(&mut first).await?;
            first.execute("PRAGMA journal_mode = WAL").await?;
        }
        let database = Self::with_pools(url, lock)?;
        // With another connection open, closing the first does not make SQLite fold up its log.
        database.writer.execute("SELECT COUNT(*) FROM _sqlx_migrations").await?;
        first.close().await?;
        database.finish_scrubbing().await?;
        Ok(database)
    }

    fn with_pools(url: &DatabaseUrl, lock: Option<file::Lock>) -> sqlx::Result<Self> {
        let (settings, readers, trusted_idle) = match url {
            DatabaseUrl::Sqlite(_) => (SQLITE_SETTINGS, 3, Duration::MAX),
            DatabaseUrl::Postgres(_) => (POSTGRES_SETTINGS, 6, TRUSTED_IDLE),
        };
        let pool = AnyPoolOptions::new()
            .acquire_timeout(PATIENCE)
            .idle_timeout(None)
            .max_lifetime(None)
            .test_before_acquire(false)
            .before_acquire(move |connection, state| {
                Box::pin(async move { Ok(state.idle_for < trusted_idle || connection.ping().await.is_ok()) })
            })
            .after_connect(move |connection, _| Box::pin(async move { connection.execute(settings).await.map(drop) }));
        Ok(Self {
            writer: pool.clone().max_connections(1).connect_lazy_with(options(url)?),
            readers: pool.max_connections(readers).connect_lazy_with(options(url)?),
            url: url.clone(),
            _lock: lock,
        })
    }

    /// Starts a write. SQLite takes its lock at once: a transaction that reads first could not wait for it later.
    pub async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        match self.url {
            DatabaseUrl::Sqlite(_) => self.writer.begin_with("BEGIN IMMEDIATE").await,
            DatabaseUrl::Postgres(_) => self.writer.begin().await,
        }
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// A lone connection to an existing database. It takes no lock and migrates nothing, so it can work beside the bot.
async fn connect(url: &DatabaseUrl) -> Result<AnyConnection, OpenError> {
    if let DatabaseUrl::Sqlite(path) = url {
        file::check(path)?;
    }
    let connected = timeout(CONNECT_TIMEOUT, options(url)?.connect()).await;
    Ok(connected.unwrap_or_else(|late| Err(io::Error::from(late).into()))?)
}

fn options(url: &DatabaseUrl) -> sqlx::Result<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    let options: AnyConnectOptions = match url {
        DatabaseUrl::Sqlite(path) => {
            format!("sqlite:{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC)).parse()?
        }
        DatabaseUrl::Postgres(url) => secrecy::ExposeSecret::expose_secret(url).parse()?,
    };
    Ok(options.disable_statement_logging())
}

async fn refuse_newer(connection: &mut AnyConnection) -> Result<(), OpenError> {
    let applied = sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(connection).await;
    // A new database has no such table, and any other fault comes up again in the migration.
    let known = applied.unwrap_or_default().into_iter().all(|version| MIGRATOR.version_exists(version));
    if known { Ok(()) } else { Err(OpenError::Newer) }
}

async fn refuse_narrow_encoding(connection: &mut AnyConnection) -> Result<(), OpenError> {
    let encoding = text(connection, "SHOW server_encoding").await?;
    // `SQL_ASCII` stores whatever bytes it is given.
    if matches!(&*encoding, "UTF8" | "SQL_ASCII") { Ok(()) } else { Err(OpenError::Encoding(encoding)) }
}

async fn text(connection: &mut AnyConnection, query: &'static str) -> sqlx::Result<String> {
    sqlx::query_scalar(query).fetch_one(connection).await
}
