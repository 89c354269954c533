//! The top level's move in Connect Four.

use std::cmp::Reverse;

use super::choose::keep_best;
use super::limits::Limits;
use super::{Budget, Engine, Exhausted, Value};
use crate::rules::{Cell, Position};

/// The node limit for finding a short win or loss after a move.
const ESTIMATE_NODES_PER_MOVE: u64 = 8_000;

impl Engine {
    /// The Monte Carlo search runs before the long proof, so that a slow host has a good move when the time ends.
    pub(super) fn solver_move(
        &mut self,
        position: &Position,
        moves: &[Cell],
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Cell> {
        let Limits { proof, monte_carlo, .. } = Limits::of(position);
        if let Ok(cell) = budget.with_limit(proof / 32, |budget| self.proved_move(position, moves, budget)) {
            return cell;
        }
        let moves =
            budget.with_limit(monte_carlo, |budget| self.solver.likely_best_moves(position, moves, seed, budget));
        let proved = budget.with_limit(proof, |budget| self.proved_ranked_move(position, &moves, budget));
        proved.unwrap_or_else(|Exhausted| self.best_so_far(position, &moves, budget))
    }

    /// A best move, with the least work if `ranked` has it first. The result is proved before the length of the game,
    /// because it matters more and costs less. Each answer stays in the tables, also if the budget runs out later.
    fn proved_ranked_move(
        &mut self,
        position: &Position,
        ranked: &[Cell],
        budget: &mut Budget,
    ) -> Result<Option<Cell>, Exhausted> {
        let mut can_draw = false;
        for &cell in ranked {
            can_draw = can_draw || self.achieves(position, cell, Value::Draws, budget)?;
            if can_draw && self.achieves(position, cell, Value::ANY_WIN, budget)? {
                break;
            }
        }
        let value = self.value(position, budget)?;
        // The search for the value has already proved one move.
        let mut moves = ranked.to_vec();
        moves.sort_by_cached_key(|&cell| {
            Reverse(self.possible_values(&position.play_unchecked(cell)).end().a_move_earlier() >= value)
        });
        self.proved_move(position, &moves, budget)
    }

    /// The first of the moves that are best by the finished parts of a proof, and by short searches.
    fn best_so_far(&mut self, position: &Position, moves: &[Cell], budget: &mut Budget) -> Option<Cell> {
        let best = keep_best(moves, |cell| {
            let next = position.play_unchecked(cell);
            budget.with_limit(ESTIMATE_NODES_PER_MOVE, |budget| self.estimate(&next, budget)).a_move_earlier()
        });
        best.first().copied()
    }
}
