//! Opens the database, SQLite or PostgreSQL, and holds its connections.

pub(super) mod claim;
mod error;
pub(super) mod file;
mod flags;
pub(super) mod format1;
mod migrations;
mod pool;
pub(super) mod rebuild;
mod reranking;
pub(super) mod restored;
mod schema;

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use secrecy::ExposeSecret;
use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, ConnectOptions, Connection as _, Executor};
use tokio::time::timeout;

pub use self::claim::Claim;
pub use self::error::OpenError;
pub(super) use self::flags::Flag;
pub use self::migrations::MIGRATOR;
pub(super) use self::migrations::SchemaVersion;
pub(super) use self::pool::Connection;
use self::pool::{Connector, Pool, TimeLimits};
pub(super) use self::schema::Table;
use crate::config::DatabaseUrl;
use crate::mutex::lock;

/// How long to wait for a connection or a lock: half of the time that Discord allows for an answer.
/// A whole statement may take three times as long.
pub const DB_TIMEOUT: Duration = Duration::from_millis(1500);
/// For a host's subcommand. No player waits for it, and it may read a whole table.
pub const ADMIN_TIMEOUT: Duration = Duration::from_mins(10);
const TIME_FOR_OTHER_WRITER: Duration = Duration::from_millis(25);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A PostgreSQL connection that has been idle this long is tested before use, in case the server has restarted.
const TRUSTED_IDLE: Duration = Duration::from_millis(250);
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; \
                               PRAGMA cache_size = -1000; PRAGMA journal_size_limit = 8388608";

pub struct Database {
    /// One connection, so that writes wait in the pool and not for a database lock.
    pub(super) writer: Pool,
    pub(super) readers: Pool,
    url: DatabaseUrl,
    files: Option<Arc<file::Watch>>,
    /// SQLite deletes its log when the last connection closes. This one stays open while the pools replace theirs.
    log_keeper: Mutex<Option<AnyConnection>>,
    /// Keeps a second bot off a SQLite file.
    lock: OnceLock<file::Lock>,
    errors: Arc<AtomicU64>,
    is_new: bool,
}

impl Database {
    /// Creates or migrates the database if needed. `timeout` is normally [`DB_TIMEOUT`].
    pub async fn open(url: &DatabaseUrl, timeout: Duration) -> Result<Self, OpenError> {
        let lock = match url {
            DatabaseUrl::Sqlite(path) => file::create_and_lock(path)?.into(),
            DatabaseUrl::Postgres(_) => OnceLock::new(),
        };
        let mut first = connect(url).await?;
        let is_new = SchemaVersion::of(&mut first).await? == SchemaVersion::EMPTY;
        match url {
            DatabaseUrl::Sqlite(path) => file::keep_private(path).map_err(file::file_error(path))?,
            DatabaseUrl::Postgres(_) => refuse_narrow_encoding(&mut first).await?,
        }
        migrations::upgrade(&mut first, url).await?;
        match url {
            DatabaseUrl::Sqlite(path) if Flag::Moved.is_set(&mut first).await? => {
                return Err(OpenError::Moved(path.clone()));
            }
            DatabaseUrl::Sqlite(_) => {}
            DatabaseUrl::Postgres(_) => restored::flag_restored_dump(&mut first).await?,
        }
        restored::mark_players_away(&mut first).await?;
        Ok(Self { lock, is_new, ..Self::with_pools(first, url, timeout).await? })
    }

    /// Like [`Self::open`], but a bot of this version may be running on it.
    pub async fn open_shared(url: &DatabaseUrl, timeout: Duration) -> Result<Self, OpenError> {
        match Self::open(url, timeout).await {
            Err(OpenError::InUse(_)) => {}
            opened => return opened,
        }
        let mut first = connect(url).await?;
        if SchemaVersion::of(&mut first).await? < SchemaVersion::newest() {
            return Err(OpenError::OlderRunning);
        }
        Self::with_pools(first, url, timeout).await
    }

