//! Finds puzzles in casual games.
//!
//! A puzzle must be the same on every host. So this file simulates its own player, uses only the raw output of the
//! random generator, and asks the engine only for exact values, never for a move.
//!
//! A change to the puzzles needs a new `Edition` in `record.rs` and a new name for their buttons.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::hint::blocks;
use super::temptation::{tempting_moves, threatens};
use crate::engine::{Budget, Engine, Value, connect4::VARIANT};
use crate::rules::{Aim, Cell, History, Position};

/// Late enough for any move to be solved at once, and early enough to leave a choice.
const PLIES: std::ops::RangeInclusive<usize> = 14..=28;
/// How often the simulated player picks each column, relative to the others.
const COLUMN_WEIGHTS: [usize; 7] = [2, 3, 5, 8, 5, 3, 2];
/// A casual player would not overlook a win this short.
const OBVIOUS: u8 = 2;
/// With these two, most first moves fail.
const FEWEST_MOVES: usize = 5;
const MOST_WINNING_MOVES: usize = 2;

#[derive(Clone, Copy)]
pub struct Task {
    /// The moves to find.
    pub length: u8,
    pub first_move: FirstMove,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstMove {
    /// It threatens to win with the next move.
    Threat,
    Quiet,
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
        let length = task.length;
        let mut game = History::new(VARIANT);
        for ply in 0..=*PLIES.end() {
            let position = *game.position();
            // A position with a forced block is too easy.
            let has_no_block = || !position.legal_moves().iter().any(|cell| blocks(&position, cell));
            if PLIES.contains(&ply)
                && has_no_block()
                && self.moves_worth(&position, Value::WinsIn(length - 1)).is_empty()
                && let Some(solved) = self.solution(&game, length)
                && self.is_hard(&position, solved.moves()[ply], task.first_move)
            {
                return Some(solved);
            }
            if !self.moves_worth(&position, Value::WinsIn(OBVIOUS)).is_empty() {
                return None;
            }
            // The player allows an obvious win only if the puzzle is that short.
            let survives = if ply + 1 < *PLIES.start() || length > OBVIOUS { OBVIOUS + 1 } else { OBVIOUS };
            let sensible = self.moves_worth(&position, Value::LosesIn(survives));
            game.play(Aim::Cell(self.pick(&sensible)?)).ok()?;
        }
        None
    }

    /// Whether the `right` move is of the wanted kind, and a guess is likely to fail.
    fn is_hard(&mut self, position: &Position, right: Cell, kind: FirstMove) -> bool {
        let tempting = tempting_moves(position);
        position.legal_moves().len() >= FEWEST_MOVES
            && threatens(position, right) == (kind == FirstMove::Threat)
            && !tempting.contains(right)
            && {
                let winning = self.moves_worth(position, Value::ANY_WIN);
                winning.len() <= MOST_WINNING_MOVES && !winning.iter().any(|&cell| tempting.contains(cell))
            }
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
        let achieves =
            |&cell: &Cell| self.engine.achieves(position, cell, target, &mut Budget::unlimited()) == Ok(true);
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
