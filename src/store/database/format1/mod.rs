//! Upgrades a database from format 1 to format 2.
//!
//! Rows move from `matches` to `rooms` in batches, and each batch is one transaction. If the process is killed, the
//! next start continues with the rows that are left.

mod room;

use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, Executor};

use super::{Flag, OpenError, SchemaVersion};
use crate::config::DatabaseUrl;
use crate::game::Timestamp;
use crate::room::{Room, RoomId};
use crate::store::{Result, room_row, rooms};

/// The migration that creates `rooms` and `flags`, and the one that drops `matches`.
pub const FIRST_MIGRATION: SchemaVersion = SchemaVersion(2);
pub const LAST_MIGRATION: SchemaVersion = SchemaVersion(3);
const ROWS_PER_BATCH: i64 = 1000;
/// The time that SQLite needs to bind the parameters of a statement grows with the square of their number.
const ROWS_PER_STATEMENT: usize = 20;
const LOG_EVERY: Duration = Duration::from_secs(2);

/// An id and a document.
type MatchRow = (i64, Vec<u8>);

/// For a database whose version is before [`LAST_MIGRATION`].
pub(super) async fn upgrade(database: &mut AnyConnection, url: &DatabaseUrl) -> Result<(), OpenError> {
    FIRST_MIGRATION.apply(database).await?;
    match url {
        DatabaseUrl::Sqlite(_) => upgrade_sqlite(database).await,
        DatabaseUrl::Postgres(_) => upgrade_postgres(database).await,
    }
}

async fn upgrade_sqlite(database: &mut AnyConnection) -> Result<(), OpenError> {
    // Format 1 had no flags. Its backups are the files without a write-ahead log, and `user_version` asked for a rebuild.
    if sqlx::query_scalar::<_, String>("PRAGMA journal_mode").fetch_one(&mut *database).await? != "wal" {
        Flag::Backup.set(&mut *database).await?;
    }
    if sqlx::query_scalar::<_, i64>("PRAGMA user_version").fetch_one(&mut *database).await? != 0 {
        Flag::NeedsRebuild.set(&mut *database).await?;
    }
    Ok(move_rooms(database, "SELECT id, CAST(room AS BLOB) AS room FROM matches WHERE id >= $1 ORDER BY id LIMIT $2")
        .await?)
}

async fn upgrade_postgres(database: &mut AnyConnection) -> Result<(), OpenError> {
    move_rooms(database, "SELECT id, textsend(room) AS room FROM matches WHERE id >= $1 ORDER BY id LIMIT $2").await?;
    database.execute("ANALYZE rooms").await?;
    Ok(())
}

/// `next_rows` reads the documents as bytes, because one byte that is not UTF-8 would fail a query for text.
async fn move_rooms(database: &mut AnyConnection, next_rows: &'static str) -> Result<()> {
    let shown_until = "SELECT MIN(shown_until) FROM shards
        WHERE shard_count = (SELECT shard_count FROM shards ORDER BY alive_at DESC LIMIT 1)";
    let shown_until: Option<i64> = sqlx::query_scalar(shown_until).fetch_one(&mut *database).await?;
    let shown_until = shown_until.map_or(Timestamp::NEVER, Timestamp);
    let mut left: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM matches").fetch_one(&mut *database).await?;
    let (mut next_id, mut logged_at) = (i64::MIN, None::<Instant>);
    loop {
        let rows: Vec<MatchRow> =
            sqlx::query_as(next_rows).bind(next_id).bind(ROWS_PER_BATCH).fetch_all(&mut *database).await?;
        let Some(&(last, _)) = rows.last() else { return Ok(()) };
        if logged_at.is_none_or(|at| at.elapsed() > LOG_EVERY) {
            tracing::info!("upgrading the database: {left} games left");
            logged_at = Some(Instant::now());
        }
        let mut transaction = database.begin().await?;
        insert_rooms(&mut transaction, &rows, shown_until).await?;
        let delete = sqlx::query("DELETE FROM matches WHERE id >= $1 AND id <= $2").bind(next_id).bind(last);
        left -= delete.execute(&mut *transaction).await?.rows_affected().cast_signed();
        transaction.commit().await?;
        next_id = last;
    }
}

async fn insert_rooms(database: &mut AnyConnection, rows: &[MatchRow], shown_until: Timestamp) -> Result<()> {
    let mut converted: Vec<Room> = Vec::new();
    for (id, document) in rows {
        match room::convert(document, RoomId(id.cast_unsigned()), shown_until) {
            Ok(room) => converted.push(room),
            Err(error) => {
                let copy = "INSERT INTO rooms (id, version, guild, status, host, guest, ended_at, document)
                    SELECT id, version, guild, status, host, guest, ended_at, room FROM matches WHERE id = $1";
                sqlx::query(copy).bind(id).execute(&mut *database).await?;
                rooms::set_aside(&mut *database, RoomId(id.cast_unsigned()), &error).await?;
            }
        }
    }
    for rooms in converted.chunks(ROWS_PER_STATEMENT) {
        room_row::insert(&mut *database, &Vec::from_iter(rooms)).await?;
    }
    Ok(())
}
