//! The winners of a server's tournaments.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::{Request, Result};
use crate::game::PlayerId;
use crate::room::{GuildId, RoleId};
use crate::store::{Database, SettingsStore, Trophy, TrophyStore};
use crate::text::Language;

const LATEST_WINNERS: u32 = 5;

pub struct Champion {
    /// Their latest trophy.
    pub latest: Trophy,
    pub trophies: u32,
}

pub struct Champions {
    /// The most trophies first, and then whoever got there first.
    pub all: Vec<Champion>,
    pub public_language: Language,
}

pub struct Trophies {
    store: TrophyStore,
    settings: SettingsStore,
}

impl Trophies {
    pub(super) fn new(database: &Arc<Database>) -> Self {
        Self { store: TrophyStore(database.clone()), settings: SettingsStore(database.clone()) }
    }

    /// A server wins a few trophies a day at most, so they are counted here and need no table of totals.
    pub async fn champions(&self, request: &Request) -> Result<Champions> {
        let mut champions = HashMap::new();
        for latest in self.store.latest(request.server()?, u32::MAX).await? {
            champions.entry(latest.player).or_insert(Champion { latest, trophies: 0 }).trophies += 1;
        }
        let mut all: Vec<Champion> = champions.into_values().collect();
        all.sort_by_key(|champion| (Reverse(champion.trophies), champion.latest.won_at, champion.latest.player));
        let public_language = self.settings.at(request.location).await?.appearance(request.local_language).language;
        Ok(Champions { all, public_language })
    }

    pub async fn latest(&self, request: &Request) -> Result<Vec<Trophy>> {
        Ok(self.store.latest(request.server()?, LATEST_WINNERS).await?)
    }

    pub async fn holder_of(&self, role: RoleId) -> Result<Option<PlayerId>> {
        Ok(self.store.holder_of(role).await?)
    }

    pub async fn roles_of(&self, player: PlayerId) -> Result<Vec<(GuildId, RoleId)>> {
        Ok(self.store.roles_of(player).await?)
    }

    pub async fn set_holder(&self, guild: GuildId, role: RoleId, player: PlayerId) -> Result<()> {
        Ok(self.store.set_holder(guild, role, player).await?)
    }
}
