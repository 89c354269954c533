//! The top level's move in Connect Four.

use super::choose::keep_best;
use super::limits::Limits;
use super::{Budget, Engine, Exhausted, Value};
use crate::rules::{Cell, Position};

/// The node limit for finding a short win or loss after a move.
const ESTIMATE_NODES_PER_MOVE: u64 = 8_000;

impl Engine {
    /// The Monte Carlo search runs before the long proof, so that a
    /// slow host has a good move when the time ends.
    pub(super) fn solver_move(
        &mut self,
        position: &Position,
        moves: &[Cell],
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Cell> {
        let Limits { proof, monte_carlo, .. } = Limits::of(position);
        if let Ok(cell) = budget.with_limit(proof / 16, |budget| self.proved_move(position, moves, budget)) {
            return cell;
        }
        let guess = self.guess(position, moves, seed, monte_carlo, budget)?;
        let proved = budget.with_limit(proof, |budget| {
            // The guess is more often right than the solver's first choice, and the answer stays in the tables.
            self.achieves(position, guess, Value::ANY_WIN, budget)?;
            self.proved_move(position, moves, budget)
        });
        proved.unwrap_or_else(|Exhausted| {
            let best = self.best_so_far(position, moves, budget);
            if best.contains(&guess) { Some(guess) } else { self.guess(position, &best, seed, monte_carlo / 4, budget) }
        })
    }

    /// The best of `moves` by a Monte Carlo search of `nodes`.
    fn guess(
        &mut self,
        position: &Position,
        moves: &[Cell],
        seed: u64,
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Cell> {
        let allowed = moves.iter().copied().collect();
        let found = budget.with_limit(nodes, |budget| self.solver.likely_best_move(position, allowed, seed, budget));
        found.or(moves.first().copied())
    }

    /// The moves that are best by the finished parts of a proof, and by short searches.
    fn best_so_far(&mut self, position: &Position, moves: &[Cell], budget: &mut Budget) -> Vec<Cell> {
        let cannot_win = *self.possible_values(position).end() <= Value::Draws;
        keep_best(moves, |cell| {
            let next = position.play_unchecked(cell);
            let estimate = budget.with_limit(ESTIMATE_NODES_PER_MOVE, |budget| self.estimate(&next, budget));
            let draws = cannot_win && *self.possible_values(&next).end() <= Value::Draws;
            (estimate.a_move_earlier(), draws)
        })
    }
}
