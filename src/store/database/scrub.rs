//! Rids the SQLite file of what a privacy deletion leaves behind.
//!
//! `secure_delete` zeroes deleted rows and free pages. Old pages stay in the log, though, and a row that once
//! moved between pages can have left a copy in the unused middle of one.

use sqlx::Executor;

use super::Database;
use crate::config::DatabaseUrl;

/// Only rebuilding the file removes such copies, and every move waits for that. Up to this size it is brief;
/// a larger file is marked, and rebuilt at the next start, while the clocks stand still.
const LARGEST_REBUILT: i64 = 16 << 20;

impl Database {
    pub async fn scrub(&self) {
        self.rebuild_up_to(LARGEST_REBUILT).await;
    }

    pub(super) async fn finish_scrubbing(&self) -> sqlx::Result<()> {
        if let DatabaseUrl::Sqlite(_) = self.url
            && sqlx::query_scalar::<_, i64>("PRAGMA user_version").fetch_one(&self.writer).await? != 0
        {
            tracing::info!("rebuilding the database file, to clear the last traces of deleted data");
            self.rebuild_up_to(i64::MAX).await;
        }
        Ok(())
    }

    async fn rebuild_up_to(&self, bytes: i64) {
        if let DatabaseUrl::Sqlite(_) = self.url
            && !matches!(self.rebuild_and_empty_log(bytes).await, Ok(true))
        {
            tracing::warn!("the database is busy or full, so traces of deleted data may stay until the next start");
        }
    }

    /// False if a long read, such as a backup, holds on to the log. SQLite's `user_version` is the mark.
    async fn rebuild_and_empty_log(&self, largest: i64) -> sqlx::Result<bool> {
        self.writer.execute("PRAGMA user_version = 1").await?;
        let size =
            sqlx::query_scalar::<_, i64>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
        if size.fetch_one(&self.writer).await? <= largest {
            self.writer.execute("VACUUM; PRAGMA user_version = 0").await?;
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

    async fn assert_nothing_remains_after(scrub: impl AsyncFnOnce(Database, &DatabaseUrl) -> Database) {
        let folder = tempfile::tempdir().unwrap();
        let url = DatabaseUrl::Sqlite(folder.path().join("inarow.db"));
        let database = Database::open(&url).await.unwrap();
        let holds = |name: &str| {
            let mut files = fs::read_dir(folder.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
            files.any(|bytes| String::from_utf8_lossy(&bytes).contains(name))
        };
        database.writer.execute(CHURN).await.unwrap();
        database.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").await.unwrap();
        assert!(holds("leaves0"), "secure_delete has become enough, and the rebuild can go");
        let _still_open = scrub(database, &url).await;
        assert!(holds("stays0") && !holds("leaves0"));
    }

    #[tokio::test]
    async fn nothing_deleted_remains_in_any_file() {
        assert_nothing_remains_after(async |database, _| {
            database.scrub().await;
            database
        })
        .await;
    }

    #[tokio::test]
    async fn a_file_too_large_to_rebuild_at_once_is_rebuilt_at_the_next_start() {
        assert_nothing_remains_after(async |database, url| {
            database.rebuild_up_to(0).await;
            database.close().await;
            drop(database);
            Database::open(url).await.unwrap()
        })
        .await;
    }
}
