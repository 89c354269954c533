//! The periods in which players could not reach the bot. That time is given back to their clocks.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{Error, Result};
use crate::clock::{Clock, host_time};
use crate::game::{Outage, Timestamp};
use crate::mutex::lock;
use crate::room::{Events, Room};
use crate::shard::{Shard, Shards};
use crate::store::{self, Heartbeat, HeartbeatStore};

/// If a probe takes longer than this, no tap could be answered either. Discord allows a tap three seconds, and
/// serenity takes up to half a second to send a probe.
const SLOWEST_PROBE: Duration = Duration::from_millis(3500);
/// Health stays bad for this long after a failed write, unless a game is saved. A heartbeat needs less of the disk.
const UNHEALTHY_FOR: Duration = Duration::from_secs(10);
/// A shard counts as connected if it was heard within this time. That allows for a reconnection.
const CONNECTED_FOR: Duration = Duration::from_secs(30);
/// Longer than any time control. A room takes its outages at its deadline at the latest.
const KEEP_FOR: Duration = Duration::from_hours(7 * 24);

struct Connection {
    heartbeat: Heartbeat,
    /// Every interaction that was made before this time has arrived.
    complete_until: Timestamp,
    is_down: bool,
    probed_at: Option<Instant>,
}

struct State {
    connections: Vec<Connection>,
    /// Set while the database refuses to save moves.
    database_down_since: Option<Timestamp>,
    /// The last failed write, if no game has been saved since.
    write_failed_at: Option<Instant>,
}

impl State {
    fn connection(&mut self, shard: Shard) -> Option<&mut Connection> {
        self.connections.iter_mut().find(|connection| connection.heartbeat.shard == shard)
    }

    fn end_database_outage(&mut self, to: Timestamp) {
        if let Some(from) = self.database_down_since.take() {
            self.add_to_all(Outage { from, to });
        }
    }

    fn add_to_all(&mut self, outage: Outage) {
        self.connections.iter_mut().for_each(|connection| add(&mut connection.heartbeat.outages, outage));
    }
}

pub struct Outages {
    state: Mutex<State>,
    store: HeartbeatStore,
    clock: Clock,
}

impl Outages {
    /// A quiet connection is probed after this time. So an outage can seem to start this much too early.
    const PROBE_AFTER: Duration = Duration::from_secs(10);
    /// A shard that has not been heard for longer is down.
    pub(super) const LONGEST_SILENCE: Duration = Self::PROBE_AFTER.saturating_add(SLOWEST_PROBE);

    pub(super) async fn load(store: HeartbeatStore, shards: Shards, clock: Clock) -> Result<Self> {
        let stored = store.all().await?;
        let connection = |shard| {
            let heartbeat = inherit(shard, &stored, clock.now());
            Connection { complete_until: heartbeat.alive_at, heartbeat, is_down: true, probed_at: None }
        };
        let connections = shards.iter().map(connection).collect();
        let state = State { connections, database_down_since: None, write_failed_at: None };
        Ok(Self { state: Mutex::new(state), store, clock })
    }

    /// Takes over the outages of the process that has been running until now. If that one has heard nothing for longer
    /// than `tolerated`, the time since is an outage too.
    pub(super) async fn reload(&self, tolerated: Duration) -> store::Result<()> {
        let (stored, now) = (self.store.all().await?, self.clock.now());
        for Connection { heartbeat, probed_at, .. } in &mut lock(&self.state).connections {
            let Heartbeat { alive_at, mut outages, .. } = inherit(heartbeat.shard, &stored, now);
            if now > alive_at + tolerated {
                add(&mut outages, Outage { from: alive_at, to: now });
            }
            (heartbeat.alive_at, heartbeat.outages, *probed_at) = (now, outages, None);
        }
        Ok(())
    }

