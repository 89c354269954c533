//! Opens the database, SQLite or PostgreSQL, and holds its connections.

mod claim;
pub(super) mod file;
mod flags;
pub(super) mod format1;
mod pool;
mod reranking;
mod restore;
mod vacuum;

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use secrecy::ExposeSecret;
use sqlx::any::AnyConnectOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, ConnectOptions, Connection as _, Executor};
use tokio::time::timeout;

pub(super) use self::flags::Flag;
pub(super) use self::pool::Connection;
use self::pool::{Connector, Pool, TimeLimits};
use super::StoreError;
use crate::config::DatabaseUrl;
use crate::mutex::lock;

static MIGRATOR: Migrator = sqlx::migrate!();

/// How long to wait for a connection or a lock: half of the time that Discord allows for an answer.
/// A whole statement may take three times as long.
pub const DB_TIMEOUT: Duration = Duration::from_millis(1500);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A PostgreSQL connection that has been idle this long is tested before use, in case the server has restarted.
const TRUSTED_IDLE: Duration = Duration::from_millis(250);
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; \
                               PRAGMA cache_size = -1000; PRAGMA journal_size_limit = 8388608";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot open the database {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("another inarow is using {}: stop it first", .0.display())]
    InUse(PathBuf),
    #[error("{} is left over from before a backup was restored: delete it and start again", .0.display())]
    ForeignLog(PathBuf),
    #[error("{} was deleted or replaced while the bot was running: put it back, or restore a backup", .0.display())]
    Deleted(PathBuf),
    #[error("the database was written by a newer inarow and has been left as it is: update inarow")]
    Newer,
    #[error("an older inarow is running on this database: stop all of its processes, then start this version")]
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

pub struct Database {
    /// One connection, so that writes wait in the pool and not for a database lock.
    pub(super) writer: Pool,
    pub(super) readers: Pool,
    url: DatabaseUrl,
    files: Option<Arc<file::Watch>>,
    /// SQLite deletes its log when the last connection closes. This one stays open while the pools replace theirs.
    log_keeper: Mutex<Option<AnyConnection>>,
    /// Keeps a second bot off a SQLite file.
    _lock: Option<file::Lock>,
}

impl Database {
    /// Opens the database for the bot, and creates or migrates it if needed. `timeout` is normally [`DB_TIMEOUT`].
    pub async fn open(url: &DatabaseUrl, timeout: Duration) -> Result<Self, OpenError> {
        let file_lock = match url {
            DatabaseUrl::Sqlite(path) => Some(file::create_and_lock(path)?),
            DatabaseUrl::Postgres(_) => None,
        };
        let mut first = connect(url).await?;
        if !applied_migrations(&mut first).await.into_iter().all(|version| MIGRATOR.version_exists(version)) {
            return Err(OpenError::Newer);
        }
        match url {
            DatabaseUrl::Sqlite(path) => file::keep_private(path).map_err(file::file_error(path))?,
            DatabaseUrl::Postgres(_) => refuse_narrow_encoding(&mut first).await?,
        }
        format1::upgrade(&mut first, url).await?;
        reranking::upgrade(&mut first, url).await?;
        MIGRATOR.run_direct(None, &mut first, false).await.map_err(OpenError::Migration)?;
        if let DatabaseUrl::Postgres(_) = url {
            restore::flag_restored_dump(&mut first).await?;
        }
        restore::mark_players_away(&mut first).await?;
        let (files, log_keeper) = if let DatabaseUrl::Sqlite(path) = url {
            // The first read makes the log.
            first.execute("PRAGMA journal_mode = WAL; SELECT COUNT(*) FROM _sqlx_migrations").await?;
            first.execute("PRAGMA shrink_memory").await?;
            (Some(Arc::new(file::Watch::new(path).map_err(file::file_error(path))?)), Some(first))
        } else {
            (None, first.close().await.map(|()| None)?)
        };
        let limits = TimeLimits { wait: timeout, call: 3 * timeout };
        let (connector, readers) = connector(url, limits)?;
        let database = Self {
            writer: Pool::new(Connector { files: files.clone(), ..connector.clone() }, 1),
            readers: Pool::new(connector, readers),
            url: url.clone(),
            files,
            log_keeper: Mutex::new(log_keeper),
            _lock: file_lock,
        };
        database.finish_vacuum().await?;
        Ok(database)
    }

    /// Starts a write. SQLite takes its lock at once, because a transaction that has read something cannot wait for it.
    pub(super) async fn begin(&self) -> sqlx::Result<Connection<'_>> {
        let statement = match self.url {
            DatabaseUrl::Sqlite(_) => "BEGIN IMMEDIATE",
            DatabaseUrl::Postgres(_) => "BEGIN",
        };
        self.writer.acquire().await?.begin(statement).await
    }

    /// Resolves when a write finds that SQLite's files are gone. The bot must then stop.
    pub async fn deleted(&self) -> OpenError {
        match &self.files {
            Some(files) => OpenError::Deleted(files.deleted().await),
            None => std::future::pending().await,
        }
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        let log_keeper = lock(&self.log_keeper).take();
        if let Some(last) = log_keeper {
            // If this fails, the next start applies the log.
            let _ = last.close().await;
        }
    }
}

/// How to make the pools' connections, and how many of them may read at once.
fn connector(url: &DatabaseUrl, limits: TimeLimits) -> sqlx::Result<(Connector, usize)> {
    let (wait, call) = (limits.wait.as_millis(), limits.call.as_millis());
    let (settings, readers, trusted_idle) = match url {
        DatabaseUrl::Sqlite(_) => (format!("PRAGMA busy_timeout = {wait}; {SQLITE_SETTINGS}"), 3, Duration::MAX),
        // The server also gives up, so that a connection which we have left holds no locks.
        DatabaseUrl::Postgres(_) => (
            format!(
                "SET lock_timeout = {wait}; SET statement_timeout = {call}; \
                 SET idle_in_transaction_session_timeout = {call}"
            ),
            6,
            TRUSTED_IDLE,
        ),
    };
    Ok((Connector { options: options(url)?, settings, trusted_idle, limits, files: None }, readers))
}

/// A single connection to an existing database. It takes no lock and migrates nothing, so the bot may be running.
pub(super) async fn connect(url: &DatabaseUrl) -> Result<AnyConnection, OpenError> {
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
        DatabaseUrl::Postgres(url) => url.expose_secret().parse()?,
    };
    Ok(options.disable_statement_logging())
}

pub(super) async fn applied_migrations(connection: &mut AnyConnection) -> Vec<i64> {
    // A new database does not have this table. Any other error happens again in the migration.
    sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(connection).await.unwrap_or_default()
}

/// For upgrades on PostgreSQL: a bot that is still running would go on writing the old format.
async fn refuse_running_bots(connection: &mut AnyConnection) -> Result<(), OpenError> {
    let shard_locks = "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    let running: i64 = sqlx::query_scalar(shard_locks).fetch_one(connection).await?;
    if running > 0 { Err(OpenError::OlderRunning) } else { Ok(()) }
}

async fn refuse_narrow_encoding(connection: &mut AnyConnection) -> Result<(), OpenError> {
    let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(connection).await?;
    // `SQL_ASCII` stores whatever bytes it is given.
    if matches!(&*encoding, "UTF8" | "SQL_ASCII") { Ok(()) } else { Err(OpenError::Encoding(encoding)) }
}
