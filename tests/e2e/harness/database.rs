//! A database of a test's own: a temporary SQLite file, or PostgreSQL when `TEST_DATABASE_URL` names a server.

use std::path::{Path, PathBuf};

use inarow::room::Room;
use sqlx::any::{AnyRow, install_default_drivers};
use sqlx::{AnyConnection, AssertSqlSafe, Connection as _, FromRow};
use tempfile::TempDir;

use crate::fake::RUNTIME;

pub struct Database {
    pub url: String,
    folder: TempDir,
    /// The server's URL and this database's name on it.
    hosted: Option<(String, String)>,
}

impl Database {
    /// On whichever engine the suite is being run against.
    pub fn fresh() -> Self {
        Self::postgres().unwrap_or_else(Self::sqlite)
    }

    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { url: format!("sqlite:{}", folder.path().join("inarow.db").display()), folder, hosted: None }
    }

    /// `None` unless the suite is being run against PostgreSQL.
    pub fn postgres() -> Option<Self> {
        let server = std::env::var("TEST_DATABASE_URL").ok().filter(|url| !url.is_empty())?;
        let name = format!("inarow_test_{:x}", rand::random::<u64>());
        Connection::open(&server).execute(&format!("CREATE DATABASE {name}"));
        let mut url = reqwest::Url::parse(&server).unwrap();
        url.set_path(&name);
        Some(Self { url: url.into(), folder: tempfile::tempdir().unwrap(), hosted: Some((server, name)) })
    }

    /// Where the bot runs. It lasts as long as the database.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// `None` on PostgreSQL.
    pub fn file(&self) -> Option<PathBuf> {
        self.url.strip_prefix("sqlite:").map(PathBuf::from)
    }

    pub fn connect(&self) -> Connection {
        Connection::open(&self.url)
    }

    /// Keeps the bot from saving any move or heartbeat until dropped.
    pub fn lock(&self) -> Connection {
        let mut intruder = self.connect();
        intruder.execute(if self.hosted.is_none() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; LOCK TABLE matches, shards IN EXCLUSIVE MODE"
        });
        intruder
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some((server, name)) = &self.hosted {
            Connection::open(server).execute(&format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

pub struct Connection(Option<AnyConnection>);

impl Connection {
    fn open(url: &str) -> Self {
        install_default_drivers();
        Self(Some(RUNTIME.block_on(AnyConnection::connect(url)).unwrap()))
    }

    #[track_caller]
    pub fn execute(&mut self, sql: &str) {
        RUNTIME.block_on(sqlx::raw_sql(AssertSqlSafe(sql)).execute(self.0.as_mut().unwrap())).unwrap();
    }

    #[track_caller]
    pub fn rows<T: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(&mut self, sql: &str) -> Vec<T> {
        RUNTIME.block_on(sqlx::query_as(AssertSqlSafe(sql)).fetch_all(self.0.as_mut().unwrap())).unwrap()
    }

    /// The stored challenges and matches that meet `condition`.
    #[track_caller]
    pub fn rooms(&mut self, condition: &str) -> Vec<Room> {
        let rows = self.rows::<(String,)>(&format!("SELECT room FROM matches WHERE {condition} ORDER BY id"));
        rows.iter().map(|(room,)| serde_json::from_str(room).unwrap()).collect()
    }

    /// `rows` is a table, with a condition if need be.
    #[track_caller]
    pub fn count(&mut self, rows: &str) -> usize {
        self.rows::<(i64,)>(&format!("SELECT COUNT(*) FROM {rows}"))[0].0.try_into().unwrap()
    }
}

/// Waits for the close, so that the connection's locks are gone when the test goes on.
impl Drop for Connection {
    fn drop(&mut self) {
        RUNTIME.block_on(self.0.take().unwrap().close()).ok();
    }
}
