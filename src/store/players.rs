//! Each player's preferences, puzzle record and last level, and the deletion of a player's rows.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::columns::Bigint;
use super::document::DocumentTable;
use super::{Database, Result};
use crate::analysis::PuzzleRecord;
use crate::engine::Level;
use crate::game::PlayerId;
use crate::room::Preferences;

const PLAYERS: DocumentTable = DocumentTable {
    name: "players",
    read: "SELECT document FROM players WHERE id = $1",
    lock: "INSERT INTO players VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET id = $1",
    write: "UPDATE players SET document = $2 WHERE id = $1",
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerData {
    pub preferences: Preferences,
    pub puzzles: PuzzleRecord,
    /// The level of their last game against the engine.
    pub last_level: Level,
}

#[derive(Clone)]
pub struct PlayerStore(pub Arc<Database>);

impl PlayerStore {
    pub async fn get(&self, player: PlayerId) -> Result<PlayerData> {
        PLAYERS.read(&self.0.readers, player.bigint()).await
    }

    pub async fn preferences(&self, player: PlayerId) -> Result<Preferences> {
        Ok(self.get(player).await?.preferences)
    }

    pub async fn edit(&self, player: PlayerId, edit: impl FnOnce(&mut PlayerData)) -> Result<PlayerData> {
        PLAYERS.edit(&self.0, player.bigint(), edit).await
    }

    /// Deletes every row about the player, except readable rooms and tournaments.
    pub async fn erase(&self, player: PlayerId) -> Result<()> {
        let mut transaction = self.0.begin().await?;
        for sql in [
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM standings WHERE player = $1",
            "DELETE FROM rankings WHERE player = $1",
            "DELETE FROM rated_games WHERE player = $1",
            "UPDATE rated_games SET opponent = NULL WHERE opponent = $1",
            "DELETE FROM rooms WHERE (host = $1 OR guest = $1) AND status = 'unreadable'",
            "DELETE FROM tournaments WHERE status = 'unreadable'
                AND id IN (SELECT tournament FROM tournament_people WHERE player = $1)",
            "DELETE FROM tournament_people WHERE player = $1
                AND NOT EXISTS (SELECT 1 FROM tournaments WHERE id = tournament)",
            "DELETE FROM trophies WHERE player = $1",
            "DELETE FROM role_holders WHERE player = $1",
            "DELETE FROM heavy_use WHERE id = $1",
        ] {
            sqlx::query(sql).bind(player.bigint()).execute(&mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
