//! The background work: deadlines, pings and overdue engine moves, and the heartbeat that makes them fair.

use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use tokio::time::{Interval, MissedTickBehavior};

use super::{App, Error, Request, Result, lock, uptime};
use crate::game::{Outage, Timestamp};
use crate::room::{Room, RoomId};
use crate::shard::Shard;
use crate::store::Heartbeat;

const TICK: Duration = Duration::from_millis(250);
/// Lets a move that was made in time arrive before its clock is called.
const GRACE: Duration = Duration::ZERO;
/// A quiet line is probed this often, which bounds how early an outage can be dated.
const LONGEST_QUIET: Duration = Duration::from_secs(10);
const HEARTBEAT: Duration = Duration::from_secs(5);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(1);
/// More than can wait for the engine, so that those never crowd out a deadline.
const MOST_PER_SWEEP: u16 = 2000;
const AT_ONCE: usize = 64;

fn every(period: Duration) -> Interval {
    let mut ticks = tokio::time::interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}

impl App {
    /// Never returns. `probe` must make a live shard be heard from.
    pub async fn keep_time(self: &Arc<Self>, probe: impl Fn(Shard)) {
        let pulse = async {
            let mut ticks = every(TICK);
            loop {
                ticks.tick().await;
                self.uptime.pulse();
            }
        };
        let sweep = async {
            let mut ticks = every(TICK);
            loop {
                ticks.tick().await;
                for (shard, heard_at) in self.uptime.last_heard() {
                    if let Err(failure) = self.sweep(shard, heard_at, &probe).await {
                        failure.log();
                        tokio::time::sleep(PAUSE_AFTER_FAULT).await;
                    }
                }
            }
        };
        let heartbeat = async {
            let mut ticks = every(HEARTBEAT);
            loop {
                ticks.tick().await;
                self.save_heartbeats().await;
            }
        };
        tokio::join!(pulse, sweep, heartbeat);
    }

    pub async fn save_heartbeats(&self) {
        let shown_until = self.screens.shown_until();
        for record in self.uptime.records() {
            let begun = self.clock.now();
            match self.store.save_heartbeat(&Heartbeat { shown_until, ..record }).await {
                Ok(()) => self.uptime.store_works(),
                Err(error) => {
                    self.uptime.store_failed(begun);
                    Error::from(error).log();
                }
            }
        }
    }

    /// Redraws the boards whose last change an earlier process may have saved but not shown.
    pub async fn catch_boards_up(&self) -> Result<()> {
        for record in self.uptime.records() {
            for room in self.store.changed_since(record.shard, record.shown_until, self.clock.now()).await? {
                self.screens.doubt(&room, record.shown_until);
            }
        }
        Ok(())
    }

    /// A deadline is enforced only once Discord has been heard from after it: a dead line times nobody out.
    async fn sweep(self: &Arc<Self>, shard: Shard, heard_at: Timestamp, probe: impl Fn(Shard)) -> Result<()> {
        let now = self.clock.now();
        let is_quiet = now > heard_at + LONGEST_QUIET;
        let due = if is_quiet { Vec::new() } else { self.store.due(shard, now, MOST_PER_SWEEP).await? };
        if is_quiet || due.last().is_some_and(|&(_, due_at)| due_at > heard_at) {
            self.uptime.probing(shard);
            probe(shard);
        }
        let certain = heard_at.min(now - GRACE);
        let is_ripe = |&(id, due_at): &(RoomId, Timestamp)| due_at <= certain && !lock(&self.thinking).contains(&id);
        let ripe: Vec<RoomId> = due.into_iter().filter(is_ripe).map(|(id, _)| id).collect();
        let outcomes: Vec<Result<()>> =
            stream::iter(ripe).map(|id| self.attend(id, certain)).buffer_unordered(AT_ONCE).collect().await;
        outcomes.into_iter().collect()
    }

    async fn attend(self: &Arc<Self>, id: RoomId, now: Timestamp) -> Result<()> {
        let _errand = self.tasks.count();
        let catch_up = |room: &mut Room| {
            room.catch_up(now);
            Ok(())
        };
        let room = self.change(id, None, catch_up).await?;
        if room.is_spent() && room.settled {
            self.store.delete_room(id).await?;
        } else if room.engine_due_at().is_some_and(|due_at| due_at <= now) {
            self.think(&room);
        }
        Ok(())
    }

    pub(super) async fn give_back_lost_time(&self, room: &mut Room, request: Option<&Request>) -> Result<()> {
        room.give_back(self.screens.turn_delay(room.id).as_slice());
        let guild = room.place.guild;
        if self.uptime.with_outages(guild, |outages| room.give_back(outages)).is_some() || request.is_none() {
            return Ok(());
        }
        // A move from a DM in a game of another process, which counts as down since its last heartbeat.
        let (stored, now) = (self.store.heartbeats().await?, self.clock.now());
        let owners = stored.iter().filter(|beat| beat.shard.serves(guild.map(|guild| guild.0)));
        if let Some(owner) = owners.max_by_key(|beat| beat.alive_at) {
            let mut record = uptime::inherit(owner.shard, &stored, now);
            record.outages.push(Outage { from: record.alive_at, to: now });
            room.give_back(&record.outages);
        }
        Ok(())
    }
}
