//! Proves the values of all moves of a position, within node limits.

use super::exact::uses_solver;
use super::limits::Limits;
use super::{Analysis, Budget, Certainty, Engine, Exhausted, Value};
use crate::rules::{Cell, Position};

/// The values get this many nodes whatever the limits are, so that short wins and losses are exact.
const LEAST_NODES: u64 = 60_000;

/// The node limits for the proofs in one position.
#[derive(Clone, Copy)]
pub struct ProofNodes {
    total: u64,
    /// In Connect Four, the result of each move is proved first. The exact values then get at most this many.
    values: u64,
}

impl ProofNodes {
    pub const fn of(total: u64) -> Self {
        Self { total, values: total }
    }

    /// For a position in the review of a game, where `next` is the analysis of the position after it.
    pub fn before(position: &Position, next: &Analysis) -> Self {
        let mut nodes = Self::of(Limits::of(position).review);
        if uses_solver(position) {
            // A game has many positions, and how fast a move wins matters less than whether it does.
            nodes.values /= 4;
            // If the later position was too hard, the earlier one nearly always is too. A long search would be wasted.
            if next.certainty() == Certainty::Estimate {
                nodes.values /= 20;
            }
            if next.moves().iter().any(|known| known.is_unclear()) {
                nodes.total /= 20;
            }
        }
        nodes
    }
}

impl Engine {
    /// The value of the position after each move, where it is proved.
    pub(super) fn prove_values(
        &mut self,
        position: &Position,
        moves: &[Cell],
        nodes: ProofNodes,
        budget: &mut Budget,
    ) -> Vec<Option<Value>> {
        let children: Vec<Position> = moves.iter().map(|&cell| position.play_unchecked(cell)).collect();
        let nodes_at_start = budget.nodes_left();
        if uses_solver(position) {
            let result = |next: &Position, budget: &mut Budget| self.solver.prove_result(next, budget);
            budget.with_limit(nodes.total, |budget| prove_each(&children, budget, result));
        }
        let left = nodes.total.saturating_sub(nodes_at_start - budget.nodes_left());
        let value = |next: &Position, budget: &mut Budget| self.value(next, budget);
        budget.with_limit(left.min(nodes.values).max(LEAST_NODES), |budget| prove_each(&children, budget, value))
    }
}

/// Each position first gets an equal share of the budget, so that a hard one cannot use it all.
/// The unfinished ones then get what is left.
fn prove_each<T>(
    positions: &[Position],
    budget: &mut Budget,
    mut prove: impl FnMut(&Position, &mut Budget) -> Result<T, Exhausted>,
) -> Vec<Option<T>> {
    let mut answers: Vec<Option<T>> = positions.iter().map(|_| None).collect();
    for nodes in [budget.nodes_left() / positions.len().max(1) as u64, u64::MAX] {
        for (position, answer) in positions.iter().zip(&mut answers).filter(|(_, answer)| answer.is_none()) {
            *answer = budget.with_limit(nodes, |budget| prove(position, budget)).ok();
        }
    }
    answers
}
