//! Each server's settings. They are not cached, because another process may change them.

use std::sync::Arc;

use super::columns::Bigint;
use super::document::Table;
use super::{Database, Result};
use crate::room::{GuildId, Location, Settings};

const GUILDS: Table = Table {
    name: "guilds",
    read: "SELECT document FROM guilds WHERE id = $1",
    lock: "INSERT INTO guilds VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET id = $1",
    write: "UPDATE guilds SET document = $2 WHERE id = $1",
};

#[derive(Clone)]
pub struct SettingsStore(pub Arc<Database>);

impl SettingsStore {
    /// Outside a server that has the bot, the defaults apply.
    pub async fn at(&self, location: Location) -> Result<Settings> {
        match location.guild_with_bot() {
            Some(guild) => GUILDS.read(&self.0.readers, guild.bigint()).await,
            None => Ok(Settings::default()),
        }
    }

    pub async fn edit(&self, guild: GuildId, edit: impl FnOnce(&mut Settings)) -> Result<Settings> {
        GUILDS.edit(&self.0, guild.bigint(), edit).await
    }
}
