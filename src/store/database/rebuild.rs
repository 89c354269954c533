//! Rebuilds the SQLite file in small steps while the bot runs, so that nothing is left of deleted rows.
//!
//! `secure_delete` overwrites deleted rows and free pages. But a row that once moved to another page can leave a copy
//! in the unused part of its old page. `VACUUM` removes those, and holds up every write until it ends. So each table is
//! copied to new pages instead, while triggers keep the copy up to date. Then the two change places, and the old one is
//! deleted, which overwrites all its pages.

use std::io;
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Executor};

use super::schema::{COPY_PREFIX, Table};
use super::{Database, Flag};
use crate::clock::Clock;
use crate::config::DatabaseUrl;
use crate::store::Result;

const ROWS_PER_STEP: i64 = 250;
/// Leaves most of the writer's time to the games.
const PAUSE_BETWEEN_STEPS: Duration = Duration::from_millis(20);

impl Database {
    /// Does nothing unless data has been deleted since the last rebuild began. Returns whether it did anything.
    pub async fn rebuild_if_needed(&self, clock: &Clock) -> Result<bool> {
        let DatabaseUrl::Sqlite(_) = self.url else { return Ok(false) };
        if !Flag::NeedsRebuild.is_set(&self.readers).await? && !Flag::Rebuilding.is_set(&self.readers).await? {
            return Ok(false);
        }
        // A deletion from now on may miss the tables that are done, so it must ask for another rebuild.
        Flag::Rebuilding.set(&self.writer).await?;
        Flag::NeedsRebuild.clear(&self.writer).await?;
        self.delete_copies(clock).await?;
        for table in Table::all(&self.readers).await? {
            let replaced = self.replace(&table, clock).await;
            // Also after an error, because the copy may have filled the disk.
            self.delete_copies(clock).await?;
            replaced?;
        }
        self.empty_log().await?;
        Flag::Rebuilding.clear(&self.writer).await?;
        tracing::info!("rebuilt the database file, so nothing is left of deleted data");
        Ok(true)
    }

    /// Old pages stay in the write-ahead log until it is emptied. That fails during a long read, such as a backup.
    pub async fn empty_log(&self) -> Result<()> {
        let DatabaseUrl::Sqlite(_) = self.url else { return Ok(()) };
        // The second kind of checkpoint keeps other writes waiting for the readers. So the first looks for a slow one.
        let checkpoint = |sql| sqlx::query_as::<_, (i64, i64, i64)>(sql).fetch_one(&self.writer);
        let mut last_written = None;
        for _ in 0..2 {
            let (_, pages, written) = checkpoint("PRAGMA wal_checkpoint(PASSIVE)").await?;
            let readers_move_on = written == pages || last_written.is_some_and(|last| last != written);
            if readers_move_on && checkpoint("PRAGMA wal_checkpoint(TRUNCATE)").await?.0 == 0 {
                return Ok(());
            }
            last_written = Some(written);
            tokio::time::sleep(PAUSE_BETWEEN_STEPS).await;
        }
        Err(sqlx::Error::from(io::Error::other("a long read is using its log")).into())
    }

    async fn replace(&self, table: &Table, clock: &Clock) -> sqlx::Result<()> {
        let (name, columns) = (&table.name, table.column_names());
        let copy_rows =
            format!("INSERT OR IGNORE INTO {COPY_PREFIX}{name} (rowid, {columns}) SELECT rowid, * FROM {name}");
        self.start_copy(name, &copy_rows).await?;
        // The triggers copy the rows that come later.
        let ends = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COALESCE(MAX(rowid), 0) FROM {name}")));
        let (mut done, last): (i64, i64) = (0, ends.fetch_one(&self.readers).await?);
        while done < last {
            let step = sqlx::query(AssertSqlSafe(format!("{copy_rows} WHERE rowid > $1 AND rowid <= $1 + $2")));
            if step.bind(done).bind(ROWS_PER_STEP).execute(&self.writer).await?.rows_affected() > 0 {
                clock.pause(PAUSE_BETWEEN_STEPS).await;
            }
            done += ROWS_PER_STEP;
        }
        self.swap_with_copy(name).await
    }

