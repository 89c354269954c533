//! Finds puzzles in casual games.
//!
//! A puzzle must be the same on every host. So this file simulates its own player, uses only the raw output of the
//! random generator, and asks the engine only for exact values, never for a move.
//!
//! A change to the puzzles needs a new `Edition` in `record.rs` and a new name for their buttons.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::hint::blocks;
use super::temptation::{appeal, tempting_moves};
use crate::engine::{Budget, Engine, Value, connect4::VARIANT};
use crate::rules::{Aim, Cell, Cells, History, Position};

/// Late enough for any move to be solved at once and for days not to repeat, and early enough to leave a choice.
const PLIES: std::ops::RangeInclusive<usize> = 18..=28;
/// How often the simulated player picks each column, relative to the others. With a stronger liking for the
/// centre, days repeat.
const COLUMN_WEIGHTS: [usize; 7] = [3, 3, 4, 4, 4, 3, 3];
/// A casual player sees a win this short.
const OBVIOUS: u8 = 2;
/// With these two, most first moves fail.
const FEWEST_MOVES: usize = 5;
const MOST_WINNING_MOVES: usize = 2;

#[derive(Clone, Copy)]
pub struct Task {
    /// The moves to find.
    pub length: u8,
    /// The fewest first moves that look better than the right one, do not win, and do not lose in an obvious way.
    pub decoys: usize,
}

#[derive(Clone, Copy)]
pub enum Series {
    Daily = 1,
    Practice = 2,
}

pub struct Maker<'a> {
    rng: ChaCha8Rng,
    engine: &'a mut Engine,
}

impl<'a> Maker<'a> {
    pub fn new(series: Series, number: u64, engine: &'a mut Engine) -> Self {
        let mut seed = [series as u8; 32];
        seed[..8].copy_from_slice(&number.to_le_bytes());
        Self { rng: ChaCha8Rng::from_seed(seed), engine }
    }

    /// A whole game, in which the winner's last moves are a puzzle.
    pub fn game_for(&mut self, task: Task) -> History {
        loop {
            if let Some(game) = self.try_game(task) {
                return game;
            }
        }
    }

    fn try_game(&mut self, task: Task) -> Option<History> {
        let mut game = History::new(VARIANT);
        for ply in 0..=*PLIES.end() {
            if PLIES.contains(&ply)
                && let Some(solved) = self.puzzle_at(&game, task)
            {
                return Some(solved);
            }
            // The player allows an obvious win only if the puzzle is that short.
            let survives = if ply + 1 < *PLIES.start() || task.length > OBVIOUS { OBVIOUS + 1 } else { OBVIOUS };
            let cell = self.casual_move(game.position(), Value::LosesIn(survives))?;
            game = extended(&game, cell)?;
        }
        None
    }

    /// The game with its solution, if it is a puzzle for `task`. The cheapest tests come first.
    fn puzzle_at(&mut self, game: &History, task: Task) -> Option<History> {
        let position = game.position();
        let moves = position.legal_moves();
        // A position with a forced block is too easy.
        if moves.len() < FEWEST_MOVES || moves.iter().any(|cell| blocks(position, cell)) {
            return None;
        }
        let tempting = tempting_moves(position);
        let looks: Vec<(Cell, usize)> = moves.iter().map(|cell| (cell, appeal(position, cell))).collect();
        let look_better = |than: usize| looks.iter().filter(move |&&(_, appeal)| appeal > than).map(|&(cell, _)| cell);
        let &(right, appeal) = looks.iter().find(|&&(cell, appeal)| {
            !tempting.contains(cell)
                && look_better(appeal).count() >= task.decoys
                && self.achieves(position, cell, Value::WinsIn(task.length))
        })?;
        if self.achieves(position, right, Value::WinsIn(task.length - 1)) {
            return None;
        }
        let sensible = look_better(appeal).filter(|&cell| self.achieves(position, cell, Value::LosesIn(OBVIOUS + 1)));
        let sensible: Cells = sensible.collect();
        if sensible.len() < task.decoys {
            return None;
        }
        let solved = self.solution(game, task.length)?;
        let mut wins = |&cell: &Cell| self.achieves(position, cell, Value::ANY_WIN);
        if tempting.iter().any(|cell| wins(&cell)) {
            return None;
        }
        let winning: Cells = (moves - tempting).iter().filter(wins).take(MOST_WINNING_MOVES + 1).collect();
        (winning.len() <= MOST_WINNING_MOVES && (sensible - winning).len() >= task.decoys).then_some(solved)
    }

    /// A random move that is worth `least`. `None` if there is none, or if it is an obvious win, which ends the game.
    fn casual_move(&mut self, position: &Position, least: Value) -> Option<Cell> {
        let mut moves: Vec<Cell> = position.legal_moves().iter().collect();
        loop {
            let cell = self.pick(&moves)?;
            if self.achieves(position, cell, least) {
                return (!self.achieves(position, cell, Value::WinsIn(OBVIOUS))).then_some(cell);
            }
            moves.retain(|&other| other != cell);
        }
    }

    fn achieves(&mut self, position: &Position, cell: Cell, target: Value) -> bool {
        self.engine.achieves(position, cell, target, &mut Budget::unlimited()) == Ok(true)
    }

    /// Plays out a position with no win faster than `length`, if it has one that long with a single move at each step.
    fn solution(&mut self, game: &History, length: u8) -> Option<History> {
        let [attack] = self.moves_worth(game.position(), Value::WinsIn(length))[..] else { return None };
        let game = extended(game, attack)?;
        if length == 1 {
            return Some(game);
        }
        let mut longest = self.moves_worth(game.position(), Value::LosesIn(length - 1));
        if longest.iter().any(|&cell| blocks(game.position(), cell)) {
            longest.retain(|&cell| blocks(game.position(), cell));
        }
        longest.into_iter().find_map(|defence| self.solution(&extended(&game, defence)?, length - 1))
    }

    /// The moves that reach `target`, from the centre outwards and left before right.
    fn moves_worth(&mut self, position: &Position, target: Value) -> Vec<Cell> {
        let achieves = |&cell: &Cell| self.achieves(position, cell, target);
        let mut moves: Vec<Cell> = position.legal_moves().iter().filter(achieves).collect();
        moves.sort_by_key(|cell| (cell.column.abs_diff(VARIANT.width() / 2), cell.column));
        moves
    }

    fn pick(&mut self, moves: &[Cell]) -> Option<Cell> {
        let weighted =
            moves.iter().flat_map(|&cell| std::iter::repeat_n(cell, COLUMN_WEIGHTS[usize::from(cell.column)]));
        let weighted: Vec<Cell> = weighted.collect();
        Some(weighted[(self.rng.next_u32() as usize).checked_rem(weighted.len())?])
    }
}

fn extended(game: &History, cell: Cell) -> Option<History> {
    let mut game = game.clone();
    game.play(Aim::Cell(cell)).ok().map(|_| game)
}
