//! A player's record in the daily puzzles: how far they have come in the latest, and their streak.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::matches::Timestamp;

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

/// Days in a row on which the puzzle was solved at the first attempt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRecord {
    pub day: Day,
    /// The moves found in that day's puzzle.
    pub step: u8,
    /// The wrong moves tried in it. The first of them ends the first attempt.
    pub misses: u32,
    pub streak: Streak,
    /// The last day that counted for the streak.
    extended_on: Day,
}

impl PuzzleRecord {
    /// The record as it stands on `today`. An earlier day changes nothing, so a player cannot restart a puzzle.
    pub fn on(self, today: Day) -> Self {
        if today <= self.day {
            return self;
        }
        let current = if self.extended_on.next() == today { self.streak.current } else { 0 };
        Self { day: today, step: 0, misses: 0, streak: Streak { current, ..self.streak }, ..self }
    }

    /// The record after a move at its current step. A slower win costs nothing.
    pub fn after(mut self, verdict: Verdict) -> Self {
        match verdict {
            Verdict::Right { .. } | Verdict::Solved => self.step += 1,
            Verdict::Slower(_) => {}
            Verdict::Wrong => (self.misses, self.streak.current) = (self.misses.saturating_add(1), 0),
        }
        if verdict == Verdict::Solved && self.misses == 0 {
            let current = self.streak.current + 1;
            (self.streak, self.extended_on) = (Streak { current, best: self.streak.best.max(current) }, self.day);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Slower, Solved, Wrong};
    use super::*;

    /// The streak on day 20, after these moves on these days.
    fn streak(moves: &[(u32, Verdict)]) -> (u32, u32) {
        let play = |record: PuzzleRecord, &(day, verdict): &(u32, Verdict)| record.on(Day(day)).after(verdict);
        let streak = moves.iter().fold(PuzzleRecord::default(), play).on(Day(20)).streak;
        (streak.current, streak.best)
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_left_out() {
        assert_eq!(streak(&[(18, Solved), (19, Solved), (20, Solved)]), (3, 3));
        assert_eq!(streak(&[(18, Solved), (19, Solved)]), (2, 2));
        assert_eq!(streak(&[(17, Solved), (18, Solved)]), (0, 2));
        assert_eq!(streak(&[(17, Solved), (18, Solved), (19, Slower(4)), (20, Solved)]), (1, 2));
    }

    #[test]
    fn a_wrong_move_ends_the_streak_and_a_slower_win_does_not() {
        assert_eq!(streak(&[(19, Solved), (20, Wrong), (20, Solved)]), (0, 1));
        assert_eq!(streak(&[(19, Solved), (20, Slower(4)), (20, Solved)]), (2, 2));
        assert_eq!(streak(&[(19, Wrong), (20, Solved)]), (1, 1));
    }

    #[test]
    fn a_clock_that_goes_back_does_not_reopen_a_day() {
        let missed = PuzzleRecord::default().on(Day(20)).after(Wrong);
        assert_eq!(missed.on(Day(19)).on(Day(20)), missed);
    }
}
