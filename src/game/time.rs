//! Moments, move timers, and a countdown that gets lost time back.

use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use time::UtcDateTime;

/// Milliseconds since 1970, UTC.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub const NEVER: Self = Self(i64::MAX);

    pub const fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// To the second. Beyond the calendar's end, its last moment.
    pub fn utc(self) -> UtcDateTime {
        UtcDateTime::from_unix_timestamp(self.seconds()).unwrap_or(UtcDateTime::MAX)
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

/// The time allowed for each move, in seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TimeControl(u32);

impl TimeControl {
    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds)
    }

    pub const fn minutes(minutes: u32) -> Self {
        Self(minutes.saturating_mul(60))
    }

    pub const fn hours(hours: u32) -> Self {
        Self(hours.saturating_mul(3600))
    }

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.into())
    }
}

/// A stretch of time in which players could not have moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Outage {
    pub from: Timestamp,
    pub to: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub deadline: Timestamp,
    /// When it was started or last made up for an outage: nothing earlier is owed.
    pub running_since: Timestamp,
}

impl Countdown {
    /// A player cannot know the moment at which the bot is back, so a last second would be no use.
    const LEAST_AFTER_OUTAGE: Duration = Duration::from_secs(10);

    pub fn start(now: Timestamp, length: Duration) -> Self {
        Self { deadline: now + length, running_since: now }
    }

    pub fn has_run_out(self, now: Timestamp) -> bool {
        now >= self.deadline
    }

    /// Adds the part of `outage` during which this countdown ran. Doing so again adds nothing.
    pub fn give_back(&mut self, outage: Outage) {
        let from = outage.from.max(self.running_since);
        if from < outage.to && !self.has_run_out(from) {
            let deadline = (self.deadline + outage.to.since(from)).max(outage.to + Self::LEAST_AFTER_OUTAGE);
            *self = Self { deadline, running_since: outage.to };
        }
    }
}
