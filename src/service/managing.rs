//! What a server's managers, and players for themselves, can set and undo.

use super::{App, RequestError, Result};
use crate::game::{PlayerId, RuleError};
use crate::room::{GuildId, Preferences, Room, RoomId, Settings};

impl App {
    pub async fn edit_settings(&self, guild: GuildId, edit: impl FnOnce(&mut Settings)) -> Result<Settings> {
        Ok(self.store.edit_settings(guild, edit).await?)
    }

    pub async fn preferences(&self, player: PlayerId) -> Result<Preferences> {
        Ok(self.store.player(player).await?.preferences)
    }

    /// A new board style also reaches the games in progress.
    pub async fn edit_preferences(&self, player: PlayerId, edit: impl FnOnce(&mut Preferences)) -> Result<Preferences> {
        let preferences = self.store.edit_player(player, |data| edit(&mut data.preferences)).await?.preferences;
        let restyle = |room: &mut Room| {
            if let Some(person) = room.person_mut(player) {
                person.style = preferences.board;
            }
            Ok(())
        };
        for room in self.store.current_rooms(player).await? {
            self.change(room.id, None, restyle).await?;
        }
        Ok(preferences)
    }

    pub async fn open_rooms_in(&self, guild: GuildId, player: PlayerId) -> Result<Vec<Room>> {
        let mut rooms = self.store.current_rooms(player).await?;
        rooms.retain(|room| room.is_open() && room.place.guild == Some(guild));
        Ok(rooms)
    }

    pub async fn abort(&self, guild: GuildId, id: RoomId) -> Result<Room> {
        let abort = |room: &mut Room| match room.place.guild {
            other if other != Some(guild) => Err(RequestError::UnknownGame.into()),
            _ if !room.is_open() => Err(RuleError::GameOver.into()),
            _ => {
                room.call_off(self.clock.now());
                Ok(())
            }
        };
        self.change(id, None, abort).await
    }

    /// Starts a new season for one player, or for the whole server. The games stay.
    pub async fn reset(&self, guild: GuildId, player: Option<PlayerId>) -> Result<()> {
        match player {
            Some(player) => self.store.reset_player(guild, player, self.clock.now()).await?,
            None => drop(self.edit_settings(guild, |settings| settings.season.0 += 1).await?),
        }
        tracing::info!(whole_server = player.is_none(), "season reset");
        Ok(())
    }
}
