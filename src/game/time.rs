//! Timestamps, time controls, and the countdown for one move.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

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

    /// Rounded down to the second. A time too far in the future gives the last date that exists.
    pub fn utc(self) -> UtcDateTime {
        UtcDateTime::from_unix_timestamp(self.seconds()).unwrap_or(UtcDateTime::MAX)
    }

    /// Zero if `earlier` is after `self`.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        Self(0) + time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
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

/// How much time the players have.
///
/// It is stored without a tag, and `PerMove` is a number. A new kind must be stored in another shape, such as an object.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum TimeControl {
    /// The same number of seconds for every move.
    PerMove(u32),
}

impl TimeControl {
    pub const fn seconds(seconds: u32) -> Self {
        Self::PerMove(seconds)
    }

    pub const fn minutes(minutes: u32) -> Self {
        Self::PerMove(minutes.saturating_mul(60))
    }

    pub const fn hours(hours: u32) -> Self {
        Self::PerMove(hours.saturating_mul(3600))
    }

    /// The most time that one move can take.
    pub fn longest_move(self) -> Duration {
        match self {
            Self::PerMove(seconds) => Duration::from_secs(seconds.into()),
        }
    }
}

/// A period in which players could not move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Outage {
    pub from: Timestamp,
    pub to: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub deadline: Timestamp,
    /// The start, or the end of the last outage that was given back. Earlier outages do not count.
    pub running_since: Timestamp,
}

impl Countdown {
    /// A player does not know when an outage ends, and needs a few seconds to notice.
    const MIN_TIME_AFTER_OUTAGE: Duration = Duration::from_secs(10);

    pub fn start(now: Timestamp, length: Duration) -> Self {
        Self { deadline: now + length, running_since: now }
    }

    pub fn has_run_out(self, now: Timestamp) -> bool {
        now >= self.deadline
    }

    /// Adds the part of `outage` during which this countdown ran. Returns whether that added any time.
    ///
    /// The same outage is never added twice.
    pub fn give_back(&mut self, outage: Outage) -> bool {
        let from = outage.from.max(self.running_since);
        let overlaps = from < outage.to && !self.has_run_out(from);
        if overlaps {
            let deadline = (self.deadline + outage.to.since(from)).max(outage.to + Self::MIN_TIME_AFTER_OUTAGE);
            *self = Self { deadline, running_since: outage.to };
        }
        overlaps
    }
}
