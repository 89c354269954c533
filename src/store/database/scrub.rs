//! Rids the SQLite file of what a privacy deletion leaves behind.
//!
//! `secure_delete` zeroes deleted rows and free pages. Old pages stay in the log, though, and a row that once
//! moved between pages can have left a copy in the unused middle of one.

use sqlx::Executor;

use super::Database;
use crate::config::DatabaseUrl;

/// Only rebuilding the file removes such copies, and every move waits for that. Up to this size it is brief.
const LARGEST_REBUILT: i64 = 16 << 20;

impl Database {
    pub async fn scrub(&self) {
        if let DatabaseUrl::Sqlite(_) = self.url
            && !matches!(self.rebuild_and_empty_log().await, Ok(true))
        {
            tracing::warn!("the database is busy or full, so traces of deleted data may stay until the next deletion");
        }
    }

    /// False if a long read, such as a backup, holds on to the log.
    async fn rebuild_and_empty_log(&self) -> sqlx::Result<bool> {
        let size =
            sqlx::query_scalar::<_, i64>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
        if size.fetch_one(&self.writer).await? <= LARGEST_REBUILT {
            self.writer.execute("VACUUM").await?;
        }
        let blocked: i64 = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&self.writer).await?;
        Ok(blocked == 0)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Rows that keep growing move from page to page, as matches do.
    const CHURN: &str = "
        CREATE TABLE notes (id INTEGER PRIMARY KEY, note TEXT);
        CREATE TRIGGER grow AFTER INSERT ON notes BEGIN
            UPDATE notes SET note = note || hex(zeroblob((id * 7 + NEW.id) % 40))
            WHERE id IN (NEW.id - 3, NEW.id * 7 / 8, NEW.id * 15 / 16, NEW.id - NEW.id % 97);
        END;
        WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 3000)
        INSERT INTO notes SELECT id, iif(id % 3, 'stays', 'leaves') || hex(zeroblob(100)) FROM ids;
        DELETE FROM notes WHERE id % 3 = 0";

    #[tokio::test]
    async fn nothing_deleted_remains_in_any_file() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&DatabaseUrl::Sqlite(folder.path().join("inarow.db"))).await.unwrap();
        let holds = |name: &str| {
            let mut files = fs::read_dir(folder.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
            files.any(|bytes| String::from_utf8_lossy(&bytes).contains(name))
        };
        database.writer.execute(CHURN).await.unwrap();
        database.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").await.unwrap();
        assert!(holds("leaves0"), "secure_delete has become enough, and the rebuild can go");
        database.scrub().await;
        assert!(holds("stays0") && !holds("leaves0"));
    }
}
