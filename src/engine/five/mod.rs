//! Five in a row, on 7x7 and 9x9: the top level's search, which also finds forced wins for reviews.
//! `docs/engine.md` tells how it works.

mod accumulator;
mod board;
mod effort;
mod entry;
mod fours;
mod history;
mod lines;
mod moves;
mod network;
mod pattern;
mod score;
mod search;
mod searcher;
mod study;
pub mod training;

use std::collections::HashMap;

use self::board::Board;
use self::effort::Effort;
use self::lines::{Geometry, MAX_SIZE};
use self::searcher::Searcher;
pub(super) use self::study::Study;
use super::{Budget, Value};
use crate::rules::{Cell, Gravity, Position, Variant};

/// The node limit for all the searches of one move.
const MOVE_NODES: u64 = 2_000_000;

pub(super) fn plays(variant: Variant) -> bool {
    variant.gravity() == Gravity::Off && variant.line() == 5 && variant.width().max(variant.height()) <= MAX_SIZE
}

/// Unless a method says otherwise, a position must be of a variant that it [`plays`], and hold no finished line.
#[derive(Default)]
pub(super) struct Five {
    searcher: Option<Box<Searcher>>,
    geometries: HashMap<Variant, Geometry>,
}

impl Five {
    /// The top level's move. `None` if no move is better than another.
    pub fn best_move(&mut self, position: &Position, seed: u64, budget: &mut Budget) -> Option<Cell> {
        let (searcher, board) = self.prepare(position);
        budget.with_limit(MOVE_NODES, |budget| searcher.checked_move(&board, &Effort::MOVE, seed, budget))
    }

    /// A forced win or loss, which may not be the fastest. `Draws` means that none was found.
    pub fn estimate(&mut self, position: &Position, budget: &mut Budget) -> Value {
        let (searcher, board) = self.prepare(position);
        searcher.score(&board, budget).forced(&board).unwrap_or(Value::Draws)
    }

    /// Knows nothing on a board that is not five in a row, or if the game is over.
    pub fn study(&mut self, position: &Position, budget: &mut Budget) -> Study {
        if !plays(position.variant()) || position.outcome().is_some() {
            return Study::default();
        }
        let (searcher, board) = self.prepare(position);
        Study::new(searcher.best_move(&board, &Effort::REVIEW, 0, budget), &board)
    }

    fn prepare(&mut self, position: &Position) -> (&mut Searcher, Board<'_>) {
        let geometry = self.geometries.entry(position.variant());
        let geometry = geometry.or_insert_with_key(|&variant| Geometry::new(variant));
        (self.searcher.get_or_insert_default(), Board::new(geometry, position))
    }
}

#[cfg(test)]
mod tests;
