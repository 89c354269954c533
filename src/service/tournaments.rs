//! The only way to change a tournament: load it, decide, and save it with a version check.

use std::sync::Arc;

use tokio::sync::MutexGuard;

use super::id_locks::IdLocks;
use super::rooms::MAX_ATTEMPTS;
use super::{RequestError, Result, Rooms};
use crate::clock::Clock;
use crate::game::{Outage, PlayerId, Timestamp};
use crate::room::{GuildId, Room, RoomId, TournamentId};
use crate::store::{Saved, StoredTournament, TournamentStore, TournamentWrite, Write};
use crate::tournament::{Tournament, TournamentError};

const LOCKS: usize = 61;

pub struct Tournaments {
    store: TournamentStore,
    rooms: Arc<Rooms>,
    clock: Clock,
    /// Hundreds of players may press `Join` at once. They wait here, and not in a race for the version.
    locks: IdLocks<LOCKS>,
}

impl Tournaments {
    pub(super) fn new(store: TournamentStore, rooms: Arc<Rooms>, clock: Clock) -> Self {
        Self { store, rooms, clock, locks: IdLocks::new() }
    }

    pub async fn get(&self, id: TournamentId) -> Result<Tournament> {
        Ok(self.load(id).await?.tournament)
    }

    /// The tournament becomes due, so the sweep does whatever follows. `change` runs again if another write came first.
    pub(super) async fn update(
        &self,
        id: TournamentId,
        change: impl Fn(&mut Tournament, Timestamp) -> Result<(), TournamentError>,
    ) -> Result<Tournament> {
        let _lock = self.lock(id.0).await;
        for _ in 0..MAX_ATTEMPTS {
            let (before, now) = (self.load(id).await?, self.clock.now());
            let mut after = before.tournament.clone();
            // A result that the sweep has not taken yet may decide what the player is allowed to do.
            self.take_results(&mut after, now).await?;
            change(&mut after, now)?;
            let write = TournamentWrite {
                before: &before,
                after: &after,
                due_at: Some(now),
                new_games: &[],
                next_edition: None,
            };
            if self.store.save(write, now).await? == Saved::Yes {
                return Ok(after);
            }
        }
        Err(RequestError::Busy.into())
    }

    /// Saves something that Discord has reported.
    pub async fn record(&self, id: TournamentId, change: impl Fn(&mut Tournament, Timestamp)) -> Result<Tournament> {
        self.update(id, |tournament, now| {
            change(tournament, now);
            Ok(())
        })
        .await
    }

    /// Takes the results of the games that have ended, and does what is due. Only the sweep calls it.
    pub(super) async fn advance(&self, id: TournamentId, outages: &[Outage]) -> Result<Tournament> {
        let _lock = self.lock(id.0).await;
        for _ in 0..MAX_ATTEMPTS {
            if let Some(tournament) = self.try_advance(self.load(id).await?, outages).await? {
                return Ok(tournament);
            }
        }
        Err(RequestError::Busy.into())
    }

    /// Moves the games of a thread that is gone into the tournament's channel.
    pub async fn leave_thread(&self, tournament: &Tournament) -> Result<Tournament> {
        // The games come first. If the bot stops in between, its next check of the thread leads here again.
        for room in self.store.live_games(tournament.id()).await? {
            self.rooms.update(room, |room| room.evacuate(tournament.plan().location, self.clock.now())).await?;
        }
        self.record(tournament.id(), Tournament::leave_thread).await
    }

    pub(super) async fn keeps_opening_secret(&self, room: &Room) -> Result<bool> {
        let Some(fixture) = room.fixture().filter(|_| room.terms().opening.is_some()) else { return Ok(false) };
        Ok(self.store.get(fixture.tournament).await?.is_some_and(|it| it.tournament.keeps_opening_secret(room)))
    }

    /// A server's tournaments that are not over, oldest first.
    pub(super) async fn open_in(&self, guild: GuildId) -> Result<Vec<Tournament>> {
        Ok(self.store.open_in(guild).await?)
    }

    /// Every tournament that names a player, oldest first.
    pub(super) async fn all_of(&self, player: PlayerId) -> Result<Vec<Tournament>> {
        Ok(self.store.all_of(player).await?)
    }

    pub(super) async fn lock(&self, id: u64) -> MutexGuard<'_, ()> {
        self.locks.lock(id).await
    }

    /// `None` means: try again with the stored tournament.
    async fn try_advance(&self, before: StoredTournament, outages: &[Outage]) -> Result<Option<Tournament>> {
        let (mut tournament, now) = (before.tournament.clone(), self.clock.now());
        tournament.give_back(outages, now);
        let live = self.take_results(&mut tournament, now).await?;
        let (mut games, mut all_events) = (Write::default(), Vec::new());
        for (id, new) in tournament.advance(now, || self.rooms.new_id()) {
            let (mut room, mut events) = Room::new(id, new);
            self.rooms.prepare(&mut room, &mut events, None, &mut games).await?;
            all_events.push(events);
        }
        // Games that count no more are played to their end, so that an organiser cannot undo a rated game.
        for id in live.into_iter().filter(|&id| tournament.live_games().all(|awaited| awaited != id)) {
            self.rooms.record(id, |room| room.leave_tournament(now)).await;
        }
        let next = tournament.take_next_edition(|| (TournamentId(self.rooms.new_id().0), rand::random()), now);
        let write = TournamentWrite {
            before: &before,
            after: &tournament,
            due_at: tournament.due_at(now),
            new_games: &games.rooms,
            next_edition: next.as_ref(),
        };
        if self.store.save(write, now).await? == Saved::Conflict {
            return Ok(None);
        }
        for (room, events) in games.rooms.iter().zip(all_events) {
            self.rooms.publish(room, events, None);
        }
        Ok(Some(tournament))
    }

    /// Returns the games that are still going on.
    async fn take_results(&self, tournament: &mut Tournament, now: Timestamp) -> Result<Vec<RoomId>> {
        let live = self.store.live_games(tournament.id()).await?;
        let ended: Vec<RoomId> = tournament.live_games().filter(|id| !live.contains(id)).collect();
        for id in ended {
            tournament.record_game(id, self.rooms.store.get(id).await?.as_ref(), now);
        }
        Ok(live)
    }

    async fn load(&self, id: TournamentId) -> Result<StoredTournament> {
        Ok(self.store.get(id).await?.ok_or(TournamentError::Unknown)?)
    }
}
