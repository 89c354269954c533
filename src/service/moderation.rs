//! What a server's managers can do: change settings, abort games and start a new season.

use std::sync::Arc;

use super::{RequestError, Result, Rooms};
use crate::game::{PlayerId, RuleError, Timestamp};
use crate::room::{GuildId, Room, RoomId, Settings};
use crate::store::{RoomStore, SettingsStore, StandingStore};

pub struct Moderation {
    pub(super) rooms: Arc<Rooms>,
    pub(super) store: Arc<RoomStore>,
    pub(super) settings: SettingsStore,
    pub(super) standings: StandingStore,
}

impl Moderation {
    pub async fn edit_settings(&self, guild: GuildId, edit: impl FnOnce(&mut Settings)) -> Result<Settings> {
        Ok(self.settings.edit(guild, edit).await?)
    }

    pub async fn open_rooms(&self, guild: GuildId, player: PlayerId) -> Result<Vec<Room>> {
        let mut rooms = self.store.open_of(player).await?;
        rooms.retain(|room| room.location().guild == Some(guild));
        Ok(rooms)
    }

    pub async fn abort(&self, guild: GuildId, id: RoomId, moderator: PlayerId, now: Timestamp) -> Result<Room> {
        let abort = |room: &mut Room| match room.location().guild {
            other if other != Some(guild) => Err(RequestError::UnknownGame.into()),
            _ if !room.is_open() => Err(RuleError::GameOver.into()),
            _ => Ok((room.abort_by(moderator, now), None)),
        };
        Ok(self.rooms.update_and_create(None, id, abort).await?.0)
    }

    /// Starts a new season for one player, or for the whole server. The games stay.
    pub async fn reset(&self, guild: GuildId, player: Option<PlayerId>, now: Timestamp) -> Result<()> {
        match player {
            Some(player) => self.standings.reset(guild, player, now).await?,
            None => drop(self.edit_settings(guild, |settings| settings.season.0 += 1).await?),
        }
        tracing::info!(whole_server = player.is_none(), "season reset");
        Ok(())
    }
}
