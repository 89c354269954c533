//! Discord's rate limits, kept on our side so that a 429 stays rare. Time is an argument.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use crate::shard::Shards;

/// Discord allows 50 a second. The tenth on top absorbs requests that bunch up on the way.
const GLOBAL_CALLS: u32 = 50;
const GLOBAL_PERIOD: Duration = Duration::from_millis(1100);
/// Assumed of a route until Discord's headers say better.
const USUAL: Allowance = Allowance { limit: 5, remaining: 5, resets_in: Duration::from_secs(1) };
const LONGEST_QUEUE: Duration = Duration::from_mins(5);
const TIDY_EVERY: Duration = Duration::from_secs(10);

/// One of Discord's per-route limits: a kind of call on one channel or one token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Route(pub u64);

/// Whose limits a call counts against.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// An interaction's first answer, which has no limit.
    Callback,
    /// A call on an interaction's token, which the global limit leaves out.
    Token(Route),
    Bot(Route),
}

impl Scope {
    fn route(self) -> Option<Route> {
        match self {
            Self::Callback => None,
            Self::Token(route) | Self::Bot(route) => Some(route),
        }
    }
}

/// What a response's headers say of its route.
#[derive(Debug, Clone, Copy)]
pub struct Allowance {
    pub limit: u32,
    pub remaining: u32,
    pub resets_in: Duration,
}

pub struct Limits {
    global: Global,
    routes: HashMap<Route, Bucket>,
    tidied_at: Instant,
}

struct Global {
    calls: usize,
    period: Duration,
    /// When each of the latest calls stops counting, oldest first.
    expiries: VecDeque<Instant>,
    paused_until: Instant,
    queue: Queue,
}

struct Bucket {
    limit: u32,
    period: Duration,
    used: u32,
    resets_at: Instant,
    queue: Queue,
}

/// Gives each caller that is turned away its own time to come back, so that they do not all wake together.
struct Queue {
    ends_at: Instant,
}

impl Queue {
    fn join(&mut self, opens_at: Instant, spacing: Duration) -> Instant {
        let turn = self.ends_at.clamp(opens_at, opens_at + LONGEST_QUEUE);
        // A little wider than the limit needs, which leaves room for calls that do not queue.
        self.ends_at = turn + spacing.mul_f32(1.2);
        turn
    }
}

impl Limits {
    pub fn new(now: Instant) -> Self {
        let global = Global {
            calls: GLOBAL_CALLS as usize,
            period: GLOBAL_PERIOD,
            expiries: VecDeque::new(),
            paused_until: now,
            queue: Queue { ends_at: now },
        };
        Self { global, routes: HashMap::new(), tidied_at: now }
    }

    /// Keeps to these shards' part of the global limit, so that processes need not confer.
    pub fn share_with(&mut self, shards: Shards) {
        let share = GLOBAL_CALLS.saturating_mul(shards.last - shards.first + 1);
        let calls = (share / shards.count).max(1);
        self.global.calls = calls as usize;
        self.global.period = GLOBAL_PERIOD * calls * shards.count / share;
    }

    /// Counts a call, or says how long it is until one may be made.
    pub fn admit(&mut self, scope: Scope, now: Instant) -> Result<(), Duration> {
        let Some(route) = scope.route() else { return Ok(()) };
        self.tidy(now);
        let bucket = self.routes.entry(route).or_insert_with(|| Bucket::new(now));
        if bucket.resets_at <= now {
            (bucket.used, bucket.resets_at) = (0, now + bucket.period);
        }
        if bucket.is_spent() {
            return Err(bucket.resets_at - now);
        }
        if let Scope::Bot(_) = scope {
            self.global.admit(now)?;
        }
        bucket.used += 1;
        Ok(())
    }

    /// How long a caller that was turned away should wait, behind the others that were.
    pub fn queue(&mut self, scope: Scope, wait: Duration, now: Instant) -> Duration {
        let bucket = scope.route().and_then(|route| self.routes.get_mut(&route));
        let turn = match bucket.filter(|bucket| bucket.is_spent()) {
            Some(bucket) => bucket.queue.join(now + wait, bucket.period / bucket.limit),
            None => self.global.queue.join(now + wait, self.global.spacing()),
        };
        turn - now
    }

    pub fn learn(&mut self, scope: Scope, allowance: Option<Allowance>, now: Instant) {
        let Some(route) = scope.route() else { return };
        let Some(allowance) = allowance else {
            // A route without headers has no limit of its own, unless a 429 has just closed it.
            if self.routes.get(&route).is_some_and(|bucket| bucket.resets_at <= now + USUAL.resets_in) {
                self.routes.remove(&route);
            }
            return;
        };
        let bucket = self.routes.entry(route).or_insert_with(|| Bucket::new(now));
        bucket.limit = allowance.limit.max(1);
        bucket.period = bucket.period.max(allowance.resets_in);
        // Our own count includes calls that are still on their way.
        bucket.used = bucket.used.max(bucket.limit.saturating_sub(allowance.remaining));
        bucket.resets_at = now + allowance.resets_in;
    }

