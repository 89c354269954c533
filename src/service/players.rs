//! Each player's preferences.

use std::sync::Arc;

use super::{Result, Rooms};
use crate::game::PlayerId;
use crate::room::Preferences;
use crate::store::{PlayerStore, RoomStore};

pub struct Players {
    pub(super) store: PlayerStore,
    pub(super) rooms: Arc<Rooms>,
    pub(super) room_store: Arc<RoomStore>,
}

impl Players {
    pub async fn preferences(&self, player: PlayerId) -> Result<Preferences> {
        Ok(self.store.preferences(player).await?)
    }

    /// A new board style also applies to the player's open games.
    pub async fn edit_preferences(&self, player: PlayerId, edit: impl FnOnce(&mut Preferences)) -> Result<Preferences> {
        let preferences = self.store.edit(player, |data| edit(&mut data.preferences)).await?.preferences;
        for room in self.room_store.open_of(player).await? {
            self.rooms
                .update(room.id(), |room| room.set_style(player, preferences.board).into_iter().collect())
                .await?;
        }
        Ok(preferences)
    }
}
