//! What a player or a spectator does with a tournament.

use std::sync::Arc;

use super::{Request, Result, Tournaments};
use crate::game::Timestamp;
use crate::room::{GuildId, TournamentId};
use crate::store::{Database, League, SettingsStore, StandingStore};
use crate::tournament::{Tournament, TournamentError};

pub struct Entries {
    tournaments: Arc<Tournaments>,
    settings: SettingsStore,
    standings: StandingStore,
}

impl Entries {
    pub(super) fn new(database: &Arc<Database>, tournaments: &Arc<Tournaments>) -> Self {
        Self {
            tournaments: tournaments.clone(),
            settings: SettingsStore(database.clone()),
            standings: StandingStore(database.clone()),
        }
    }

    /// The tournament, if the player may see it from where they are.
    pub async fn get(&self, request: &Request, id: TournamentId) -> Result<Tournament> {
        let tournament = self.tournaments.get(id).await?;
        check_visible(&tournament, request)?;
        Ok(tournament)
    }

    pub async fn join(&self, request: &Request, id: TournamentId) -> Result<Tournament> {
        let plan = self.get(request, id).await?.plan().clone();
        let season = self.settings.at(plan.location).await?.season;
        let league = League { guild: plan.location.guild.unwrap_or(GuildId(0)), season, board: plan.board };
        let rating = self.standings.get(league, request.player, request.at).await?.standing.shown_rating().points;
        self.update(request, id, |tournament, now| tournament.join(request.person(), rating, now)).await
    }

    pub async fn leave(&self, request: &Request, id: TournamentId) -> Result<Tournament> {
        self.update(request, id, |tournament, now| tournament.leave(request.player, now)).await
    }

    pub async fn ask_for_game(&self, request: &Request, id: TournamentId) -> Result<Tournament> {
        self.update(request, id, |tournament, now| tournament.ask_for_game(request.player, now)).await
    }

    async fn update(
        &self,
        request: &Request,
        id: TournamentId,
        change: impl Fn(&mut Tournament, Timestamp) -> Result<(), TournamentError>,
    ) -> Result<Tournament> {
        let checked = |it: &mut Tournament, now| check_visible(it, request).and_then(|()| change(it, now));
        self.tournaments.update(id, checked).await
    }
}

fn check_visible(tournament: &Tournament, request: &Request) -> Result<(), TournamentError> {
    if tournament.is_visible_to(request.player, request.location) { Ok(()) } else { Err(TournamentError::Unknown) }
}
