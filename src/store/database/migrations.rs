//! Brings a database to the newest schema.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use sqlx::migrate::{Migrate, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, SqlSafeStr};

use super::{OpenError, claim, format1, rebuild, reranking};
use crate::config::DatabaseUrl;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");

/// sqlx's `migrate!` gives the same, but it compiles sqlx, SQLite and TLS a second time for its macro.
pub static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |file: &'static File| {
        let (version, name) = file.path().file_name()?.to_str()?.strip_suffix(".sql")?.split_once('_')?;
        let (name, sql) = (name.replace('_', " "), file.contents_utf8()?.into_sql_str());
        Some(Migration::new(version.parse().ok()?, name.into(), MigrationType::Simple, sql, false))
    };
    Migrator::with_migrations(FOLDER.files().filter_map(migration).collect())
});

/// The number of a database's last migration.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SchemaVersion(pub i64);

impl SchemaVersion {
    pub const EMPTY: Self = Self(0);

    pub async fn of(database: &mut AnyConnection) -> Result<Self, OpenError> {
        // A new database does not have this table. Any other error happens again in the next statement.
        let last = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(database).await;
        let version = last.ok().flatten().map_or(Self::EMPTY, Self);
        if version > Self::newest() { Err(OpenError::Newer) } else { Ok(version) }
    }

    pub fn newest() -> Self {
        MIGRATOR.iter().last().map_or(Self::EMPTY, |migration| Self(migration.version))
    }

    /// Runs the SQL of the missing migrations, up to this one.
    pub async fn apply(self, database: &mut AnyConnection) -> Result<(), OpenError> {
        MIGRATOR.run_direct(Some(self.0), database, false).await.map_err(OpenError::Migration)
    }
}

/// It continues an upgrade that was interrupted. For SQLite, the caller holds the file's lock.
pub(super) async fn upgrade(database: &mut AnyConnection, url: &DatabaseUrl) -> Result<(), OpenError> {
    // On PostgreSQL, other processes that start now wait here.
    database.lock().await.map_err(OpenError::Migration)?;
    let version = SchemaVersion::of(database).await?;
    if version != SchemaVersion::EMPTY && version < SchemaVersion::newest() {
        match url {
            DatabaseUrl::Sqlite(_) => rebuild::drop_copies(database).await?,
            DatabaseUrl::Postgres(_) if claim::is_any_held(database).await? => return Err(OpenError::OlderRunning),
            DatabaseUrl::Postgres(_) => {}
        }
        tracing::info!("upgrading the database; it is safe to stop the bot and start it again");
        if version < format1::LAST_MIGRATION {
            format1::upgrade(database, url).await?;
        }
    }
    reranking::upgrade(database).await?;
    SchemaVersion::newest().apply(database).await?;
    database.unlock().await.map_err(OpenError::Migration)
}
