//! Facts that the database records about itself.

use sqlx::AnyExecutor;

#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Flag {
    /// This is a copy made by `inarow backup` or `pg_dump`, and no bot has run on it yet.
    Backup,
    /// The file may still hold parts of deleted rows.
    #[strum(serialize = "needs_vacuum")]
    NeedsRebuild,
    /// A rebuild has begun and has not ended.
    Rebuilding,
    /// `inarow migrate-to` has copied this file, so it is out of date.
    Moved,
    /// Migration 4 has run, and some standings may still lack their count of opponents.
    NeedsRanking,
}

impl Flag {
    pub async fn is_set(self, database: impl AnyExecutor<'_>) -> sqlx::Result<bool> {
        self.run("SELECT name FROM flags WHERE name = $1", database).await
    }

    pub async fn set(self, database: impl AnyExecutor<'_>) -> sqlx::Result<()> {
        self.run("INSERT INTO flags VALUES ($1) ON CONFLICT DO NOTHING", database).await.map(drop)
    }

    pub async fn clear(self, database: impl AnyExecutor<'_>) -> sqlx::Result<()> {
        self.take(database).await.map(drop)
    }

    /// Clears the flag, and returns whether it was set. Another process that takes it waits for this transaction.
    pub async fn take(self, database: impl AnyExecutor<'_>) -> sqlx::Result<bool> {
        self.run("DELETE FROM flags WHERE name = $1 RETURNING name", database).await
    }

    /// Whether the statement returned a row.
    async fn run(self, sql: &'static str, database: impl AnyExecutor<'_>) -> sqlx::Result<bool> {
        Ok(!sqlx::query(sql).bind(<&str>::from(self)).fetch_all(database).await?.is_empty())
    }
}
