//! What an organiser or a server's manager does with a tournament.

use std::sync::Arc;

use super::{Request, Result, Rooms, Tournaments};
use crate::game::PlayerId;
use crate::room::{Appearance, TournamentId};
use crate::store::{Database, SettingsStore, TournamentStore};
use crate::tournament::{Plan, Tournament, TournamentError};

/// Of tournaments that are not over.
pub const MAX_PER_CHANNEL: usize = 3;
/// In one server.
pub const MAX_PER_ORGANISER: usize = 5;

#[derive(Debug, Clone, Copy)]
pub enum Decision {
    Start,
    End,
    Cancel,
    Remove(PlayerId),
}

/// A request, and whether its player manages the server.
#[derive(Clone, Copy)]
pub struct Official<'a> {
    pub request: &'a Request,
    pub is_manager: bool,
}

impl Official<'_> {
    pub fn runs(self, tournament: &Tournament) -> bool {
        self.is_manager || tournament.plan().organiser == Some(self.request.player)
    }
}

pub struct Organising {
    tournaments: Arc<Tournaments>,
    store: TournamentStore,
    rooms: Arc<Rooms>,
    settings: SettingsStore,
}

impl Organising {
    pub(super) fn new(database: &Arc<Database>, tournaments: &Arc<Tournaments>, rooms: &Arc<Rooms>) -> Self {
        Self {
            tournaments: tournaments.clone(),
            store: TournamentStore(database.clone()),
            rooms: rooms.clone(),
            settings: SettingsStore(database.clone()),
        }
    }

    /// How a tournament that is created here will look.
    pub async fn appearance(&self, request: &Request) -> Result<Appearance> {
        Ok(self.settings.at(request.location).await?.appearance(request.local_language))
    }

    pub async fn create(&self, request: &Request, plan: Plan) -> Result<Tournament> {
        plan.check(request.at)?;
        let _lock = self.tournaments.lock(request.location.guild.map_or(0, |guild| guild.0)).await;
        let open = self.open(request).await?;
        if open.iter().filter(|other| other.is_held_in(plan.location)).count() >= MAX_PER_CHANNEL
            || open.iter().filter(|other| other.plan().organiser == plan.organiser).count() >= MAX_PER_ORGANISER
        {
            return Err(TournamentError::TooMany.into());
        }
        let tournament = Tournament::new(TournamentId(self.rooms.new_id().0), plan, rand::random(), request.at);
        self.store.create(&tournament, request.at).await?;
        tracing::info!(tournament = tournament.id().0, "tournament created");
        Ok(tournament)
    }

    /// The tournaments of this server that are not over, whoever may see them.
    pub async fn open(&self, request: &Request) -> Result<Vec<Tournament>> {
        self.tournaments.open_in(request.server()?).await
    }

    pub async fn decide(&self, by: Official<'_>, id: TournamentId, decision: Decision) -> Result<Tournament> {
        let change = |tournament: &mut Tournament, now| match decision {
            _ if tournament.plan().location.guild != by.request.location.guild => Err(TournamentError::Unknown),
            _ if !by.runs(tournament) => Err(TournamentError::NotOrganiser),
            Decision::Start => tournament.start(now),
            Decision::End => tournament.end(now),
            Decision::Cancel => tournament.cancel(now),
            Decision::Remove(player) => tournament.remove(player, now),
        };
        self.tournaments.update(id, change).await
    }
}