    /// Creates an empty table with the same columns and indexes, and the triggers that repeat every change in it.
    async fn start_copy(&self, table: &str, copy_rows: &str) -> sqlx::Result<()> {
        let mut transaction = self.begin().await?;
        let definitions = "SELECT sql FROM sqlite_schema WHERE tbl_name = $1 AND sql IS NOT NULL ORDER BY type DESC";
        for sql in sqlx::query_scalar::<_, String>(definitions).bind(table).fetch_all(&mut transaction).await? {
            let renamed = ["CREATE TABLE ", " INDEX ", " ON "]
                .iter()
                .fold(sql, |sql, before_name| sql.replacen(before_name, &format!("{before_name}{COPY_PREFIX}"), 1));
            transaction.execute(AssertSqlSafe(renamed)).await?;
        }
        let add = format!("{copy_rows} WHERE rowid = NEW.rowid;");
        let remove = format!("DELETE FROM {COPY_PREFIX}{table} WHERE rowid = OLD.rowid;");
        for (change, action) in [("INSERT", &add), ("UPDATE", &format!("{remove} {add}")), ("DELETE", &remove)] {
            let trigger = format!("CREATE TRIGGER {COPY_PREFIX}{change} AFTER {change} ON {table} BEGIN {action} END");
            transaction.execute(AssertSqlSafe(trigger)).await?;
        }
        transaction.commit().await
    }

    /// Exchanges the first pages of the table and its indexes with those of their copies.
    /// Renaming would do for the table, but SQLite cannot rename an index.
    async fn swap_with_copy(&self, table: &str) -> sqlx::Result<()> {
        let mut transaction = self.begin().await?;
        // This also tells every other connection that the schema has changed.
        transaction.execute(drop_triggers()).await?;
        let pairs = "SELECT own.name, own.rootpage, copy.name, copy.rootpage FROM sqlite_schema own, sqlite_schema copy
            WHERE own.tbl_name = $1 AND copy.tbl_name = $2 || $1 AND replace(copy.name, $2, '') = own.name";
        let pairs: Vec<(String, i64, String, i64)> =
            sqlx::query_as(pairs).bind(table).bind(COPY_PREFIX).fetch_all(&mut transaction).await?;
        transaction.execute("PRAGMA writable_schema = ON").await?;
        for (own, own_page, copy, copy_page) in pairs {
            for (name, page) in [(own, copy_page), (copy, own_page)] {
                let update = sqlx::query("UPDATE sqlite_schema SET rootpage = $2 WHERE name = $1");
                update.bind(name).bind(page).execute(&mut transaction).await?;
            }
        }
        transaction.execute("PRAGMA writable_schema = RESET").await?;
        transaction.commit().await
    }

    async fn delete_copies(&self, clock: &Clock) -> sqlx::Result<()> {
        self.writer.execute(drop_triggers()).await?;
        for copy in Table::copies(&self.readers).await? {
            let step = format!("DELETE FROM {copy} WHERE rowid IN (SELECT rowid FROM {copy} LIMIT {ROWS_PER_STEP})");
            while self.writer.execute(AssertSqlSafe(step.clone())).await?.rows_affected() > 0 {
                clock.pause(PAUSE_BETWEEN_STEPS).await;
            }
            self.writer.execute(AssertSqlSafe(format!("DROP TABLE {copy}"))).await?;
        }
        Ok(())
    }
}

/// Removes at once what an unfinished rebuild has made. It is for a file that no bot is using.
pub async fn drop_copies(database: &mut AnyConnection) -> sqlx::Result<()> {
    database.execute(drop_triggers()).await?;
    for copy in Table::copies(&mut *database).await? {
        database.execute(AssertSqlSafe(format!("DROP TABLE {copy}"))).await?;
    }
    Ok(())
}

