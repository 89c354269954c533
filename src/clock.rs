//! The bot's only source of time. Tests supply a clock that moves only when they move it.
//!
//! The time of day is Discord's. It is read from the host once, then runs steadily, and is corrected by the date in
//! Discord's responses. So a host clock that is wrong or jumps changes no timer.

use std::ops::{Deref, RangeInclusive};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use futures::FutureExt;
use futures::future::BoxFuture;

use crate::game::Timestamp;
use crate::mutex::lock;

pub trait TimeSource: Send + Sync {
    /// The time of day.
    fn now(&self) -> Timestamp;

    /// Moves [`Self::now`] as little as is needed to bring it into `known`.
    fn correct(&self, _known: RangeInclusive<Timestamp>) {}

    /// A time that never goes back, for rate limits and timeouts.
    fn instant(&self) -> Instant;

    /// Waits because of a rule, such as a rate limit. The whole `duration` passes.
    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()>;

    /// Waits between two tries, or between two looks for new work. It is harmless if this ends early.
    fn pause(&self, duration: Duration) -> BoxFuture<'static, ()> {
        self.sleep(duration)
    }

    /// Waits for the next run of a job that must keep to its period.
    fn wait(&self, period: Duration) -> BoxFuture<'static, ()> {
        self.sleep(period)
    }

    /// Ends when it is time to stop waiting for something else. Use it through [`Clock::timeout`].
    fn deadline(&self, limit: Duration) -> BoxFuture<'static, ()> {
        self.sleep(limit)
    }

    /// The value to use for a time limit that a library or the database measures by itself.
    fn external_limit(&self, limit: Duration) -> Duration {
        limit
    }

    /// Whether the process was frozen since the last call. Call it several times a second.
    fn was_frozen(&self) -> bool;
}

#[derive(Clone)]
pub struct Clock(Arc<dyn TimeSource>);

impl Clock {
    pub fn new(source: Arc<dyn TimeSource>) -> Self {
        Self(source)
    }

    pub fn system() -> Self {
        let now = host_time();
        let state = Mutex::new(SystemClockState { set_to: now, set_at: Instant::now(), last_checked: now });
        Self::new(Arc::new(SystemClock(state)))
    }

    /// `None` if `work` takes longer than `limit`.
    pub async fn timeout<T>(&self, limit: Duration, work: impl Future<Output = T>) -> Option<T> {
        let deadline = self.deadline(limit);
        tokio::select! {
            biased;
            output = work => Some(output),
            () = deadline => None,
        }
    }
}

impl Deref for Clock {
    type Target = dyn TimeSource;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// What the host's own clock says, for comparing with another process on the host.
pub fn host_time() -> Timestamp {
    SystemTime::now().into()
}

struct SystemClock(Mutex<SystemClockState>);

struct SystemClockState {
    set_to: Timestamp,
    set_at: Instant,
    last_checked: Timestamp,
}

impl SystemClockState {
    fn now(&self) -> Timestamp {
        self.set_to + self.set_at.elapsed()
    }
}

impl TimeSource for SystemClock {
    fn now(&self) -> Timestamp {
        lock(&self.0).now()
    }

    fn correct(&self, known: RangeInclusive<Timestamp>) {
        let mut state = lock(&self.0);
        let now = state.now();
        if !known.contains(&now) {
            (state.set_to, state.set_at) = (now.max(*known.start()).min(*known.end()), Instant::now());
        }
    }

    fn instant(&self) -> Instant {
        Instant::now()
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        tokio::time::sleep(duration).boxed()
    }

    /// A large correction counts too. It is how a computer that has slept finds out.
    fn was_frozen(&self) -> bool {
        const LONGEST_GAP: Duration = Duration::from_secs(2);
        let mut state = lock(&self.0);
        let now = state.now();
        now.since(std::mem::replace(&mut state.last_checked, now)) > LONGEST_GAP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_hours(1);

    #[test]
    fn a_correction_goes_only_as_far_as_needed_and_a_jump_forward_counts_as_a_freeze() {
        let clock = Clock::system();
        let start = clock.now();
        for (known, earliest) in [
            (start - HOUR..=start + HOUR, start),
            (start - 9 * HOUR..=start - 5 * HOUR, start - 5 * HOUR),
            (start + 5 * HOUR..=start + 9 * HOUR, start + 5 * HOUR),
        ] {
            clock.correct(known);
            assert!((earliest..earliest + HOUR / 2).contains(&clock.now()));
        }
        assert!(clock.was_frozen());
    }
}
