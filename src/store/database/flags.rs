//! Facts that the database records about itself.

use sqlx::AnyExecutor;

#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Flag {
    /// This is a copy made by `inarow backup`, and no bot has run on it yet.
    Backup,
    /// The file may still hold parts of deleted rows.
    NeedsVacuum,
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
        self.run("DELETE FROM flags WHERE name = $1", database).await.map(drop)
    }

    /// Whether the statement returned a row.
    async fn run(self, sql: &'static str, database: impl AnyExecutor<'_>) -> sqlx::Result<bool> {
        Ok(!sqlx::query(sql).bind(<&str>::from(self)).fetch_all(database).await?.is_empty())
    }
}
