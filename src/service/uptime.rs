//! When players could reach the bot, and so which stretches of time their clocks are owed.

use std::borrow::Cow;
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use super::{Clock, lock};
use crate::game::{Outage, Timestamp};
use crate::room::GuildId;
use crate::shard::{Shard, Shards};
use crate::store::Heartbeat;

/// A process that stands still for this long, or a line that leaves a probe unanswered, was out.
const SILENCE: Duration = Duration::from_secs(2);
/// Longer than any clock, each of which takes what it is owed when its deadline comes.
const OUTAGES_KEPT: Duration = Duration::from_hours(7 * 24);

struct Line {
    /// `alive_at` is the last moment at which anything was heard from Discord.
    record: Heartbeat,
    is_cut: bool,
    probed_at: Option<SystemTime>,
}

struct State {
    lines: Vec<Line>,
    /// The system's own time, which unlike a monotonic clock goes on while a host sleeps.
    pulse: SystemTime,
    /// Since when the database has been refusing writes, and so moves.
    store_down_since: Option<Timestamp>,
}

impl State {
    fn beat(&mut self, now: SystemTime) {
        if now.duration_since(self.pulse).is_ok_and(|gap| gap > SILENCE) {
            self.lines.iter_mut().for_each(|line| line.is_cut = true);
        }
        self.pulse = now;
    }

    fn line(&mut self, shard: Shard) -> Option<&mut Line> {
        self.lines.iter_mut().find(|line| line.record.shard == shard)
    }
}

pub struct Uptime {
    state: Mutex<State>,
    clock: Clock,
}

impl Uptime {
    pub(super) fn new(shards: Shards, stored: &[Heartbeat], clock: Clock) -> Self {
        let line = |shard| Line { record: inherit(shard, stored, clock.now()), is_cut: true, probed_at: None };
        let state =
            State { lines: shards.iter().map(line).collect(), pulse: SystemTime::now(), store_down_since: None };
        Self { state: Mutex::new(state), clock }
    }

    /// Must be called several times a second: a gap means that the process was frozen.
    pub fn pulse(&self) {
        lock(&self.state).beat(SystemTime::now());
    }

    /// Anything arrived on the shard, which ends its outage if it had one.
    pub fn heard(&self, shard: Shard) {
        let mut state = lock(&self.state);
        state.beat(SystemTime::now());
        let Some(Line { record, is_cut, probed_at }) = state.line(shard) else { return };
        let was_slow = probed_at.take().is_some_and(|at| at.elapsed().is_ok_and(|wait| wait > SILENCE));
        let (from, to) = (record.alive_at, self.clock.now());
        if (std::mem::take(is_cut) || was_slow) && from < to {
            add(&mut record.outages, Outage { from, to });
        }
        record.alive_at = to;
    }

    /// Nothing that players did since the shard was last heard can be assumed to have arrived.
    pub fn cut(&self, shard: Shard) {
        if let Some(line) = lock(&self.state).line(shard) {
            line.is_cut = true;
        }
    }

    pub(super) fn store_failed(&self, attempted_at: Timestamp) {
        lock(&self.state).store_down_since.get_or_insert(attempted_at);
    }

    pub(super) fn store_works(&self) {
        let mut state = lock(&self.state);
        if let Some(from) = state.store_down_since.take() {
            for line in &mut state.lines {
                add(&mut line.record.outages, Outage { from, to: self.clock.now() });
            }
        }
    }

    pub(super) fn probing(&self, shard: Shard) {
        if let Some(line) = lock(&self.state).line(shard) {
            line.probed_at.get_or_insert_with(SystemTime::now);
        }
    }

    pub(super) fn records(&self) -> Vec<Heartbeat> {
        lock(&self.state).lines.iter().map(|line| line.record.clone()).collect()
    }

    /// Each of this process's shards, with the last moment at which it was heard.
    pub(super) fn last_heard(&self) -> Vec<(Shard, Timestamp)> {
        lock(&self.state).lines.iter().map(|line| (line.record.shard, line.record.alive_at)).collect()
    }

    /// Runs `credit` on the outages of the server's shard. `None` if another process has that shard.
    pub(super) fn with_outages(&self, guild: Option<GuildId>, credit: impl FnOnce(&[Outage])) -> Option<()> {
        let state = lock(&self.state);
        let line = state.lines.iter().find(|line| line.record.shard.serves(guild.map(|guild| guild.0)))?;
        let mut outages = Cow::from(&line.record.outages);
        if let Some(from) = state.store_down_since {
            add(outages.to_mut(), Outage { from, to: self.clock.now() });
        }
        credit(&outages);
        Some(())
    }
}

fn add(outages: &mut Vec<Outage>, new: Outage) {
    outages.retain(|outage| outage.to > new.from - OUTAGES_KEPT);
    outages.push(new);
    outages.sort_unstable();
}

/// What `shard` owes: its own record, or after a change of shard count the worst of the layout before.
pub(super) fn inherit(shard: Shard, stored: &[Heartbeat], now: Timestamp) -> Heartbeat {
    let forebears = || stored.iter().filter(|beat| beat.shard == shard || beat.shard.count != shard.count);
    let last_count = forebears().max_by_key(|beat| beat.alive_at).map(|beat| beat.shard.count);
    let last = || forebears().filter(|beat| Some(beat.shard.count) == last_count);
    let mut outages: Vec<Outage> = last().flat_map(|beat| beat.outages.iter().copied()).collect();
    outages.sort_unstable();
    outages.dedup();
    Heartbeat {
        shard,
        alive_at: last().map(|beat| beat.alive_at).min().unwrap_or(now),
        shown_until: last().map(|beat| beat.shown_until).min().unwrap_or(now),
        outages,
    }
}
