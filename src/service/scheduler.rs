//! The background work: the sweep over rooms that are due, and the heartbeats that keep the clocks fair.

use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};

use super::bot_moves::BotMoves;
use super::{Deliveries, Error, Outages, RequestError, Result, Rooms};
use crate::clock::Clock;
use crate::game::Timestamp;
use crate::room::{Events, RoomId};
use crate::shard::Shard;
use crate::store::RoomStore;
use crate::tasks::Tasks;

/// The sweep waits this long after a deadline, so that a move made just in time can arrive.
pub const GRACE: Duration = Duration::from_millis(750);
const TICK: Duration = Duration::from_millis(250);
const HEARTBEAT_EVERY: Duration = Duration::from_secs(5);
const SAVE_DELIVERIES_AFTER: Duration = Duration::from_secs(1);
const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(1);
/// More than the number of moves that can wait for the engine, so that those never hide a deadline.
const MAX_ROOMS_PER_SWEEP: u16 = 2000;
const CONCURRENT_UPDATES: usize = 64;

pub struct Scheduler {
    pub(super) rooms: Arc<Rooms>,
    pub(super) store: Arc<RoomStore>,
    pub(super) deliveries: Arc<Deliveries>,
    pub(super) outages: Arc<Outages>,
    pub(super) bot_moves: Arc<BotMoves>,
    pub(super) tasks: Tasks,
    pub(super) clock: Clock,
}

impl Scheduler {
    /// Never returns. `probe` must make Discord send something on that shard.
    pub async fn run(&self, probe: impl Fn(Shard)) {
        let notice_freezes = async {
            loop {
                self.outages.check_for_freeze();
                self.clock.pause(TICK).await;
            }
        };
        let sweep = async {
            loop {
                let failed = self.sweep(&probe).await.inspect_err(Error::log).is_err();
                self.clock.pause(if failed { PAUSE_AFTER_ERROR } else { TICK }).await;
            }
        };
        let save_heartbeats = async {
            loop {
                self.outages.save_heartbeats().await;
                self.clock.timeout(HEARTBEAT_EVERY, std::future::pending::<()>()).await;
            }
        };
        tokio::join!(notice_freezes, sweep, save_heartbeats);
    }

    /// Saves what is only in memory, before a shutdown.
    pub async fn flush(&self) {
        self.outages.save_heartbeats().await;
        self.save_deliveries(Timestamp::NEVER).await.unwrap_or_else(|error| error.log());
    }

    async fn sweep(&self, probe: impl Fn(Shard)) -> Result<()> {
        let mut outcome = self.save_deliveries(self.clock.now() - SAVE_DELIVERIES_AFTER).await;
        for (shard, heard_at) in self.outages.last_heard() {
            outcome = outcome.and(self.sweep_shard(shard, heard_at, &probe).await);
        }
        outcome
    }

    async fn save_deliveries(&self, recorded_until: Timestamp) -> Result<()> {
        let save = |id| async move {
            // Every update saves the room's deliveries.
            let saved = self.rooms.update(id, |_| Events::new()).await.map(drop);
            if matches!(saved, Err(Error::Request(RequestError::UnknownGame))) {
                self.deliveries.remove(id, &self.deliveries.get(id));
            }
            saved
        };
        self.for_each(self.deliveries.recorded_until(recorded_until), save).await
    }

    /// A deadline is enforced only after Discord has sent something later. So a dead connection times nobody out.
    async fn sweep_shard(&self, shard: Shard, heard_at: Timestamp, probe: impl Fn(Shard)) -> Result<()> {
        let now = self.clock.now();
        let is_quiet = now > heard_at + Outages::PROBE_AFTER;
        let due = if is_quiet { Vec::new() } else { self.store.due(shard, now, MAX_ROOMS_PER_SWEEP).await? };
        let needs_probe = is_quiet || due.last().is_some_and(|&(_, due_at)| due_at > heard_at);
        if needs_probe && self.outages.start_probe(shard, heard_at) {
            probe(shard);
        }
        let until = heard_at.min(now - GRACE);
        let ready = due.into_iter().filter(|&(id, due_at)| due_at <= until && !self.bot_moves.is_searching(id));
        self.for_each(ready.map(|(id, _)| id).collect(), |id| self.run_due(id, until)).await
    }

    async fn run_due(&self, id: RoomId, now: Timestamp) -> Result<()> {
        let room = self.rooms.update(id, |room| room.run_due(now)).await?;
        if room.delete_at().is_some_and(|at| at <= now) {
            self.rooms.delete(id).await?;
        } else if room.engine_due_at().is_some_and(|at| at <= now) {
            self.bot_moves.start(&room);
        }
        Ok(())
    }

    /// An error in one room does not stop the others. The first error is returned.
    async fn for_each<F: Future<Output = Result<()>>>(
        &self,
        ids: Vec<RoomId>,
        update: impl Fn(RoomId) -> F,
    ) -> Result<()> {
        let _running = (!ids.is_empty()).then(|| self.tasks.token());
        let outcomes: Vec<_> = stream::iter(ids).map(update).buffer_unordered(CONCURRENT_UPDATES).collect().await;
        outcomes.into_iter().collect()
    }
}
