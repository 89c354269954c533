//! The one source of the time of day.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, UNIX_EPOCH};

use crate::matches::Timestamp;

/// The system's clock, which a test can put forward. Clones share one setting.
#[derive(Debug, Clone, Default)]
pub struct Clock {
    millis_ahead: Arc<AtomicU64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let ahead = Duration::from_millis(self.millis_ahead.load(Ordering::Relaxed));
        Timestamp(0) + (UNIX_EPOCH.elapsed().unwrap_or_default() + ahead)
    }

    pub fn advance(&self, by: Duration) {
        self.millis_ahead.fetch_add(by.as_millis().try_into().unwrap_or(u64::MAX), Ordering::Relaxed);
    }
}
