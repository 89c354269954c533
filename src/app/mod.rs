//! The use cases: load, apply, save, announce. Also the engine's workers and the deadline sweep.

mod announce;
mod change;
mod clock;
mod community;
mod failure;
mod fair_play;
mod finding;
mod hinting;
mod managing;
mod playing;
mod posts;
mod privacy;
mod puzzling;
mod reviewing;
mod screens;
mod stakes;
mod starting;
mod studies;
mod sweep;
mod thinking;
mod uptime;
mod visit;
mod workers;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use tokio::sync::mpsc;

pub use clock::Clock;
pub use community::{BoardProfile, Leaderboard, PAGE_LENGTH, Profile};
pub use failure::{Denial, Failure, Result};
pub use finding::Scope;
pub use playing::Rematched;
pub use posts::Loss;
pub use puzzling::{Attempt, PuzzleId};
pub use reviewing::{Lesson, Way};
pub use screens::Hold;
pub use starting::{Answer, MOST_LIVE_MATCHES, MOST_WAITING_CHALLENGES, Opponent, Order, Started, Starter};
pub use uptime::Uptime;
pub use visit::{Click, Visit};

pub use crate::store::Placed;

use crate::matches::PlayerId;
use crate::metrics::Metrics;
use crate::rooms::{MatchId, Nudge, Post, Room};
use crate::shard::Shards;
use crate::store::Store;
use crate::sync::lock;

/// Something to send that answers no interaction. All of it is best effort.
pub enum Notice {
    /// The game's message is behind the stored state.
    Redraw(Hold),
    /// A newer message has become the game's, so this one is to lose its buttons.
    Retire(Box<Room>, Post),
    RedrawCopy(MatchId, PlayerId),
    Ping(MatchId, PlayerId, Nudge),
    DeletePing(Box<Room>, Post),
}

pub struct App {
    pub clock: Clock,
    pub uptime: Uptime,
    store: Store,
    metrics: Arc<Metrics>,
    screens: Arc<screens::Screens>,
    notices: mpsc::UnboundedSender<Notice>,
    workers: workers::Workers,
    studies: studies::Studies,
    /// The matches in which the engine is searching for its move.
    thinking: Mutex<HashSet<MatchId>>,
    turnstiles: starting::Turnstiles,
}

impl App {
    pub async fn new(
        store: Store,
        shards: Shards,
        clock: Clock,
        metrics: Arc<Metrics>,
    ) -> Result<(Arc<Self>, mpsc::UnboundedReceiver<Notice>)> {
        let (notices, inbox) = mpsc::unbounded_channel();
        let app = Self {
            uptime: Uptime::new(shards, &store.heartbeats().await?, clock.clone()),
            screens: screens::Screens::new(notices.clone(), clock.clone()),
            workers: workers::Workers::default(),
            studies: studies::Studies::default(),
            thinking: Mutex::default(),
            turnstiles: starting::Turnstiles::default(),
            clock,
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

    fn notify(&self, notice: Notice) {
        // Nobody listens once the bot is shutting down; the next start catches the boards up.
        let _ = self.notices.send(notice);
    }
}
