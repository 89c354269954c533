//! The background work: the sweep over rooms that are due, and the heartbeats that keep the clocks fair.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use tokio::sync::Semaphore;

use super::bot_moves::BotMoves;
use super::outbox::SweepSlot;
use super::{Deliveries, Error, Outages, Primary, RequestError, Result, Rooms};
use crate::clock::Clock;
use crate::game::Timestamp;
use crate::room::{Delivery, Room, RoomId};
use crate::shard::Shard;
use crate::store::RoomStore;
use crate::tasks::Tasks;

/// The sweep waits this long after a deadline, so that a move made just in time can arrive.
pub const GRACE: Duration = Duration::from_millis(750);
pub(super) const TICK: Duration = Duration::from_millis(250);
const HEARTBEAT_EVERY: Duration = Duration::from_secs(5);
const SAVE_DELIVERIES_AFTER: Duration = Duration::from_secs(1);
pub(super) const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(1);
const PAUSE_WHILE_BEHIND: Duration = Duration::from_millis(20);
/// How many rooms the sweep works on at once, until their calls to Discord end. The others wait in the database.
pub const SWEEP_SLOTS: usize = 200;
const CONCURRENT_UPDATES: usize = 64;

struct Due {
    id: RoomId,
    since: Timestamp,
    /// The sweep does what was due by this time.
    until: Timestamp,
}

pub struct Scheduler {
    pub(super) rooms: Arc<Rooms>,
    pub(super) store: Arc<RoomStore>,
    pub(super) deliveries: Arc<Deliveries>,
    pub(super) outages: Arc<Outages>,
    pub(super) bot_moves: Arc<BotMoves>,
    pub(super) slots: Arc<Semaphore>,
    pub(super) primary: Primary,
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
        let save_deliveries = async {
            loop {
                let saved = self.save_deliveries(self.clock.now() - SAVE_DELIVERIES_AFTER).await;
                self.clock.pause(saved.inspect_err(Error::log).map_or(PAUSE_AFTER_ERROR, |()| TICK)).await;
            }
        };
        let sweep = async {
            loop {
                self.primary.wait().await;
                let pause = self.sweep(&probe).await.inspect_err(Error::log).unwrap_or(PAUSE_AFTER_ERROR);
                self.clock.pause(pause).await;
            }
        };
        let save_heartbeats = async {
            loop {
                self.primary.wait().await;
                self.outages.save_heartbeats().await;
                self.clock.wait(HEARTBEAT_EVERY).await;
            }
        };
        tokio::join!(notice_freezes, save_deliveries, sweep, save_heartbeats);
    }

    /// Has the sweep draw every live board again, at its own pace.
    pub async fn redraw_live_boards(&self) -> Result<()> {
        for (shard, _) in self.outages.complete_until() {
            for id in self.store.live_in(shard).await? {
                let now = self.clock.now();
                self.deliveries.record(id, Delivery::Unconfirmed { retry_at: now }, now);
            }
        }
        Ok(())
    }

    /// Saves what is only in memory, before a shutdown.
    pub async fn flush(&self) {
        if self.primary.is_set() {
            self.outages.save_last_heartbeats().await;
        }
        self.save_deliveries(Timestamp::NEVER).await.unwrap_or_else(|error| error.log());
    }

    /// Returns the pause before the next sweep.
    ///
    /// What became due last goes first. So live games stay on time while the bot catches up with the rest.
    async fn sweep(&self, probe: impl Fn(Shard)) -> Result<Duration> {
        let mut ready = Vec::new();
        for (shard, complete_until) in self.outages.complete_until() {
            ready.extend(self.find_due(shard, complete_until, &probe).await?);
        }
        ready.sort_unstable_by_key(|due| Reverse(due.since));
        let pause = if ready.len() > self.slots.available_permits() { PAUSE_WHILE_BEHIND } else { TICK };
        let slots = std::iter::from_fn(|| self.slots.clone().try_acquire_owned().ok());
        let taken = ready.into_iter().zip(slots.map(Arc::new)).collect();
        self.for_each(taken, |(due, slot)| self.run_due(due, slot)).await.map(|()| pause)
    }

    async fn save_deliveries(&self, recorded_until: Timestamp) -> Result<()> {
        let save = |id| async move {
            let saved = self.rooms.save_deliveries(id).await;
            if matches!(saved, Err(Error::Request(RequestError::UnknownGame))) {
                self.deliveries.remove(id, &self.deliveries.get(id));
            }
            saved
        };
        self.for_each(self.deliveries.recorded_until(recorded_until), save).await
    }

    /// A deadline is enforced only when every earlier tap has arrived. So a dead or slow line times nobody out.
    async fn find_due(&self, shard: Shard, complete_until: Timestamp, probe: impl Fn(Shard)) -> Result<Vec<Due>> {
        let now = self.clock.now();
        let last_due = self.store.due(shard, now, 1).await.map(|due| due.first().map(|&(_, due_at)| due_at));
        // A quiet connection is probed even if the database has failed.
        if self.outages.start_probe(shard, last_due.clone().unwrap_or_default()) {
            probe(shard);
        }
        if last_due?.is_none() {
            return Ok(Vec::new());
        }
        // A room stays due while it waits for the engine. One more than can be taken shows whether the sweep is behind.
        let limit = self.bot_moves.searches() + self.slots.available_permits() + 1;
        let until = complete_until.min(now - GRACE);
        let due = self.store.due(shard, until, limit).await?.into_iter().map(|(id, since)| Due { id, since, until });
        Ok(due.filter(|due| !self.bot_moves.is_searching(due.id)).collect())
    }

    async fn run_due(&self, Due { id, until: now, .. }: Due, slot: SweepSlot) -> Result<()> {
        let change = |room: &mut Room| {
            let events = room.run_due(now);
            match room.start_next_game(now, self.clock.now()) {
                Some((more, next)) => ([events, more].concat(), Some(Room::new(self.rooms.new_id(), next))),
                None => (events, None),
            }
        };
        let room = self.rooms.update_in_sweep(id, &slot, change).await?;
        if room.delete_at().is_some_and(|at| at <= now) {
            self.rooms.delete(id).await?;
        } else if room.engine_due_at().is_some_and(|at| at <= now) {
            self.bot_moves.start(&room);
        }
        Ok(())
    }

    /// An error in one room does not stop the others. The first error is returned.
    async fn for_each<T, F: Future<Output = Result<()>>>(&self, rooms: Vec<T>, update: impl Fn(T) -> F) -> Result<()> {
        let _running = (!rooms.is_empty()).then(|| self.tasks.token());
        let outcomes: Vec<_> = stream::iter(rooms).map(update).buffer_unordered(CONCURRENT_UPDATES).collect().await;
        outcomes.into_iter().collect()
    }
}
