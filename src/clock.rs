//! The bot's only source of time. Tests supply a clock that moves only when they move it.

use std::ops::Deref;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use futures::FutureExt;
use futures::future::BoxFuture;

use crate::game::Timestamp;
use crate::mutex::lock;

pub trait TimeSource: Send + Sync {
    /// The time of day.
    fn now(&self) -> Timestamp;

    /// A time that never goes back, for rate limits and timeouts.
    fn instant(&self) -> Instant;

    /// Waits because of a rule, such as a rate limit. The whole `duration` passes.
    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()>;

    /// Waits between two tries, or between two runs of a periodic task. It is harmless if this ends early.
    fn pause(&self, duration: Duration) -> BoxFuture<'static, ()> {
        self.sleep(duration)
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
        Self::new(Arc::new(SystemClock { last_checked: Mutex::new(SystemTime::now()) }))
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

struct SystemClock {
    /// Not an `Instant`, because that stops while a computer sleeps.
    last_checked: Mutex<SystemTime>,
}

impl TimeSource for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn instant(&self) -> Instant {
        Instant::now()
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        tokio::time::sleep(duration).boxed()
    }

    fn was_frozen(&self) -> bool {
        const LONGEST_GAP: Duration = Duration::from_secs(2);
        let previous = std::mem::replace(&mut *lock(&self.last_checked), SystemTime::now());
        previous.elapsed().is_ok_and(|gap| gap > LONGEST_GAP)
    }
}
