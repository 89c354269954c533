//! How many games and challenges one player or channel may have, how often a challenge may ping, and how often a
//! player may leave a game for free.

use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::sync::MutexGuard;

use super::engine_pool::EnginePool;
use super::id_locks::IdLocks;
use super::{RequestError, Result};
use crate::game::{PlayerId, Timestamp};
use crate::room::{ChannelId, Room};
use crate::store::{ChallengeCounts, PlayerStore, RoomStore};

pub const MAX_LIVE_GAMES: usize = 25;
pub const MAX_WAITING_CHALLENGES: usize = 5;
/// In one day. After these, leaving before both sides have moved is a loss.
pub const FREE_EXITS: usize = 3;
const DAY: Duration = Duration::from_hours(24);
/// A challenge that was not accepted counts for this long. It must be shorter than the time such a room is kept.
const COOLDOWN: Duration = Duration::from_mins(10);
const MAX_UNACCEPTED_PINGS: usize = 5;
const MAX_UNACCEPTED_CHALLENGES: usize = 20;
const START_LOCKS: usize = 251;

const REMEMBERED_COUNTS: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Count {
    Challenges,
    Pings,
    Exits,
}

pub(super) struct Limits {
    store: Arc<RoomStore>,
    players: PlayerStore,
    engine_pool: Arc<EnginePool>,
    start_locks: IdLocks<START_LOCKS>,
    /// What players had used up when they erased their data, and until when it counts. It is never stored.
    carried: Cache<(PlayerId, Count), (usize, Timestamp)>,
}

impl Limits {
    pub(super) fn new(store: Arc<RoomStore>, players: PlayerStore, engine_pool: Arc<EnginePool>) -> Self {
        Self { store, players, engine_pool, start_locks: IdLocks::new(), carried: Cache::new(REMEMBERED_COUNTS) }
    }

    /// Call this before a player is removed from their rooms, so that erasing resets no limit.
    pub(super) async fn carry_over(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        let ChallengeCounts { recent: challenges, recent_to_named, .. } = self.challenges(player, None, now).await?;
        // It is no longer known whom they have pinged, so they may ping nobody.
        let pings = if recent_to_named > 0 { MAX_UNACCEPTED_PINGS } else { 0 };
        let exits = self.exits(player, now).await?;
        for (count, used, lasts) in
            [(Count::Challenges, challenges, COOLDOWN), (Count::Pings, pings, COOLDOWN), (Count::Exits, exits, DAY)]
        {
            if used > 0 {
                self.carried.insert((player, count), (used, now + lasts));
            }
        }
        Ok(())
    }

    /// Hold this from the check until the new room is saved. Otherwise two requests could both take the last place.
    pub(super) async fn lock_player(&self, player: PlayerId) -> MutexGuard<'_, ()> {
        self.start_locks.lock(player.0).await
    }

    /// Fails if the bot is already playing itself in the channel. Hold the lock until the new room is saved.
    pub(super) async fn lock_exhibition(&self, channel: ChannelId) -> Result<MutexGuard<'_, ()>> {
        let lock = self.start_locks.lock(channel.0).await;
        if self.store.has_exhibition(channel).await? { Err(RequestError::AlreadyWatching.into()) } else { Ok(lock) }
    }

    /// Checks that the player may make a challenge. Returns its target, if the challenge may ping them.
    pub(super) async fn check_challenge(
        &self,
        challenger: PlayerId,
        target: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<Option<PlayerId>> {
        self.check_live_games(challenger, RequestError::TooManyGames).await?;
        let counts = self.challenges(challenger, target, now).await?;
        if counts.waiting >= MAX_WAITING_CHALLENGES {
            return Err(RequestError::TooManyChallenges.into());
        }
        if counts.recent >= MAX_UNACCEPTED_CHALLENGES {
            return Err(RequestError::TooManyUnacceptedChallenges.into());
        }
        let may_ping = counts.recent_to_named < MAX_UNACCEPTED_PINGS && !counts.has_asked_target;
        let Some(target) = target.filter(|_| may_ping) else { return Ok(None) };
        Ok(self.players.preferences(target).await?.pings.then_some(target))
    }

    pub(super) async fn has_free_exit(&self, player: PlayerId, now: Timestamp) -> Result<bool> {
        Ok(self.exits(player, now).await? < FREE_EXITS)
    }

    /// Checks that everyone in a game that is starting may have one more, and gives each their preferred board style.
    pub(super) async fn admit(&self, room: &mut Room, requester: Option<PlayerId>) -> Result<()> {
        let mut players: Vec<PlayerId> = room.people().iter().map(|person| person.id).collect();
        players.sort_by_key(|&player| Some(player) != requester);
        // The pair had its place in the game before, and the sweep could tell nobody of a refusal.
        let has_place = room.game().is_some_and(|game| game.is_between_people() && game.continues_series());
        for player in players {
            let is_requester = Some(player) == requester;
            let error = if is_requester { RequestError::TooManyGames } else { RequestError::OpponentHasTooManyGames };
            if !has_place && room.fixture().is_none() {
                self.check_live_games(player, error).await?;
            }
            room.set_style(player, self.players.preferences(player).await?.board);
        }
        let needs_engine = room.game().is_some_and(|game| !game.is_between_people());
        requester.filter(|_| needs_engine).map_or(Ok(()), |player| self.engine_pool.check_share(player))
    }

    async fn challenges(&self, player: PlayerId, target: Option<PlayerId>, now: Timestamp) -> Result<ChallengeCounts> {
        let mut counts = self.store.count_challenges(player, target, now - COOLDOWN).await?;
        counts.recent += self.carried(player, Count::Challenges, now);
        counts.recent_to_named += self.carried(player, Count::Pings, now);
        Ok(counts)
    }

    async fn exits(&self, player: PlayerId, now: Timestamp) -> Result<usize> {
        let aborted = self.store.aborted_of(player, now - DAY).await?;
        let stored = aborted.iter().filter(|room| room.left_early() == Some(player)).count();
        Ok(stored + self.carried(player, Count::Exits, now))
    }

    fn carried(&self, player: PlayerId, count: Count, now: Timestamp) -> usize {
        self.carried.get(&(player, count)).filter(|&(_, until)| now < until).map_or(0, |(used, _)| used)
    }

    async fn check_live_games(&self, player: PlayerId, error: RequestError) -> Result<()> {
        if self.store.count_live_of(player).await? < MAX_LIVE_GAMES { Ok(()) } else { Err(error.into()) }
    }
}
