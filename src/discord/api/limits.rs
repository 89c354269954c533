//! Discord's rate limits, applied on our side so that a 429 stays rare. The time is always an argument.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use governor::clock::{Clock as _, FakeRelativeClock};
use governor::middleware::NoOpMiddleware;
use governor::nanos::Nanos;
use governor::state::{InMemoryState, NotKeyed};
use governor::{Quota, RateLimiter};

use crate::shard::Shards;

/// Discord allows a bot 50 calls in any second. That is a burst of 10, and 40 more at this spacing.
const GLOBAL_BURST: u32 = 10;
const GLOBAL_SPACING: Duration = Duration::from_millis(25);
/// Assumed for a bucket until Discord's headers give its real limit.
const ASSUMED: LimitHeaders = LimitHeaders { limit: 5, remaining: 5, resets_in: Duration::from_secs(1) };
const LONGEST_QUEUE: Duration = Duration::from_mins(5);
const CLEAN_UP_EVERY: Duration = Duration::from_secs(10);

/// Names one of Discord's per-route limits: one kind of call in one channel, or all calls with one token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BucketKey(u64);

impl BucketKey {
    pub fn of(name: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// What authorises a call. This decides which limits apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CallKind {
    /// An interaction's first answer. It has no limit.
    Callback,
    /// A later call with an interaction's token. The global limit does not apply.
    Token(BucketKey),
    Bot(BucketKey),
}

impl CallKind {
    fn bucket(self) -> Option<BucketKey> {
        match self {
            Self::Callback => None,
            Self::Token(key) | Self::Bot(key) => Some(key),
        }
    }
}

/// What the headers of a response say about its bucket.
#[derive(Debug, Clone, Copy)]
pub struct LimitHeaders {
    pub limit: u32,
    pub remaining: u32,
    pub resets_in: Duration,
}

pub struct Limits {
    global: GlobalLimit,
    buckets: HashMap<BucketKey, Bucket>,
    cleaned_at: Instant,
}

struct GlobalLimit {
    /// Its clock is moved by hand, to the time that each caller passes in.
    limiter: RateLimiter<NotKeyed, InMemoryState, FakeRelativeClock, NoOpMiddleware<Nanos>>,
    limiter_time: Instant,
    spacing: Duration,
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

/// Gives each refused caller its own time to come back, so that they do not all return together.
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
        Self { global: GlobalLimit::new(Shards::all(1), now), buckets: HashMap::new(), cleaned_at: now }
    }

    /// Keeps to these shards' part of the global limit, so that processes need not talk to each other.
    pub fn share_with(&mut self, shards: Shards) {
        self.global = GlobalLimit::new(shards, self.global.limiter_time);
    }

    /// Counts a call, or says how long it is until one may be made.
    pub fn admit(&mut self, kind: CallKind, now: Instant) -> Result<(), Duration> {
        let Some(key) = kind.bucket() else { return Ok(()) };
        self.clean_up(now);
        let bucket = self.buckets.entry(key).or_insert_with(|| Bucket::new(now));
        if bucket.resets_at <= now {
            (bucket.used, bucket.resets_at) = (0, now + bucket.period);
        }
        if bucket.is_full() {
            return Err(bucket.resets_at - now);
        }
        if let CallKind::Bot(_) = kind {
            self.global.admit(now)?;
        }
        bucket.used += 1;
        Ok(())
    }

    /// Makes a refused caller's `wait` longer, so that it returns after the callers that were refused before it.
    pub fn join_queue(&mut self, kind: CallKind, wait: Duration, now: Instant) -> Duration {
        let bucket = kind.bucket().and_then(|key| self.buckets.get_mut(&key));
        match (bucket.filter(|bucket| bucket.is_full()), kind) {
            (Some(bucket), _) => bucket.queue.join(now + wait, bucket.period / bucket.limit) - now,
            (None, CallKind::Bot(_)) => self.global.queue.join(now + wait, self.global.spacing) - now,
            (None, _) => wait,
        }
    }

    pub fn update(&mut self, kind: CallKind, headers: Option<LimitHeaders>, now: Instant) {
        let Some(key) = kind.bucket() else { return };
        let Some(headers) = headers else {
            // A route without headers has no limit of its own, unless a 429 has just closed it.
            if self.buckets.get(&key).is_some_and(|bucket| bucket.resets_at <= now + ASSUMED.resets_in) {
                self.buckets.remove(&key);
            }
            return;
        };
        let bucket = self.buckets.entry(key).or_insert_with(|| Bucket::new(now));
        bucket.limit = headers.limit.max(1);
        bucket.period = bucket.period.max(headers.resets_in);
        // Our own count can be higher, because it includes calls that are still in flight.
        bucket.used = bucket.used.max(bucket.limit.saturating_sub(headers.remaining));
        bucket.resets_at = now + headers.resets_in;
    }

    pub fn pause_bucket(&mut self, kind: CallKind, until: Instant) {
        if let Some(key) = kind.bucket() {
            let bucket = self.buckets.entry(key).or_insert_with(|| Bucket::new(until));
            (bucket.used, bucket.resets_at) = (bucket.limit, until);
        }
    }

    pub fn pause_all(&mut self, until: Instant) {
        self.global.paused_until = self.global.paused_until.max(until);
    }

