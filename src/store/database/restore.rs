//! What a restored backup needs before play goes on.

use sqlx::{AnyConnection, Connection};

use crate::room::Room;
use crate::rules::BySide;
use crate::store::Result;
use crate::store::columns::{Bigint, from_json, to_json};

/// A game that was live in the backup may have ended since, and then its players have no reason to look at it.
pub(super) async fn excuse_live_games(database: &mut AnyConnection) -> Result<()> {
    let mut transaction = database.begin().await?;
    let live = sqlx::query_scalar("SELECT room FROM matches WHERE due_at IS NOT NULL AND status = 'live'");
    let documents: Vec<String> = live.fetch_all(&mut *transaction).await?;
    for document in documents {
        let room = Room { unseen: BySide([true; 2]), ..from_json(&document)? };
        let excuse = sqlx::query("UPDATE matches SET room = $2 WHERE id = $1").bind(room.id.bigint());
        excuse.bind(to_json(&room)?).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}
