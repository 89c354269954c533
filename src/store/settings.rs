//! Each server's settings and past seasons. They are not cached, because another process may change them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::columns::Bigint;
use super::document::DocumentTable;
use super::{Database, Result};
use crate::game::Timestamp;
use crate::room::{GuildId, Location, Season, Settings};

const GUILDS: DocumentTable = DocumentTable {
    name: "guilds",
    read: "SELECT document FROM guilds WHERE id = $1",
    lock: "INSERT INTO guilds VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET id = $1",
    write: "UPDATE guilds SET document = $2 WHERE id = $1",
};

/// The whole document. Most reads need only its settings.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Guild {
    #[serde(flatten)]
    settings: Settings,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    season_ends: Vec<(Season, Timestamp)>,
}

#[derive(Clone)]
pub struct SettingsStore(pub Arc<Database>);

impl SettingsStore {
    /// Outside a server that has the bot, the defaults apply.
    pub async fn at(&self, location: Location) -> Result<Settings> {
        match location.guild_with_bot() {
            Some(guild) => self.of(guild).await,
            None => Ok(Settings::default()),
        }
    }

    pub async fn of(&self, guild: GuildId) -> Result<Settings> {
        GUILDS.read(&self.0.readers, guild.bigint()).await
    }

    pub async fn edit(&self, guild: GuildId, edit: impl FnOnce(&mut Settings)) -> Result<Settings> {
        Ok(GUILDS.edit(&self.0, guild.bigint(), |stored: &mut Guild| edit(&mut stored.settings)).await?.settings)
    }

    /// Starts the next season if `season` is the current one. Returns whether it was.
    pub async fn end_season(&self, guild: GuildId, season: Season, now: Timestamp) -> Result<bool> {
        let mut was_current = false;
        let end = |stored: &mut Guild| {
            was_current = stored.settings.season == season;
            if was_current {
                stored.season_ends.push((season, now));
                stored.settings.season.0 += 1;
            }
        };
        GUILDS.edit(&self.0, guild.bigint(), end).await.map(|_| was_current)
    }

    /// `None` if the season goes on, or if version 0.1.0 ended it.
    pub async fn end_of(&self, guild: GuildId, season: Season) -> Result<Option<Timestamp>> {
        let stored: Guild = GUILDS.read(&self.0.readers, guild.bigint()).await?;
        Ok(stored.season_ends.into_iter().find(|&(ended, _)| ended == season).map(|(_, at)| at))
    }
}