fn drop_triggers() -> AssertSqlSafe<String> {
    let statement = |change| format!("DROP TRIGGER IF EXISTS {COPY_PREFIX}{change};");
    AssertSqlSafe(["INSERT", "UPDATE", "DELETE"].map(statement).concat())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::fs;

    use tempfile::TempDir;

    use super::*;
    use crate::testing::NO_TIMEOUT;

    /// Rows that keep growing move from page to page, as rooms do.
    const CHURN: &str = "
        CREATE TABLE notes (id BIGINT PRIMARY KEY, note TEXT);
        CREATE INDEX notes_in_order ON notes (note) WHERE id > 9;
        CREATE TRIGGER grow AFTER INSERT ON notes BEGIN
            UPDATE notes SET note = note || hex(zeroblob((id * 7 + NEW.id) % 40))
            WHERE id IN (NEW.id - 3, NEW.id * 7 / 8, NEW.id * 15 / 16, NEW.id - NEW.id % 97);
        END;
        WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 3000)
        INSERT INTO notes SELECT id, iif(id % 3, 'stays', 'leaves') || hex(zeroblob(100)) FROM ids;
        DROP TRIGGER grow;
        DELETE FROM notes WHERE id % 3 = 0;
        CREATE TABLE expected AS SELECT * FROM notes;
        INSERT INTO flags VALUES ('needs_vacuum')";

    async fn after_a_deletion() -> (TempDir, Database) {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&DatabaseUrl::Sqlite(folder.path().join("inarow.db")), NO_TIMEOUT).await.unwrap();
        database.writer.execute(CHURN).await.unwrap();
        database.empty_log().await.unwrap();
        assert!(holds(&folder, "leaves0"), "secure_delete has become enough, and the rebuild can go");
        (folder, database)
    }

    fn holds(folder: &TempDir, text: &str) -> bool {
        let mut files = fs::read_dir(folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
        files.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }

    async fn rows(database: &Database, sql: &'static str) -> Vec<String> {
        sqlx::query_scalar(sql).fetch_all(&database.readers).await.unwrap()
    }

    async fn assert_clean_and_whole(folder: &TempDir, database: &Database) {
        assert!(holds(folder, "stays0") && !holds(folder, "leaves0"));
        assert_eq!(rows(database, "PRAGMA integrity_check").await, ["ok"]);
        assert_eq!(
            rows(database, "SELECT id || note FROM notes ORDER BY id").await,
            rows(database, "SELECT id || note FROM expected ORDER BY id").await
        );
        assert!(!database.rebuild_if_needed(&Clock::system()).await.unwrap());
    }

    #[tokio::test]
    async fn nothing_deleted_remains_and_no_write_in_the_meantime_is_lost() {
        let ((folder, database), is_done) = (after_a_deletion().await, Cell::new(false));
        let schema = rows(&database, "SELECT name || COALESCE(sql, '') FROM sqlite_schema ORDER BY name").await;
        let rebuild = async { is_done.set(database.rebuild_if_needed(&Clock::system()).await.unwrap()) };
        let write = async {
            for step in (0..).take_while(|_| !is_done.get()) {
                let [changed, removed] = [7, 11].map(|factor| step * factor * 131 % 3300);
                let sql = format!(
                    "BEGIN IMMEDIATE;
                    INSERT INTO notes VALUES ({changed}, 'new') ON CONFLICT (id) DO UPDATE SET note = 'new {step}';
                    DELETE FROM notes WHERE id = {removed};
                    DELETE FROM expected WHERE id IN ({changed}, {removed});
                    INSERT INTO expected SELECT * FROM notes WHERE id = {changed};
                    COMMIT"
                );
                database.writer.execute(AssertSqlSafe(sql)).await.unwrap();
            }
        };
        tokio::join!(rebuild, write);
        assert_clean_and_whole(&folder, &database).await;
        assert_eq!(rows(&database, "SELECT name || COALESCE(sql, '') FROM sqlite_schema ORDER BY name").await, schema);
    }

    #[tokio::test]
    async fn an_interrupted_rebuild_starts_again() {
        let ((folder, database), clock) = (after_a_deletion().await, Clock::system());
        let is_copying = async {
            while rows(&database, "SELECT name FROM sqlite_schema WHERE name = 'copy_of_notes'").await.is_empty() {}
        };
        tokio::select! {
            _ = database.rebuild_if_needed(&clock) => panic!("it was not interrupted"),
            () = is_copying => {}
        }
        assert!(database.rebuild_if_needed(&clock).await.unwrap());
        assert_clean_and_whole(&folder, &database).await;
    }
}
