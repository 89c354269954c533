//! A clock that advances only when a test moves it, so that results do not depend on the machine's speed.

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use futures::FutureExt;
use futures::future::BoxFuture;
use inarow::clock::{Clock, TimeSource};
use inarow::game::Timestamp;
use tokio::sync::oneshot;

use super::PATIENCE;

/// Monday 4 January 2027, 12:00 UTC.
const START: Timestamp = Timestamp(1_799_064_000_000);
/// The real length of every pause. A pause does not move the clock.
const PAUSE: Duration = Duration::from_millis(5);

pub struct TestClock {
    started: Instant,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    elapsed: Duration,
    timers: Vec<Timer>,
    was_frozen: bool,
    external_limit: Option<Duration>,
}

#[derive(PartialEq, Eq)]
enum Kind {
    Sleep,
    Deadline,
    Period,
}

struct Timer {
    ends_at: Duration,
    kind: Kind,
    /// Dropping this sender wakes the waiting task.
    waiter: oneshot::Sender<()>,
}

impl TestClock {
    pub fn new() -> Arc<Self> {
        Arc::new(Self { started: Instant::now(), state: Mutex::default() })
    }

    /// This clock, as the `Clock` type that the bot uses.
    pub fn handle(self: &Arc<Self>) -> Clock {
        Clock::new(self.clone())
    }

    pub fn advance(&self, time: Duration) {
        let mut state = self.state();
        state.elapsed += time;
        let now = state.elapsed;
        state.timers.retain(|timer| timer.ends_at > now);
    }

    /// Advances the clock as if the bot's process had been frozen for `time`.
    pub fn freeze(&self, time: Duration) {
        self.state().was_frozen = true;
        self.advance(time);
    }

    /// The time until the bot's next sleep ends, or `None` if it is not sleeping. Timeouts do not count.
    pub fn next_wake(&self) -> Option<Duration> {
        let state = self.state();
        let sleeps = state.timers.iter().filter(|timer| timer.kind == Kind::Sleep && !timer.waiter.is_closed());
        sleeps.map(|timer| timer.ends_at.saturating_sub(state.elapsed)).min()
    }

    /// Whether the bot is waiting for something that will time out after exactly this long.
    pub fn has_deadline_in(&self, time: Duration) -> bool {
        let state = self.state();
        let mut deadlines = state.timers.iter().filter(|timer| timer.kind == Kind::Deadline);
        deadlines.any(|timer| timer.ends_at == state.elapsed + time && !timer.waiter.is_closed())
    }

    /// Sets how long the database waits for a lock. It affects only a bot that starts after this call.
    pub fn set_external_limit(&self, limit: Duration) {
        self.state().external_limit = Some(limit);
    }

    fn timer(&self, length: Duration, kind: Kind) -> BoxFuture<'static, ()> {
        let (waiter, ended) = oneshot::channel();
        let mut state = self.state();
        state.timers.retain(|timer| !timer.waiter.is_closed());
        if !length.is_zero() {
            let ends_at = state.elapsed + length;
            state.timers.push(Timer { ends_at, kind, waiter });
        }
        ended.map(drop).boxed()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl TimeSource for TestClock {
    fn now(&self) -> Timestamp {
        START + self.state().elapsed
    }

    fn instant(&self) -> Instant {
        self.started + self.state().elapsed
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        self.timer(duration, Kind::Sleep)
    }

    fn pause(&self, _: Duration) -> BoxFuture<'static, ()> {
        tokio::time::sleep(PAUSE).boxed()
    }

    fn wait(&self, period: Duration) -> BoxFuture<'static, ()> {
        self.timer(period, Kind::Period)
    }

    fn deadline(&self, limit: Duration) -> BoxFuture<'static, ()> {
        self.timer(limit, Kind::Deadline)
    }

    fn external_limit(&self, _: Duration) -> Duration {
        self.state().external_limit.unwrap_or(PATIENCE)
    }

    fn was_frozen(&self) -> bool {
        mem::take(&mut self.state().was_frozen)
    }
}