    fn clean_up(&mut self, now: Instant) {
        if now >= self.cleaned_at + CLEAN_UP_EVERY {
            self.buckets.retain(|_, bucket| bucket.resets_at.max(bucket.queue.ends_at) > now);
            self.cleaned_at = now;
        }
    }
}

impl GlobalLimit {
    fn new(shards: Shards, now: Instant) -> Self {
        let own = shards.last - shards.first + 1;
        let spacing = GLOBAL_SPACING * shards.count / own;
        let burst = NonZeroU32::new(GLOBAL_BURST.saturating_mul(own) / shards.count).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::with_period(spacing).expect("the spacing is not zero").allow_burst(burst);
        let limiter = RateLimiter::direct_with_clock(quota, FakeRelativeClock::default());
        Self { limiter, limiter_time: now, spacing, paused_until: now, queue: Queue { ends_at: now } }
    }

    fn admit(&mut self, now: Instant) -> Result<(), Duration> {
        if self.paused_until > now {
            return Err(self.paused_until - now);
        }
        let clock = self.limiter.clock();
        clock.advance(now.saturating_duration_since(self.limiter_time));
        self.limiter_time = self.limiter_time.max(now);
        self.limiter.check().map_err(|refusal| refusal.wait_time_from(clock.now()))
    }
}

impl Bucket {
    fn new(now: Instant) -> Self {
        Self { limit: ASSUMED.limit, period: ASSUMED.resets_in, used: 0, resets_at: now, queue: Queue { ends_at: now } }
    }

    fn is_full(&self) -> bool {
        self.used >= self.limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const CHANNEL: CallKind = CallKind::Bot(BucketKey(0));

    /// How many calls, each in a bucket of its own, get through when one is tried every millisecond.
    fn admitted_in(seconds: u64, shards: Shards, kind: fn(BucketKey) -> CallKind) -> usize {
        let start = Instant::now();
        let mut limits = Limits::new(start);
        limits.share_with(shards);
        (0..seconds * 1000)
            .filter(|&ms| limits.admit(kind(BucketKey(ms)), start + Duration::from_millis(ms)).is_ok())
            .count()
    }

    #[test]
    fn each_process_keeps_to_its_share_of_the_global_limit() {
        assert_eq!(admitted_in(1, Shards::all(4), CallKind::Bot), 49);
        assert_eq!(admitted_in(1, Shards { first: 2, last: 3, count: 4 }, CallKind::Bot), 24);
        assert_eq!(admitted_in(10, Shards { first: 7, last: 7, count: 100 }, CallKind::Bot), 4);
    }

    #[test]
    fn calls_with_a_token_are_outside_the_global_limit_and_its_queue() {
        assert_eq!(admitted_in(1, Shards::all(1), CallKind::Token), 1000);
        let now = Instant::now();
        let mut limits = Limits::new(now);
        assert!((0..1000).all(|key| limits.join_queue(CallKind::Token(BucketKey(key)), SECOND, now) == SECOND));
    }

    #[test]
    fn a_full_bucket_waits_for_its_reset_and_delays_no_other() {
        let now = Instant::now();
        let mut limits = Limits::new(now);
        limits.update(CHANNEL, Some(LimitHeaders { limit: 5, remaining: 1, resets_in: 4 * SECOND }), now);
        assert_eq!(limits.admit(CHANNEL, now), Ok(()));
        assert_eq!(limits.admit(CHANNEL, now + SECOND), Err(3 * SECOND));
        assert_eq!(limits.admit(CallKind::Bot(BucketKey(1)), now + SECOND), Ok(()));
        assert_eq!(limits.admit(CHANNEL, now + 4 * SECOND), Ok(()));
    }

    #[test]
    fn a_global_429_pauses_the_bot_but_not_its_answers() {
        let now = Instant::now();
        let mut limits = Limits::new(now);
        limits.pause_all(now + 2 * SECOND);
        assert_eq!(limits.admit(CHANNEL, now), Err(2 * SECOND));
        assert_eq!(limits.admit(CallKind::Callback, now), Ok(()));
        assert_eq!(limits.admit(CallKind::Token(BucketKey(1)), now), Ok(()));
    }

    #[test]
    fn callers_that_come_back_when_told_all_get_through() {
        let crowds: [fn(u64) -> CallKind; 2] = [|_| CHANNEL, |caller| CallKind::Bot(BucketKey(caller))];
        for kind in crowds {
            let now = Instant::now();
            let mut limits = Limits::new(now);
            let turn =
                |kind| Some((kind, limits.admit(kind, now).err().map(|wait| limits.join_queue(kind, wait, now))?));
            let refused: Vec<_> = (0..1000).map(kind).filter_map(turn).collect();
            assert!(refused.len() >= 950);
            for (kind, wait) in refused {
                assert_eq!(limits.admit(kind, now + wait), Ok(()));
            }
        }
    }

    #[test]
    fn old_buckets_are_forgotten() {
        let start = Instant::now();
        let mut limits = Limits::new(start);
        for second in 0..10_000 {
            limits.admit(CallKind::Token(BucketKey(second.into())), start + second * SECOND).unwrap();
        }
        assert!(limits.buckets.len() <= 11);
    }
}
