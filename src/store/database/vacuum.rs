//! Removes what is left of deleted rows from the SQLite file.
//!
//! `secure_delete` overwrites deleted rows and free pages. But old pages stay in the write-ahead log, and a row that
//! once moved to another page can leave a copy behind. Only `VACUUM` removes such copies.

use sqlx::Executor;

use super::{Database, Flag};
use crate::config::DatabaseUrl;

/// Every move waits during a vacuum. A file larger than this is flagged, and vacuumed at the next start.
const MAX_BYTES_WHILE_RUNNING: i64 = 16 << 20;

impl Database {
    pub async fn vacuum(&self) {
        self.vacuum_up_to(MAX_BYTES_WHILE_RUNNING).await;
    }

    pub(super) async fn finish_vacuum(&self) -> sqlx::Result<()> {
        if Flag::NeedsVacuum.is_set(&self.writer).await? {
            tracing::info!("rebuilding the database file, to clear the last traces of deleted data");
            self.vacuum_up_to(i64::MAX).await;
        }
        Ok(())
    }

    async fn vacuum_up_to(&self, max_bytes: i64) {
        if let DatabaseUrl::Sqlite(_) = self.url
            && !matches!(self.vacuum_and_empty_log(max_bytes).await, Ok(true))
        {
            tracing::warn!("the database is busy or full, so traces of deleted data may stay until the next start");
        }
    }

    /// False if a long read, such as a backup, is still using the log.
    async fn vacuum_and_empty_log(&self, max_bytes: i64) -> sqlx::Result<bool> {
        let mut writer = self.writer.acquire().await?;
        if max_bytes > MAX_BYTES_WHILE_RUNNING {
            writer = writer.without_limit();
        }
        Flag::NeedsVacuum.set(&mut writer).await?;
        let size =
            sqlx::query_scalar::<_, i64>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
        if size.fetch_one(&mut writer).await? <= max_bytes {
            writer.execute("VACUUM").await?;
            Flag::NeedsVacuum.clear(&mut writer).await?;
        }
        let blocked: i64 = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut writer).await?;
        Ok(blocked == 0)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::testing::NO_TIMEOUT;

    /// Rows that keep growing move from page to page, as rooms do.
    const CHURN: &str = "
        CREATE TABLE notes (id INTEGER PRIMARY KEY, note TEXT);
        CREATE TRIGGER grow AFTER INSERT ON notes BEGIN
            UPDATE notes SET note = note || hex(zeroblob((id * 7 + NEW.id) % 40))
            WHERE id IN (NEW.id - 3, NEW.id * 7 / 8, NEW.id * 15 / 16, NEW.id - NEW.id % 97);
        END;
        WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 3000)
        INSERT INTO notes SELECT id, iif(id % 3, 'stays', 'leaves') || hex(zeroblob(100)) FROM ids;
        DELETE FROM notes WHERE id % 3 = 0";

    async fn assert_nothing_remains_after(vacuum: impl AsyncFnOnce(Database, &DatabaseUrl) -> Database) {
        let folder = tempfile::tempdir().unwrap();
        let url = DatabaseUrl::Sqlite(folder.path().join("inarow.db"));
        let database = Database::open(&url, NO_TIMEOUT).await.unwrap();
        let holds = |name: &str| {
            let mut files = fs::read_dir(folder.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
            files.any(|bytes| String::from_utf8_lossy(&bytes).contains(name))
        };
        database.writer.execute(CHURN).await.unwrap();
        database.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").await.unwrap();
        assert!(holds("leaves0"), "secure_delete has become enough, and the rebuild can go");
        let _still_open = vacuum(database, &url).await;
        assert!(holds("stays0") && !holds("leaves0"));
    }

    #[tokio::test]
    async fn nothing_deleted_remains_in_any_file() {
        assert_nothing_remains_after(async |database, _| {
            database.vacuum().await;
            database
        })
        .await;
    }

    #[tokio::test]
    async fn a_file_too_large_to_rebuild_at_once_is_rebuilt_at_the_next_start() {
        assert_nothing_remains_after(async |database, url| {
            database.vacuum_up_to(0).await;
            database.close().await;
            drop(database);
            Database::open(url, NO_TIMEOUT).await.unwrap()
        })
        .await;
    }
}
