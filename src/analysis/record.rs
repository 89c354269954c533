//! A player's record in the daily puzzles: how far they have come in the latest, and their streak.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Puzzle, Verdict};
use crate::game::Timestamp;

/// Counted in UTC from 1 January 1970.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    const LENGTH: Duration = Duration::from_hours(24);

    pub fn of(moment: Timestamp) -> Self {
        Self((moment.since(Timestamp(0)).as_secs() / Self::LENGTH.as_secs()).try_into().unwrap_or(u32::MAX))
    }

    pub fn start(self) -> Timestamp {
        Timestamp(0) + Self::LENGTH * self.0
    }

    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// Daily puzzles in a row that were solved with no wrong move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

/// Which puzzles a record is about. Version 0.1.0 made other ones, of the same lengths, and stored no edition.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Edition {
    #[default]
    First,
    Second,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRecord {
    pub day: Day,
    edition: Edition,
    /// The moves found in that day's puzzle.
    pub step: u8,
    /// The wrong moves tried in it. The first of them ends the streak.
    pub misses: u32,
    /// The moves tried in it that win too slowly.
    slower_moves: u32,
    pub streak: Streak,
    /// The last puzzle that counted for the streak.
    extended_on: Day,
    /// When that puzzle was solved. If this is not known, the start of its day is used.
    extended_at: Timestamp,
}

impl PuzzleRecord {
    /// Two days, so that someone who solves on each day of their own time zone never loses the streak.
    const STREAK_LASTS: Duration = Duration::from_hours(48);

    /// The record for `day`'s puzzle. It never goes back a day, so no puzzle can be begun afresh.
    pub fn on(self, day: Day, now: Timestamp) -> Self {
        // A solved day stays solved, but moves that were found in another edition's puzzle are no use in this one.
        let keeps_step = self.edition == Edition::Second || self.step >= Puzzle::daily_length(self.day);
        let step = if keeps_step { self.step } else { 0 };
        let record = Self { edition: Edition::Second, step, streak: self.streak_at(now), ..self };
        if day <= self.day { record } else { Self { day, step: 0, misses: 0, slower_moves: 0, ..record } }
    }

    pub fn streak_at(self, now: Timestamp) -> Streak {
        let holds = now < self.extended_at.max(self.extended_on.start()) + Self::STREAK_LASTS;
        Streak { current: if holds { self.streak.current } else { 0 }, ..self.streak }
    }

    pub const fn attempts(self) -> u32 {
        self.misses.saturating_add(self.slower_moves).saturating_add(1)
    }

    /// The record after a move at its current step. A slower win does not end the streak.
    pub fn after(mut self, verdict: Verdict, now: Timestamp) -> Self {
        match verdict {
            Verdict::Right { .. } | Verdict::Solved => self.step += 1,
            Verdict::Slower(_) => self.slower_moves = self.slower_moves.saturating_add(1),
            Verdict::Wrong => (self.misses, self.streak.current) = (self.misses.saturating_add(1), 0),
        }
        if verdict == Verdict::Solved && self.misses == 0 {
            let current = self.streak.current + 1;
            self.streak = Streak { current, best: self.streak.best.max(current) };
            (self.extended_on, self.extended_at) = (self.day, now);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Slower, Solved, Wrong};
    use super::*;

    fn at(hour: u64) -> Timestamp {
        Day(20).start() + Duration::from_hours(hour)
    }

    /// The streak at hour 100, after these moves at these hours.
    fn streak(moves: &[(u64, Verdict)]) -> (u32, u32) {
        let play = |record: PuzzleRecord, &(hour, verdict): &(u64, Verdict)| {
            record.on(Day::of(at(hour)), at(hour)).after(verdict, at(hour))
        };
        let streak = moves.iter().fold(PuzzleRecord::default(), play).streak_at(at(100));
        (streak.current, streak.best)
    }

    #[test]
    fn a_streak_holds_while_solves_are_under_48_hours_apart() {
        assert_eq!(streak(&[(23, Solved), (49, Solved), (96, Solved)]), (3, 3));
        assert_eq!(streak(&[(23, Solved), (53, Solved)]), (2, 2));
        assert_eq!(streak(&[(23, Solved), (52, Solved)]), (0, 2));
        assert_eq!(streak(&[(1, Solved), (25, Solved), (50, Slower(4)), (73, Solved)]), (1, 2));
    }

    #[test]
    fn a_wrong_move_ends_the_streak_and_a_slower_win_does_not() {
        assert_eq!(streak(&[(60, Solved), (80, Wrong), (80, Solved)]), (0, 1));
        assert_eq!(streak(&[(60, Solved), (80, Slower(4)), (80, Solved)]), (2, 2));
        assert_eq!(streak(&[(60, Wrong), (80, Solved)]), (1, 1));
    }

    #[test]
    fn a_streak_that_was_stored_without_its_time_lasts_through_the_next_day() {
        let json = r#"{"day":20,"streak":{"current":4,"best":4},"extended_on":20}"#;
        let record: PuzzleRecord = serde_json::from_str(json).unwrap();
        assert_eq!([47, 48].map(|hour| record.streak_at(at(hour)).current), [4, 0]);
    }

    #[test]
    fn a_clock_that_goes_back_does_not_reopen_a_day() {
        let missed = PuzzleRecord::default().on(Day(21), at(24)).after(Wrong, at(24));
        assert_eq!(missed.on(Day(20), at(0)).on(Day(21), at(24)), missed);
    }
}
