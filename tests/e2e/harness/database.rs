//! A separate database for each test: a temporary SQLite file, or PostgreSQL if `TEST_DATABASE_URL` is set.

use std::path::{Path, PathBuf};

use inarow::room::Room;
use inarow::store::document;
use sqlx::any::{AnyRow, install_default_drivers};
use sqlx::{AnyConnection, AssertSqlSafe, Connection as _, FromRow};
use tempfile::TempDir;

use super::proxy::{Proxy, Stall};
use crate::fake::RUNTIME;

pub struct Database {
    pub url: String,
    folder: TempDir,
    /// For PostgreSQL: the server's URL and the name of this database.
    hosted: Option<(String, String)>,
    /// With the URL that leads through it.
    proxy: Option<(Proxy, String)>,
}

impl Database {
    /// An empty database: PostgreSQL if `TEST_DATABASE_URL` is set, and otherwise SQLite.
    pub fn fresh() -> Self {
        if postgres_server().is_some() { Self::postgres() } else { Self::sqlite() }
    }

    /// A database with the rows of `fixture`, a SQLite file whose newest migration is `last_migration`.
    pub fn with_fixture(fixture: &[u8], last_migration: i64) -> Self {
        let file = Self::sqlite();
        std::fs::write(file.file().unwrap(), fixture).unwrap();
        if postgres_server().is_none() {
            return file;
        }
        let copy = Self::postgres();
        let (mut from, mut to) = (file.connect(), copy.connect());
        RUNTIME
            .block_on(inarow::store::MIGRATOR.run_direct(Some(last_migration), to.0.as_mut().unwrap(), false))
            .unwrap();
        for (table,) in
            from.rows::<(String,)>("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '_*'")
        {
            let columns = format!(
                "SELECT group_concat('quote(' || name || ')', ' || '','' || ') FROM pragma_table_info('{table}')"
            );
            let (columns,): (String,) = from.rows(&columns).remove(0);
            for (values,) in from.rows::<(String,)>(&format!("SELECT {columns} FROM {table}")) {
                to.execute(&format!("INSERT INTO {table} VALUES ({values})"));
            }
        }
        copy
    }

    /// SQL expressions that damage the JSON in `column`.
    pub fn ways_to_damage(&self, column: &str) -> Vec<String> {
        let mut ways = vec![format!("replace({column}, '7x6', '7x99')"), format!("substr({column}, 1, 100)")];
        // PostgreSQL cannot store a byte that is not UTF-8.
        ways.extend(self.file().map(|_| format!("replace({column}, 'ann', CAST(x'61ff6e' AS TEXT))")));
        ways
    }

    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite:{}", folder.path().join("inarow.db").display());
        Self { url, folder, hosted: None, proxy: None }
    }

    pub fn postgres() -> Self {
        let server = postgres_server().expect("TEST_DATABASE_URL names a PostgreSQL server");
        let name = format!("inarow_test_{:x}", rand::random::<u64>());
        Connection::open(&server).execute(&format!("CREATE DATABASE {name}"));
        let mut url = reqwest::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self { url: url.into(), folder: tempfile::tempdir().unwrap(), hosted: Some((server, name)), proxy: None }
    }

    /// On PostgreSQL, makes the bot connect through a proxy that can [stall](Self::stall).
    pub fn behind_proxy(mut self) -> Self {
        if self.hosted.is_some() {
            let mut url = reqwest::Url::parse(&self.url).unwrap();
            let proxy = Proxy::to(url.socket_addrs(|| Some(5432)).unwrap()[0]);
            url.set_ip_host(proxy.address.ip()).and(url.set_port(Some(proxy.address.port()))).unwrap();
            self.proxy = Some((proxy, url.into()));
        }
        self
    }

    pub fn url_for_bot(&self) -> &str {
        self.proxy.as_ref().map_or(&self.url, |(_, url)| url)
    }

    /// The bot's connections stop answering for good. `None` without a proxy.
    pub fn stall(&self) -> Option<Stall<'_>> {
        self.proxy.as_ref().map(|(proxy, _)| proxy.stall())
    }

    /// The bot's working directory. It is deleted when this value is dropped.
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

    /// Locks the database so that the bot cannot save moves or heartbeats. Drop the connection to unlock it.
    pub fn lock(&self) -> Connection {
        let mut intruder = self.connect();
        intruder.execute(if self.hosted.is_none() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; LOCK TABLE rooms, shards IN EXCLUSIVE MODE"
        });
        intruder
    }
}

fn postgres_server() -> Option<String> {
    std::env::var("TEST_DATABASE_URL").ok().filter(|url| !url.is_empty())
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

    /// The stored rooms that meet `condition`.
    #[track_caller]
    pub fn rooms(&mut self, condition: &str) -> Vec<Room> {
        let rows = self.rows::<(String,)>(&format!("SELECT document FROM rooms WHERE {condition} ORDER BY id"));
        rows.iter().map(|(room,)| document::decode(room).unwrap()).collect()
    }

    /// `rows` is a table name, optionally followed by a `WHERE` clause.
    #[track_caller]
    pub fn count(&mut self, rows: &str) -> usize {
        self.rows::<(i64,)>(&format!("SELECT COUNT(*) FROM {rows}"))[0].0.try_into().unwrap()
    }
}

/// Waits until the connection is closed, so that its locks are released before the test continues.
impl Drop for Connection {
    fn drop(&mut self) {
        RUNTIME.block_on(self.0.take().unwrap().close()).ok();
    }
}
