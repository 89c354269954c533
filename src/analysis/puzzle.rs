//! A Connect Four puzzle, and the judging of a player's moves in it.

use super::Day;
use super::puzzle_maker::{Maker, Series};
use crate::engine::{Budget, Engine, Value};
use crate::rules::{Aim, Cell, History, IllegalMove};

/// The moves to find, from Monday to Sunday.
const LENGTHS: [u8; 7] = [2, 3, 3, 4, 4, 5, 6];

/// A forced win with exactly one fastest move at each step, against the longest defence.
///
/// The only state of an attempt is therefore its step: the number of moves found so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    /// The game up to the puzzle and on through its solution.
    game: History,
    length: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The fastest move. The attempt goes on at the next step, after this defence.
    Right {
        defence: Cell,
    },
    Solved,
    /// It still wins, but takes this many moves.
    Slower(u8),
    Wrong,
}

impl Puzzle {
    /// It is the same on every host.
    pub fn daily(Day(day): Day, engine: &mut Engine) -> Self {
        const DAY_ZERO_IS_A_THURSDAY: u64 = 3;
        Self::make(Series::Daily, day.into(), u64::from(day) + DAY_ZERO_IS_A_THURSDAY, engine)
    }

    /// A puzzle for any seed, from another series than the daily ones.
    pub fn practice(seed: u64, engine: &mut Engine) -> Self {
        Self::make(Series::Practice, seed, seed, engine)
    }

    /// The player wins in this many moves.
    pub const fn length(&self) -> u8 {
        self.length
    }

    /// The game as the player sees it after finding `step` moves: the task at 0, the finished line at the length.
    pub fn at(&self, step: u8) -> History {
        let to_come = (2 * usize::from(self.length.saturating_sub(step))).saturating_sub(1);
        self.game.until(self.game.moves().len() - to_come)
    }

    /// Judges the player's move at `step`. It takes a few milliseconds.
    pub fn judge(&self, step: u8, aim: Aim, engine: &mut Engine) -> Result<Verdict, IllegalMove> {
        let position = *self.at(step).position();
        let cell = position.resolve(aim)?;
        Ok(match self.game.moves()[position.ply()..] {
            [right] if right == cell => Verdict::Solved,
            [right, defence, ..] if right == cell => Verdict::Right { defence },
            _ => match engine.value(&position.play_unchecked(cell), &mut Budget::unlimited()) {
                Ok(Value::LosesIn(moves)) => Verdict::Slower(moves + 1),
                _ => Verdict::Wrong,
            },
        })
    }

    fn make(series: Series, number: u64, weekday: u64, engine: &mut Engine) -> Self {
        let length = LENGTHS[(weekday % 7) as usize];
        Self { game: Maker::new(series, number, engine).game_won_in(length), length }
    }
}
