//! A Connect Four puzzle, and the judging of a player's moves in it.

use super::Day;
use super::puzzle_maker::{Maker, Series, Task};
use crate::engine::{Budget, Engine, Value};
use crate::rules::{Aim, Cell, History, IllegalMove};

/// From Monday to Sunday. Each day has a longer solution or more decoys than the day before.
const WEEK: [Task; 7] = [
    Task { length: 2, decoys: 0 },
    Task { length: 3, decoys: 0 },
    Task { length: 3, decoys: 1 },
    Task { length: 4, decoys: 1 },
    Task { length: 4, decoys: 2 },
    Task { length: 5, decoys: 2 },
    Task { length: 6, decoys: 2 },
];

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
    pub fn daily(day: Day, engine: &mut Engine) -> Self {
        Self::make(Series::Daily, day.0.into(), task_of(day), engine)
    }

    /// The length of that day's puzzle, without making it.
    pub(super) fn daily_length(day: Day) -> u8 {
        task_of(day).length
    }

    /// A puzzle for any seed, from another series than the daily ones.
    pub fn practice(seed: u64, engine: &mut Engine) -> Self {
        Self::make(Series::Practice, seed, WEEK[(seed % 7) as usize], engine)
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

    fn make(series: Series, number: u64, task: Task, engine: &mut Engine) -> Self {
        Self { game: Maker::new(series, number, engine).game_for(task), length: task.length }
    }
}

fn task_of(Day(day): Day) -> Task {
    const DAY_ZERO_IS_A_THURSDAY: u32 = 3;
    WEEK[((day % 7 + DAY_ZERO_IS_A_THURSDAY) % 7) as usize]
}
