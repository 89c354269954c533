//! Each player's preferences.

use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;

use super::{Result, Rooms};
use crate::game::{PlayerId, Timestamp};
use crate::room::Preferences;
use crate::store::{PlayerStore, RoomStore};
use crate::text::Language;

/// Every interaction needs its player's language, so that is cached. Another process sees a change after this time.
const LANGUAGE_CACHED_FOR: Duration = Duration::from_mins(1);
const CACHED_LANGUAGES: usize = 4096;

pub struct Players {
    store: PlayerStore,
    rooms: Arc<Rooms>,
    room_store: Arc<RoomStore>,
    languages: Cache<PlayerId, (Option<Language>, Timestamp)>,
}

impl Players {
    pub(super) fn new(store: PlayerStore, rooms: Arc<Rooms>, room_store: Arc<RoomStore>) -> Self {
        Self { store, rooms, room_store, languages: Cache::new(CACHED_LANGUAGES) }
    }

    pub async fn preferences(&self, player: PlayerId) -> Result<Preferences> {
        Ok(self.store.preferences(player).await?)
    }

    pub async fn chosen_language(&self, player: PlayerId, now: Timestamp) -> Result<Option<Language>> {
        if let Some((language, _)) = self.languages.get(&player).filter(|&(_, at)| now < at + LANGUAGE_CACHED_FOR) {
            return Ok(language);
        }
        let language = self.preferences(player).await?.language;
        self.languages.insert(player, (language, now));
        Ok(language)
    }

    /// A new board style also applies to the player's open games.
    pub async fn edit_preferences(&self, player: PlayerId, edit: impl FnOnce(&mut Preferences)) -> Result<Preferences> {
        let preferences = self.store.edit(player, |data| edit(&mut data.preferences)).await?.preferences;
        self.languages.remove(&player);
        for room in self.room_store.open_of(player).await? {
            self.rooms
                .update(room.id(), |room| room.set_style(player, preferences.board).into_iter().collect())
                .await?;
        }
        Ok(preferences)
    }
}