    pub fn pause_route(&mut self, scope: Scope, until: Instant) {
        if let Some(route) = scope.route() {
            let bucket = self.routes.entry(route).or_insert_with(|| Bucket::new(until));
            (bucket.used, bucket.resets_at) = (bucket.limit, until);
        }
    }

    pub fn pause_all(&mut self, until: Instant) {
        self.global.paused_until = self.global.paused_until.max(until);
    }

    fn tidy(&mut self, now: Instant) {
        if now >= self.tidied_at + TIDY_EVERY {
            self.routes.retain(|_, bucket| bucket.resets_at.max(bucket.queue.ends_at) > now);
            self.tidied_at = now;
        }
    }
}

impl Global {
    fn admit(&mut self, now: Instant) -> Result<(), Duration> {
        while self.expiries.pop_front_if(|expiry| *expiry <= now).is_some() {}
        let oldest = self.expiries.front().filter(|_| self.expiries.len() >= self.calls);
        let opens_at = oldest.map_or(now, |&expiry| expiry).max(self.paused_until);
        if opens_at > now {
            return Err(opens_at - now);
        }
        self.expiries.push_back(now + self.period);
        Ok(())
    }

    fn spacing(&self) -> Duration {
        self.period / u32::try_from(self.calls).unwrap_or(GLOBAL_CALLS)
    }
}

impl Bucket {
    fn new(now: Instant) -> Self {
        Self { limit: USUAL.limit, period: USUAL.resets_in, used: 0, resets_at: now, queue: Queue { ends_at: now } }
    }

    fn is_spent(&self) -> bool {
        self.used >= self.limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const CHANNEL: Scope = Scope::Bot(Route(0));

    /// How many calls, each on a route of its own, get through when one is tried every millisecond.
    fn admitted_in(seconds: u64, shards: Shards, scope: fn(Route) -> Scope) -> usize {
        let start = Instant::now();
        let mut limits = Limits::new(start);
        limits.share_with(shards);
        (0..seconds * 1000)
            .filter(|&ms| limits.admit(scope(Route(ms)), start + Duration::from_millis(ms)).is_ok())
            .count()
    }

    #[test]
    fn each_process_keeps_to_its_share_of_the_global_limit() {
        assert_eq!(admitted_in(1, Shards::all(4), Scope::Bot), 50);
        assert_eq!(admitted_in(1, Shards { first: 2, last: 3, count: 4 }, Scope::Bot), 25);
        assert_eq!(admitted_in(10, Shards { first: 7, last: 7, count: 100 }, Scope::Bot), 5);
    }

    #[test]
    fn calls_on_a_token_are_outside_the_global_limit() {
        assert_eq!(admitted_in(1, Shards::all(1), Scope::Token), 1000);
    }

    #[test]
    fn a_spent_route_waits_for_its_reset_and_holds_up_no_other() {
        let now = Instant::now();
        let mut limits = Limits::new(now);
        limits.learn(CHANNEL, Some(Allowance { limit: 5, remaining: 1, resets_in: 4 * SECOND }), now);
        assert_eq!(limits.admit(CHANNEL, now), Ok(()));
        assert_eq!(limits.admit(CHANNEL, now + SECOND), Err(3 * SECOND));
        assert_eq!(limits.admit(Scope::Bot(Route(1)), now + SECOND), Ok(()));
        assert_eq!(limits.admit(CHANNEL, now + 4 * SECOND), Ok(()));
    }

    #[test]
    fn a_global_429_pauses_the_bot_but_not_its_answers() {
        let now = Instant::now();
        let mut limits = Limits::new(now);
        limits.pause_all(now + 2 * SECOND);
        assert_eq!(limits.admit(CHANNEL, now), Err(2 * SECOND));
        assert_eq!(limits.admit(Scope::Callback, now), Ok(()));
        assert_eq!(limits.admit(Scope::Token(Route(1)), now), Ok(()));
    }

    #[test]
    fn callers_that_come_back_when_told_all_get_through() {
        let crowds: [fn(u64) -> Scope; 2] = [|_| CHANNEL, |caller| Scope::Bot(Route(caller))];
        for scope in crowds {
            let now = Instant::now();
            let mut limits = Limits::new(now);
            let turn =
                |scope| Some((scope, limits.admit(scope, now).err().map(|wait| limits.queue(scope, wait, now))?));
            let turned_away: Vec<_> = (0..1000).map(scope).filter_map(turn).collect();
            assert!(turned_away.len() >= 950);
            for (scope, wait) in turned_away {
                assert_eq!(limits.admit(scope, now + wait), Ok(()));
            }
        }
    }

    #[test]
    fn old_routes_are_forgotten() {
        let start = Instant::now();
        let mut limits = Limits::new(start);
        for second in 0..10_000 {
            limits.admit(Scope::Token(Route(second.into())), start + second * SECOND).unwrap();
        }
        assert!(limits.routes.len() <= 11);
    }
}
