//! Prepares a restored backup for play.

use sqlx::{AnyConnection, Connection};

use super::Flag;
use crate::room::RoomId;
use crate::store::{Result, StoreError, document, rooms};

/// Does nothing unless the database is flagged as a backup.
pub(super) async fn mark_players_away(database: &mut AnyConnection) -> Result<()> {
    if !Flag::Backup.is_set(&mut *database).await? {
        return Ok(());
    }
    let mut transaction = database.begin().await?;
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
    Flag::Backup.clear(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}
