//! Each server's settings and each player's own data. A missing row means the defaults.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sqlx::{Any, Executor};

use super::columns::{Bigint, from_json, to_json};
use super::{Result, Store};
use crate::analysis::PuzzleRecord;
use crate::matches::PlayerId;
use crate::rooms::{GuildId, Preferences, Settings};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerData {
    pub preferences: Preferences,
    pub puzzles: PuzzleRecord,
}

trait Document: Default + Serialize + DeserializeOwned {
    const READ: &str;
    const WRITE: &str;
}

impl Document for Settings {
    const READ: &str = "SELECT document FROM guilds WHERE id = $1";
    const WRITE: &str =
        "INSERT INTO guilds (id, document) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET document = $2";
}

impl Document for PlayerData {
    const READ: &str = "SELECT document FROM players WHERE id = $1";
    const WRITE: &str =
        "INSERT INTO players (id, document) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET document = $2";
}

async fn read<T: Document>(executor: impl Executor<'_, Database = Any>, id: i64) -> Result<T> {
    let document: Option<String> = sqlx::query_scalar(T::READ).bind(id).fetch_optional(executor).await?;
    document.map_or_else(|| Ok(T::default()), |document| from_json(&document))
}

impl Store {
    pub async fn settings(&self, guild: Option<GuildId>) -> Result<Settings> {
        match guild {
            Some(guild) => self.settings.get_or_insert_async(&guild, read(self.readers(), guild.bigint())).await,
            None => Ok(Settings::default()),
        }
    }

    pub async fn edit_settings(&self, guild: GuildId, edit: impl FnOnce(&mut Settings)) -> Result<Settings> {
        let edited = self.edit(guild.bigint(), edit).await;
        self.settings.remove(&guild);
        edited
    }

    pub async fn player(&self, player: PlayerId) -> Result<PlayerData> {
        read(self.readers(), player.bigint()).await
    }

    pub async fn edit_player(&self, player: PlayerId, edit: impl FnOnce(&mut PlayerData)) -> Result<PlayerData> {
        self.edit(player.bigint(), edit).await
    }

    /// Stores nothing about someone who only looked.
    async fn edit<T: Document + Copy + PartialEq>(&self, id: i64, edit: impl FnOnce(&mut T)) -> Result<T> {
        let mut transaction = self.database.begin().await?;
        let before: T = read(&mut *transaction, id).await?;
        let mut after = before;
        edit(&mut after);
        if after != before {
            sqlx::query(T::WRITE).bind(id).bind(to_json(&after)?).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(after)
    }
}
