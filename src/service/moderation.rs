//! What a server's managers can do: change settings, abort games and start a new season.

use std::sync::Arc;

use super::{RequestError, Result, Rooms};
use crate::game::{PlayerId, RuleError, Timestamp};
use crate::room::{GuildId, Room, RoomId, Season, Settings};
use crate::store::{RoomStore, SettingsStore, StandingStore, TrophyStore};

pub struct Moderation {
    pub(super) rooms: Arc<Rooms>,
    pub(super) store: Arc<RoomStore>,
    pub(super) settings: SettingsStore,
    pub(super) standings: StandingStore,
    pub(super) trophies: TrophyStore,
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

    pub async fn season(&self, guild: GuildId) -> Result<Season> {
        Ok(self.settings.of(guild).await?.season)
    }

    /// Starts the current season again for one player, and takes their trophies. Their games and past seasons stay.
    pub async fn reset_player(&self, guild: GuildId, player: PlayerId, now: Timestamp) -> Result<()> {
        self.standings.reset(guild, self.season(guild).await?, player, now).await?;
        self.trophies.clear(guild, player).await?;
        tracing::info!(whole_server = false, "season reset");
        Ok(())
    }

    /// Returns false if `season` has ended already.
    pub async fn end_season(&self, guild: GuildId, season: Season, now: Timestamp) -> Result<bool> {
        let has_ended = self.settings.end_season(guild, season, now).await?;
        if has_ended {
            tracing::info!(whole_server = true, "season reset");
        }
        Ok(has_ended)
    }
}
