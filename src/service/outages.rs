//! The periods in which players could not reach the bot. That time is given back to their clocks.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{Error, Result};
use crate::clock::Clock;
use crate::game::{Outage, Timestamp};
use crate::mutex::lock;
use crate::room::{Events, Room};
use crate::shard::{Shard, Shards};
use crate::store::{Heartbeat, HeartbeatStore};

/// If a probe takes longer than this, the connection was down.
const SLOWEST_PROBE: Duration = Duration::from_secs(2);
/// Longer than any time control. A room takes its outages at its deadline at the latest.
const KEEP_FOR: Duration = Duration::from_hours(7 * 24);

struct Connection {
    heartbeat: Heartbeat,
    is_down: bool,
    probed_at: Option<Instant>,
}

struct State {
    connections: Vec<Connection>,
    /// Set while the database refuses to save moves.
    database_down_since: Option<Timestamp>,
}

impl State {
    fn connection(&mut self, shard: Shard) -> Option<&mut Connection> {
        self.connections.iter_mut().find(|connection| connection.heartbeat.shard == shard)
    }
}

pub struct Outages {
    state: Mutex<State>,
    store: HeartbeatStore,
    clock: Clock,
}

impl Outages {
    /// A quiet connection is probed after this time. So an outage can seem to start this much too early.
    pub const PROBE_AFTER: Duration = Duration::from_secs(10);

    pub(super) async fn load(store: HeartbeatStore, shards: Shards, clock: Clock) -> Result<Self> {
        let stored = store.all().await?;
        let connection =
            |shard| Connection { heartbeat: inherit(shard, &stored, clock.now()), is_down: true, probed_at: None };
        let state = State { connections: shards.iter().map(connection).collect(), database_down_since: None };
        Ok(Self { state: Mutex::new(state), store, clock })
    }

    /// Something arrived on the shard. If it had an outage, that is over.
    pub fn heard(&self, shard: Shard) {
        self.check_for_freeze();
        let mut state = lock(&self.state);
        let Some(Connection { heartbeat, is_down, probed_at }) = state.connection(shard) else { return };
        let was_slow = probed_at.take().is_some_and(|at| self.clock.instant() > at + SLOWEST_PROBE);
        let (from, to) = (heartbeat.alive_at, self.clock.now());
        if (std::mem::take(is_down) || was_slow) && from < to {
            add(&mut heartbeat.outages, Outage { from, to });
        }
        heartbeat.alive_at = to;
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
        let heartbeats: Vec<_> = lock(&self.state).connections.iter().map(|it| it.heartbeat.clone()).collect();
        for heartbeat in heartbeats {
            let started_at = self.clock.now();
            match self.store.save(&heartbeat).await {
                Ok(()) => self.database_works(),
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

    /// False if the shard has been heard since `heard_at`, so that no probe is needed.
    pub(super) fn start_probe(&self, shard: Shard, heard_at: Timestamp) -> bool {
        let mut state = lock(&self.state);
        let connection = state.connection(shard).filter(|connection| connection.heartbeat.alive_at == heard_at);
        connection.map(|connection| connection.probed_at.get_or_insert(self.clock.instant())).is_some()
    }

    pub fn last_heard(&self) -> Vec<(Shard, Timestamp)> {
        lock(&self.state).connections.iter().map(|it| (it.heartbeat.shard, it.heartbeat.alive_at)).collect()
    }

    pub(super) fn database_failed(&self, since: Timestamp) {
        lock(&self.state).database_down_since.get_or_insert(since);
    }

    pub(super) fn database_works(&self) {
        let mut state = lock(&self.state);
        if let Some(from) = state.database_down_since.take() {
            for connection in &mut state.connections {
                add(&mut connection.heartbeat.outages, Outage { from, to: self.clock.now() });
            }
        }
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
    fn a_new_shard_count_inherits_from_the_last_layout_and_a_known_one_from_itself() {
        let beat =
            |id, count, at| Heartbeat { shard: Shard { id, count }, alive_at: Timestamp(at), outages: Vec::new() };
        let stored = [beat(0, 1, 10), beat(0, 2, 30), beat(1, 2, 20)];
        let alive_at = |id, count| inherit(Shard { id, count }, &stored, Timestamp(99)).alive_at.0;
        assert_eq!([alive_at(0, 2), alive_at(1, 2), alive_at(2, 3), alive_at(0, 1)], [30, 20, 20, 20]);
    }
}
