//! The leaderboards, and a standing's place on each.
//!
//! One order serves them all: the fewest opponents missing to be ranked, then the highest score, then whoever got there
//! first. A merit holds the three in one number, so that one index orders every list.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Standing;
use crate::game::Timestamp;

/// Calendar periods in UTC. A week starts on Monday.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Period {
    #[default]
    All,
    Month,
    Week,
}

impl Period {
    /// The end of the period that contains `moment`.
    pub fn end(self, moment: Timestamp) -> Timestamp {
        let date = moment.utc().date();
        let days_left = match self {
            Self::All => return Timestamp::NEVER,
            Self::Month => date.month().length(date.year()) - date.day() + 1,
            Self::Week => 7 - date.weekday().number_days_from_monday(),
        };
        Timestamp(date.midnight().as_utc().unix_timestamp() * 1000) + Duration::from_hours(24 * u64::from(days_left))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    Rating,
    Wins(Period),
    Streak,
    Bot,
}

/// A player's line on one leaderboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub ranking: Ranking,
    /// Higher comes first.
    pub merit: i64,
    pub visible_until: Timestamp,
}

impl Ranking {
    pub const ALL: [Self; 6] = [
        Self::Rating,
        Self::Wins(Period::All),
        Self::Wins(Period::Month),
        Self::Wins(Period::Week),
        Self::Streak,
        Self::Bot,
    ];
    const HIDDEN_AFTER: Duration = Duration::from_hours(90 * 24);
    /// The widths of a merit's lower two parts. The time is in milliseconds, and fits until the year 2109.
    const SCORE_BITS: u32 = 19;
    const TIME_BITS: u32 = 42;

    /// What this leaderboard counts. A player with a count of zero is not listed.
    pub fn count(self, standing: &Standing) -> u32 {
        match self {
            Self::Rating => standing.record.games(),
            Self::Wins(Period::All) => standing.record.wins,
            Self::Wins(Period::Month) => standing.month_wins,
            Self::Wins(Period::Week) => standing.week_wins,
            Self::Streak => standing.best_streak,
            Self::Bot => standing.ladder.map_or(0, |level| level as u32 + 1),
        }
    }

    /// The bot ladder is climbed alone, so it asks for no opponents.
    pub fn needs_opponents(self) -> bool {
        self != Self::Bot
    }

    /// The entries that a game ending `now` has changed.
    pub fn changes(before: &Standing, after: &Standing, now: Timestamp) -> impl Iterator<Item = Entry> {
        let won = after.record.wins > before.record.wins;
        let advanced = after.opponents > before.opponents;
        let changed = move |ranking: &Self| match ranking {
            Self::Wins(_) | Self::Streak if advanced => ranking.count(after) > 0,
            Self::Wins(_) => won,
            _ => ranking.count(after) > ranking.count(before),
        };
        Self::ALL.into_iter().filter(changed).map(move |ranking| ranking.entry(after, now))
    }

    fn entry(self, standing: &Standing, now: Timestamp) -> Entry {
        let opponents = if self.needs_opponents() { i64::from(standing.opponents) } else { 0 };
        let (score, reached_at) = match self {
            Self::Rating => (i64::from(standing.shown_rating().points), standing.reached_at),
            _ => (i64::from(self.count(standing)), now),
        };
        let place = (opponents << Self::SCORE_BITS) + score.clamp(0, (1 << Self::SCORE_BITS) - 1);
        let visible_until = match self {
            Self::Rating => now + Self::HIDDEN_AFTER,
            Self::Wins(period) => period.end(now),
            Self::Streak | Self::Bot => Timestamp::NEVER,
        };
        Entry { ranking: self, merit: (place << Self::TIME_BITS) - reached_at.0, visible_until }
    }
}
