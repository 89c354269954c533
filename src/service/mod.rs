//! The use cases: load, apply, save, announce. Also the engine's workers and the deadline sweep.

mod announce;
mod change;
mod community;
mod error;
mod fair_play;
mod finding;
mod hinting;
mod managing;
mod notices;
mod playing;
mod posts;
mod privacy;
mod puzzling;
mod request;
mod reviewing;
mod screens;
mod stakes;
mod starting;
mod studies;
mod sweep;
mod thinking;
mod uptime;
mod workers;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

pub use crate::clock::Clock;
pub use crate::tasks::Tasks;
pub use community::{BoardProfile, Leaderboard, PAGE_LENGTH, Profile};
pub use error::{Error, RequestError, Result};
pub use finding::Scope;
pub use notices::{Inbox, Notice};
pub use playing::Rematched;
pub use posts::Loss;
pub use puzzling::{Attempt, PuzzleId};
pub use request::{Click, Request};
pub use reviewing::{ReviewStep, ReviewView};
pub use screens::Hold;
pub use starting::{Answer, MAX_LIVE_GAMES, MAX_WAITING_CHALLENGES, Opponent, Order, Started, Starter};
pub use uptime::Uptime;

pub use crate::store::LeaderboardRow;

use crate::metrics::Metrics;
use crate::room::RoomId;
use crate::shard::Shards;
use crate::store::Store;
use crate::sync::lock;

pub struct App {
    pub clock: Clock,
    pub tasks: Tasks,
    pub uptime: Uptime,
    store: Store,
    metrics: Arc<Metrics>,
    screens: Arc<screens::Screens>,
    notices: notices::Notices,
    workers: workers::Workers,
    studies: studies::Studies,
    /// The matches in which the engine is searching for its move.
    thinking: Mutex<HashSet<RoomId>>,
    turnstiles: starting::Turnstiles,
}

impl App {
    pub async fn new(
        store: Store,
        shards: Shards,
        clock: Clock,
        tasks: Tasks,
        metrics: Arc<Metrics>,
    ) -> Result<(Arc<Self>, Inbox)> {
        let (notices, inbox) = notices::Notices::new(&tasks);
        let app = Self {
            uptime: Uptime::new(shards, &store.heartbeats().await?, clock.clone()),
            screens: screens::Screens::new(notices.clone(), clock.clone()),
            workers: workers::Workers::default(),
            studies: studies::Studies::default(),
            thinking: Mutex::default(),
            turnstiles: starting::Turnstiles::default(),
            clock,
            tasks,
            store,
            metrics,
            notices,
        };
        Ok((Arc::new(app), inbox))
    }

    /// Updates the figures that are counted on request, and tells whether the database answers.
    pub async fn refresh_metrics(&self) -> bool {
        self.metrics.set_engine_queue(self.workers.waiting());
        self.store.count_live_matches().await.map(|live| self.metrics.set_live_games(live)).is_ok()
    }
}
