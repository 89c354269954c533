//! The engine against a plain search, published values and the promises of each level.

mod exact;
mod levels;

use std::collections::HashMap;

use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::Value;
use crate::rules::{Board, Cell, Cells, History, Outcome, Position, Side, Variant};
use crate::testing::random_game;

pub(super) fn after(board: Board, moves: &str) -> Position {
    *History::parse(board.variant(), moves).unwrap().position()
}

/// The unfinished positions of a random game, in order.
pub(super) fn random_positions(variant: Variant, seed: u64) -> Vec<Position> {
    let game = random_game(variant, seed);
    (0..game.moves().len()).map(|ply| *game.until(ply).position()).collect()
}

/// The legal moves on which `side` would complete a line.
pub(super) fn completing(position: &Position, side: Side) -> Cells {
    let completes = |&cell: &Cell| (position.stones(side) | Cells::only(cell)).in_runs_of(position.variant().line());
    position.legal_moves().iter().filter(|cell| !completes(cell).is_empty()).collect()
}

/// A position with `free` cells left, after random moves that never let the opponent win at once.
pub(super) fn endgame(variant: Variant, free: usize, seed: u64) -> Position {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut position = Position::empty(variant);
    while position.free().len() > free {
        let children = position.legal_moves().iter().map(|cell| position.play_unchecked(cell));
        let calm = children.filter(|next| completing(next, next.side_to_move()).is_empty());
        position = calm.choose(&mut rng).unwrap_or(Position::empty(variant));
    }
    position
}

/// Minimax on the rules alone, without any pruning.
#[derive(Default)]
pub(super) struct Minimax(pub HashMap<Position, Value>);

impl Minimax {
    pub fn value(&mut self, position: &Position) -> Value {
        if let Some(&value) = self.0.get(position) {
            return value;
        }
        let value = match position.outcome() {
            Some(Outcome::Win(_)) => Value::LosesIn(0),
            Some(Outcome::Draw) => Value::Draws,
            None => position.legal_moves().iter().map(|cell| self.of_move(position, cell)).max().unwrap(),
        };
        self.0.insert(*position, value);
        value
    }

    fn of_move(&mut self, position: &Position, cell: Cell) -> Value {
        self.value(&position.play_unchecked(cell)).a_move_earlier()
    }
}
