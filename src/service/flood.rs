//! How many public messages one player can make the bot post. Past that, the answers are private.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Instant;

use governor::middleware::NoOpMiddleware;
use governor::state::{InMemoryState, NotKeyed};
use governor::{Quota, RateLimiter};
use quick_cache::sync::Cache;

use crate::clock::Clock;
use crate::game::PlayerId;

const REMEMBERED_LIMITERS: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PostKind {
    /// Shows something that exists: a board, a profile, a leaderboard or a result.
    Showing,
    /// Starts or gives up a game, with no need of another person.
    Playing,
    /// Goes on against the bot: a typed move, or a rematch after a full game.
    Continuing,
}

impl PostKind {
    const fn per_minute(self) -> NonZeroU32 {
        match self {
            Self::Showing => const { NonZeroU32::new(5).unwrap() },
            Self::Playing => const { NonZeroU32::new(10).unwrap() },
            Self::Continuing => const { NonZeroU32::new(20).unwrap() },
        }
    }
}

type Limiter = RateLimiter<NotKeyed, InMemoryState, LimiterClock, NoOpMiddleware<Instant>>;

struct LimiterClock(Clock);

impl governor::clock::Clock for LimiterClock {
    type Instant = Instant;

    fn now(&self) -> Instant {
        self.0.instant()
    }
}

/// It needs no database, because one process serves all of a server.
pub struct FloodLimit {
    limiters: Cache<(PlayerId, PostKind), Arc<Limiter>>,
    clock: Clock,
}

impl FloodLimit {
    pub(super) fn new(clock: Clock) -> Self {
        Self { limiters: Cache::new(REMEMBERED_LIMITERS), clock }
    }

    /// Counts one public message, unless the player has none left.
    pub fn try_post(&self, player: PlayerId, kind: PostKind) -> bool {
        let (quota, clock) = (Quota::per_minute(kind.per_minute()), LimiterClock(self.clock.clone()));
        let new = || Ok::<_, ()>(Arc::new(RateLimiter::direct_with_clock(quota, clock)));
        self.limiters.get_or_insert_with(&(player, kind), new).is_ok_and(|limiter| limiter.check().is_ok())
    }
}
