//! Prepares a restored backup for play.

use sqlx::{AnyConnection, Connection, Executor};

use super::Flag;
use crate::room::RoomId;
use crate::store::{Result, StoreError, document, rooms};

/// Flags a PostgreSQL database that was restored from a dump.
///
/// One row names the transaction that wrote it and the table that it is in. A dump has only the row's text, so after a
/// restore it differs from what the server says about the row.
pub(super) async fn flag_restored_dump(database: &mut AnyConnection) -> sqlx::Result<()> {
    let remove_copied =
        "DELETE FROM flags WHERE name LIKE 'origin %' AND name <> concat('origin ', xmin, ' ', tableoid)";
    // `xmin` has only the lower half of a transaction's id.
    let write_own =
        "INSERT INTO flags SELECT concat('origin ', txid_current() % 4294967296, ' ', 'flags'::regclass::oid)
        WHERE NOT EXISTS (SELECT 1 FROM flags WHERE name LIKE 'origin %')";
    let mut transaction = database.begin().await?;
    if transaction.execute(remove_copied).await?.rows_affected() > 0 {
        Flag::Backup.set(&mut *transaction).await?;
    }
    transaction.execute(write_own).await?;
    transaction.commit().await
}

/// Does nothing unless the database is flagged as a backup.
pub(super) async fn mark_players_away(database: &mut AnyConnection) -> Result<()> {
    if !Flag::Backup.is_set(&mut *database).await? {
        return Ok(());
    }
    let mut transaction = database.begin().await?;
    // Another process may have done it meanwhile, and be playing already.
    if !Flag::Backup.take(&mut *transaction).await? {
        return Ok(transaction.rollback().await?);
    }
    let live = sqlx::query_scalar::<_, i64>("SELECT id FROM rooms WHERE due_at IS NOT NULL AND status = 'live'");
    for id in live.fetch_all(&mut *transaction).await? {
        let mut room = match rooms::read(&mut *transaction, RoomId(id.cast_unsigned())).await {
            Ok(Some(room)) => room,
            // The bot sets an unreadable row aside when it first needs it.
            Ok(None) | Err(StoreError::Unreadable(_)) => continue,
            Err(error) => return Err(error),
        };
        room.mark_players_away();
        let update = sqlx::query("UPDATE rooms SET document = $2 WHERE id = $1").bind(id);
        update.bind(document::encode(&room)?).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

/// For a copy that is going to live somewhere else.
pub async fn forget_origin(copy: &mut AnyConnection) -> sqlx::Result<()> {
    copy.execute("DELETE FROM flags WHERE name LIKE 'origin %'").await.map(drop)
}
