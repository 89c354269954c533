//! Proved values on any board: from the solver in Connect Four, and from the prover in tic-tac-toe.

use std::ops::RangeInclusive;

use super::connect4::Score;
use super::node::Node;
use super::proof::Prover;
use super::{Budget, Engine, Exhausted, Value, five};
use crate::rules::{Cell, Gravity, Outcome, Position};

impl Engine {
    /// The exact value for the side to move. A game that it has already lost is `LosesIn(0)`.
    pub fn value(&mut self, position: &Position, budget: &mut Budget) -> Result<Value, Exhausted> {
        if let Some(value) = finished(position) {
            return Ok(value);
        }
        if uses_solver(position) {
            return Ok(value_of(self.solver.score(position, None, budget)?, position));
        }
        let grid = self.grid(position);
        self.prover(budget).value(&Node::new(&grid, position))
    }

    /// Whether a legal move is worth `target` or more, which is much faster than finding its value.
    pub fn achieves(
        &mut self,
        position: &Position,
        cell: Cell,
        target: Value,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let next = position.play_unchecked(cell);
        let refutation = target.refutation();
        let refuted = if let Some(value) = finished(&next) {
            value >= refutation
        } else if uses_solver(&next) {
            self.solver.at_least(&next, score_of(refutation, &next), budget)?
        } else {
            let grid = self.grid(position);
            self.prover(budget).at_least(&Node::new(&grid, &next), refutation)?
        };
        Ok(!refuted)
    }

    /// A forced win or loss that a short search finds, or that an unfinished search has left in the
    /// tables. It may not be the fastest. `Draws` means that none is known.
    pub(super) fn estimate(&mut self, position: &Position, budget: &mut Budget) -> Value {
        if five::plays(position.variant()) {
            return finished(position).unwrap_or_else(|| self.five.estimate(position, budget));
        }
        if !uses_solver(position) {
            let grid = self.grid(position);
            let found = self.prover(budget).decided_within(&Node::new(&grid, position), u8::MAX);
            return found.ok().flatten().unwrap_or(Value::Draws);
        }
        // A proof by follow-up takes few nodes, however far away the end is. The searches leave their
        // results in the tables, so it does not matter which of them finish.
        for target in [Score::new(1), Score::DRAW] {
            let _ = budget.with_limit(budget.nodes_left() / 8, |budget| self.solver.at_least(position, target, budget));
        }
        let _ = (1..=position.free().len())
            .map(|plies| Score::ending_in(position, plies))
            .map(|score| if score > Score::DRAW { score } else { Score::new(score.get() + 1) })
            .try_for_each(|target| self.solver.at_least(position, target, budget).map(drop));
        let (lower, upper) = self.possible_values(position).into_inner();
        Value::Draws.clamp(lower, upper)
    }

    /// The values that a Connect Four position can still have after the searches so far.
    pub(super) fn possible_values(&mut self, position: &Position) -> RangeInclusive<Value> {
        let (lower, upper) = self.solver.possible_scores(position).into_inner();
        value_of(lower, position)..=value_of(upper, position)
    }

    pub(super) fn prover<'a, 'b>(&'a mut self, budget: &'a mut Budget<'b>) -> Prover<'a, 'b> {
        Prover { proofs: &mut self.proofs, budget }
    }
}

pub(super) fn uses_solver(position: &Position) -> bool {
    position.variant().gravity() == Gravity::On
}

fn finished(position: &Position) -> Option<Value> {
    position.outcome().map(|outcome| if outcome == Outcome::Draw { Value::Draws } else { Value::LosesIn(0) })
}

fn value_of(score: Score, position: &Position) -> Value {
    let Some(plies) = score.plies_left(position) else { return Value::Draws };
    let moves = u8::try_from(plies.div_ceil(2)).unwrap_or(u8::MAX);
    if score > Score::DRAW { Value::WinsIn(moves) } else { Value::LosesIn(moves) }
}

/// The least score that is worth `target`, which may name a move beyond the end of the game.
fn score_of(target: Value, position: &Position) -> Score {
    let plies = |moves: u8| 2 * usize::from(moves);
    match target {
        Value::WinsIn(0) => Score::new(i8::MAX),
        Value::WinsIn(moves) => Score::ending_in(position, plies(moves) - 1).max(Score::new(1)),
        Value::Draws => Score::DRAW,
        Value::LosesIn(moves) => Score::ending_in(position, plies(moves)).min(Score::DRAW),
    }
}