    /// Something arrived on the shard that Discord sent at `sent_at` or later. If it had an outage, that is over.
    pub fn heard(&self, shard: Shard, sent_at: Timestamp) {
        self.check_for_freeze();
        let mut state = lock(&self.state);
        let Some(Connection { heartbeat, complete_until, is_down, probed_at }) = state.connection(shard) else {
            return;
        };
        let was_slow = probed_at.take().is_some_and(|at| self.clock.instant() > at + SLOWEST_PROBE);
        let (from, to) = (heartbeat.alive_at, self.clock.now());
        if (std::mem::take(is_down) || was_slow) && from < to {
            add(&mut heartbeat.outages, Outage { from, to });
        }
        (heartbeat.alive_at, *complete_until) = (to, sent_at.max(*complete_until).min(to));
    }

    /// Interactions that were made from `since` until now may have got no answer.
    pub fn unanswered_since(&self, since: Timestamp) {
        lock(&self.state).add_to_all(Outage { from: since, to: self.clock.now() });
    }

    pub fn is_saving(&self) -> bool {
        lock(&self.state).write_failed_at.is_none_or(|at| self.clock.instant() > at + UNHEALTHY_FOR)
    }

    /// The outage counts from the last time that the shard was heard.
    pub fn disconnected(&self, shard: Shard) {
        lock(&self.state).connection(shard).into_iter().for_each(|connection| connection.is_down = true);
    }

    /// Whether every shard is connected, was heard recently, and is not waiting for the answer to a probe.
    pub fn is_idle(&self) -> bool {
        let is_recent = |heartbeat: &Heartbeat| self.clock.now() <= heartbeat.alive_at + Self::PROBE_AFTER;
        lock(&self.state).connections.iter().all(|it| !it.is_down && it.probed_at.is_none() && is_recent(&it.heartbeat))
    }

    pub async fn save_heartbeats(&self) {
        self.save(self.is_saving()).await;
    }

    /// For a shutdown. `inarow health` fails from then on.
    pub(super) async fn save_last_heartbeats(&self) {
        self.save(false).await;
    }

    async fn save(&self, is_working: bool) {
        let heartbeats: Vec<_> = lock(&self.state).connections.iter().map(|it| it.heartbeat.clone()).collect();
        for heartbeat in heartbeats {
            let started_at = self.clock.now();
            let is_healthy = is_working && started_at < heartbeat.alive_at + CONNECTED_FOR;
            match self.store.save(&heartbeat, is_healthy.then(host_time)).await {
                Ok(()) => lock(&self.state).end_database_outage(self.clock.now()),
                Err(error) => {
                    self.database_failed(started_at);
                    Error::from(error).log();
                }
            }
        }
    }

    pub(super) fn check_for_freeze(&self) {
        if self.clock.was_frozen() {
            lock(&self.state).connections.iter_mut().for_each(|connection| connection.is_down = true);
        }
    }

    /// Whether the shard needs a probe: it is quiet, or something became due that it has not caught up with.
    pub(super) fn start_probe(&self, shard: Shard, last_due: Option<Timestamp>) -> bool {
        let (mut state, now) = (lock(&self.state), self.clock.now());
        let needs_probe = |it: &&mut Connection| {
            now > it.heartbeat.alive_at + Self::PROBE_AFTER || last_due.is_some_and(|at| at > it.complete_until)
        };
        state.connection(shard).filter(needs_probe).map(|it| it.probed_at.get_or_insert(self.clock.instant())).is_some()
    }

    /// For each shard, the time before which every interaction has arrived.
    pub fn complete_until(&self) -> Vec<(Shard, Timestamp)> {
        lock(&self.state).connections.iter().map(|it| (it.heartbeat.shard, it.complete_until)).collect()
    }

    /// All the outages of a shard, or `None` while it is in one.
    pub(super) fn of_connected(&self, shard: Shard) -> Option<Vec<Outage>> {
        self.check_for_freeze();
        let mut state = lock(&self.state);
        let is_saving = state.database_down_since.is_none();
        state.connection(shard).filter(|it| is_saving && !it.is_down).map(|it| it.heartbeat.outages.clone())
    }

