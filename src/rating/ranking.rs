//! The leaderboards, and a standing's place on each.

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

    /// A player with many games against only one opponent may be using a second account, so they are listed last.
    pub fn lists_last(self, standing: &Standing) -> bool {
        self != Self::Bot && standing.has_only_one_opponent()
    }

    /// The entries that a game ending `now` has changed.
    pub fn changes(before: &Standing, after: &Standing, now: Timestamp) -> impl Iterator<Item = Entry> {
        let won = after.record.wins > before.record.wins;
        let is_resorted = after.has_only_one_opponent() != before.has_only_one_opponent();
        let changed = move |ranking: &Self| match ranking {
            Self::Wins(_) | Self::Streak if is_resorted => ranking.count(after) > 0,
            Self::Wins(_) => won,
            _ => ranking.count(after) > ranking.count(before),
        };
        Self::ALL.into_iter().filter(changed).map(move |ranking| ranking.entry(after, now))
    }

    fn entry(self, standing: &Standing, now: Timestamp) -> Entry {
        const MAJOR: i64 = 1 << 34;
        const BELOW_ALL: i64 = -(1 << 62);
        let merit = if self == Self::Rating {
            let shown = standing.shown_rating();
            i64::from(!shown.provisional) * MAJOR + i64::from(shown.points)
        } else {
            // Among equals, whoever got there first stays ahead.
            i64::from(self.count(standing)) * MAJOR - now.seconds()
        };
        let visible_until = match self {
            Self::Rating => now + Self::HIDDEN_AFTER,
            Self::Wins(period) => period.end(now),
            Self::Streak | Self::Bot => Timestamp::NEVER,
        };
        let merit = if self.lists_last(standing) { BELOW_ALL + merit } else { merit };
        Entry { ranking: self, merit, visible_until }
    }
}
