//! Each server's settings and each player's own data. A missing row means the defaults.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sqlx::AnyPool;

use super::columns::{Bigint, from_json, to_json};
use super::{Result, Store};
use crate::analysis::PuzzleRecord;
use crate::game::PlayerId;
use crate::room::{GuildId, Preferences, Settings};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerData {
    pub preferences: Preferences,
    pub puzzles: PuzzleRecord,
}

trait Document: Default + Serialize + DeserializeOwned {
    const READ: &str;
    /// Reads and locks the row, making it first if need be.
    const CLAIM: &str;
    const WRITE: &str;
}

impl Document for Settings {
    const READ: &str = "SELECT document FROM guilds WHERE id = $1";
    const CLAIM: &str =
        "INSERT INTO guilds VALUES ($1, '{}') ON CONFLICT (id) DO UPDATE SET id = $1 RETURNING document";
    const WRITE: &str = "UPDATE guilds SET document = $2 WHERE id = $1";
}

impl Document for PlayerData {
    const READ: &str = "SELECT document FROM players WHERE id = $1";
    const CLAIM: &str =
        "INSERT INTO players VALUES ($1, '{}') ON CONFLICT (id) DO UPDATE SET id = $1 RETURNING document";
    const WRITE: &str = "UPDATE players SET document = $2 WHERE id = $1";
}

async fn read<T: Document>(pool: &AnyPool, id: i64) -> Result<T> {
    let document: Option<String> = sqlx::query_scalar(T::READ).bind(id).fetch_optional(pool).await?;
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
        let stored: String = sqlx::query_scalar(T::CLAIM).bind(id).fetch_one(&mut *transaction).await?;
        let before: T = from_json(&stored)?;
        let mut after = before;
        edit(&mut after);
        if after == before {
            transaction.rollback().await?;
        } else {
            sqlx::query(T::WRITE).bind(id).bind(to_json(&after)?).execute(&mut *transaction).await?;
            transaction.commit().await?;
        }
        Ok(after)
    }
}