    pub(super) fn database_failed(&self, since: Timestamp) {
        let mut state = lock(&self.state);
        state.database_down_since.get_or_insert(since);
        state.write_failed_at = Some(self.clock.instant());
    }

    pub(super) fn game_saved(&self) {
        let mut state = lock(&self.state);
        state.write_failed_at = None;
        state.end_database_outage(self.clock.now());
    }

    /// Gives the room the outages of its shard.
    ///
    /// A player can move from a DM in a game of another process. That process counts as down since its last heartbeat.
    pub(super) async fn give_back(&self, room: &mut Room, is_player_acting: bool) -> Result<Events> {
        let (guild, now) = (room.location().guild.map(|guild| guild.0), self.clock.now());
        {
            let state = lock(&self.state);
            if let Some(own) = state.connections.iter().find(|connection| connection.heartbeat.shard.serves(guild)) {
                let mut events = room.give_back(&own.heartbeat.outages);
                events
                    .extend(room.give_back(state.database_down_since.map(|from| Outage { from, to: now }).as_slice()));
                return Ok(events);
            }
        }
        let stored = if is_player_acting { self.store.all().await? } else { Vec::new() };
        let owner = stored.iter().filter(|beat| beat.shard.serves(guild)).max_by_key(|beat| beat.alive_at);
        let Some(mut owner) = owner.map(|owner| inherit(owner.shard, &stored, now)) else { return Ok(Events::new()) };
        owner.outages.push(Outage { from: owner.alive_at, to: now });
        Ok(room.give_back(&owner.outages))
    }
}

fn add(outages: &mut Vec<Outage>, new: Outage) {
    outages.retain(|outage| outage.to > new.from - KEEP_FOR);
    outages.push(new);
    outages.sort_unstable();
    outages.dedup_by(|later, earlier| {
        let overlaps = later.from <= earlier.to;
        if overlaps {
            earlier.to = earlier.to.max(later.to);
        }
        overlaps
    });
}

/// The shard's own stored heartbeat. After the shard count has changed, the worst of all the old shards.
fn inherit(shard: Shard, stored: &[Heartbeat], now: Timestamp) -> Heartbeat {
    let candidates = || stored.iter().filter(|beat| beat.shard == shard || beat.shard.count != shard.count);
    let last_count = candidates().max_by_key(|beat| beat.alive_at).map(|beat| beat.shard.count);
    let last = || candidates().filter(|beat| Some(beat.shard.count) == last_count);
    let mut outages: Vec<Outage> = last().flat_map(|beat| beat.outages.iter().copied()).collect();
    outages.sort_unstable();
    outages.dedup();
    Heartbeat { shard, alive_at: last().map(|beat| beat.alive_at).min().unwrap_or(now), outages }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outages_that_overlap_are_kept_as_one() {
        let outage = |(from, to)| Outage { from: Timestamp(from), to: Timestamp(to) };
        let mut outages = Vec::new();
        for new in [(10, 20), (40, 50), (15, 30), (12, 14)] {
            add(&mut outages, outage(new));
        }
        assert_eq!(outages, [(10, 30), (40, 50)].map(outage));
    }

    #[test]
    fn a_new_shard_count_inherits_from_the_last_layout_and_a_known_one_from_itself() {
        let beat =
            |id, count, at| Heartbeat { shard: Shard { id, count }, alive_at: Timestamp(at), outages: Vec::new() };
        let stored = [beat(0, 1, 10), beat(0, 2, 30), beat(1, 2, 20)];
        let alive_at = |id, count| inherit(Shard { id, count }, &stored, Timestamp(99)).alive_at.0;
        assert_eq!([alive_at(0, 2), alive_at(1, 2), alive_at(2, 3), alive_at(0, 1)], [30, 20, 20, 20]);
    }
}