    /// Like [`Self::open_shared`], but it creates nothing. So a wrong address is an error and not an empty database.
    pub async fn open_existing(url: &DatabaseUrl, timeout: Duration) -> Result<Self, OpenError> {
        if !Self::exists(url).await? {
            return Err(OpenError::Empty(url.to_string()));
        }
        Self::open_shared(url, timeout).await
    }

    /// Whether a bot has ever used this database.
    pub async fn exists(url: &DatabaseUrl) -> Result<bool, OpenError> {
        let mut look = match connect(url).await {
            Err(OpenError::File { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => return Ok(false),
            look => look?,
        };
        let version = SchemaVersion::of(&mut look).await?;
        look.close().await?;
        Ok(version != SchemaVersion::EMPTY)
    }

    async fn with_pools(mut first: AnyConnection, url: &DatabaseUrl, timeout: Duration) -> Result<Self, OpenError> {
        let (files, log_keeper) = if let DatabaseUrl::Sqlite(path) = url {
            // The first read makes the log.
            first.execute("PRAGMA journal_mode = WAL; SELECT COUNT(*) FROM _sqlx_migrations").await?;
            first.execute("PRAGMA shrink_memory").await?;
            (Some(Arc::new(file::Watch::new(path).map_err(file::file_error(path))?)), Some(first))
        } else {
            (None, first.close().await.map(|()| None)?)
        };
        let (connector, readers) = connector(url, TimeLimits { wait: timeout, call: 3 * timeout })?;
        Ok(Self {
            errors: connector.errors.clone(),
            writer: Pool::new(Connector { files: files.clone(), ..connector.clone() }, 1),
            readers: Pool::new(connector, readers),
            url: url.clone(),
            files,
            log_keeper: Mutex::new(log_keeper),
            lock: OnceLock::new(),
            is_new: false,
        })
    }

    /// Whether opening it has created it.
    pub const fn is_new(&self) -> bool {
        self.is_new
    }

    /// Whether this is a SQLite file that no other process is using.
    pub fn is_exclusive(&self) -> bool {
        self.lock.get().is_some()
    }

    /// How many calls have failed.
    pub fn errors(&self) -> u64 {
        self.errors.load(Ordering::Relaxed)
    }

    /// `None` on PostgreSQL.
    pub(super) fn path(&self) -> Option<&Path> {
        self.files.as_deref().map(file::Watch::database)
    }

    /// Call this between the steps of a long job. SQLite has no queue for its write lock, so a process that writes
    /// without a break keeps the bot's process out.
    pub(super) async fn let_others_write(&self) {
        if self.files.is_some() && !self.is_exclusive() {
            tokio::time::sleep(TIME_FOR_OTHER_WRITER).await;
        }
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
    Ok((
        Connector { options: options(url)?, settings, trusted_idle, limits, files: None, errors: Arc::default() },
        readers,
    ))
}

/// A single connection to an existing database. It takes no lock and migrates nothing, so the bot may be running.
pub(super) async fn connect(url: &DatabaseUrl) -> Result<AnyConnection, OpenError> {
    if let DatabaseUrl::Sqlite(path) = url {
        file::check(path)?;
    }
    connect_unchecked(url).await
}

/// For a process that has this database open already. The check would release its locks on a SQLite file.
pub(super) async fn connect_unchecked(url: &DatabaseUrl) -> Result<AnyConnection, OpenError> {
    let connected = timeout(CONNECT_TIMEOUT, options(url)?.connect()).await;
    let mut connection = connected.unwrap_or_else(|late| Err(io::Error::from(late).into()))?;
    if let DatabaseUrl::Sqlite(_) = url {
        connection.execute("PRAGMA secure_delete = ON").await?;
    }
    Ok(connection)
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

async fn refuse_narrow_encoding(connection: &mut AnyConnection) -> Result<(), OpenError> {
    let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(connection).await?;
    // `SQL_ASCII` stores whatever bytes it is given.
    if matches!(&*encoding, "UTF8" | "SQL_ASCII") { Ok(()) } else { Err(OpenError::Encoding(encoding)) }
}
