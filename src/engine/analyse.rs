//! The value of every legal move of a position.

use std::cmp::Reverse;

use super::exact::proof_nodes;
use super::node::Node;
use super::proof::Attack;
use super::{Budget, Certainty, Engine, Level, Value};
use crate::rules::{Cell, Position};

/// The node limit for the estimates of one position. Its moves share it equally.
const ESTIMATE_NODES: u64 = 60_000;

/// What a move is worth to the side that plays it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MoveValue {
    pub cell: Cell,
    pub value: Value,
    pub certainty: Certainty,
}

impl MoveValue {
    /// The search found neither a win nor a loss, and did not finish: the move may be worth anything.
    pub fn is_unclear(self) -> bool {
        self.value == Value::Draws && self.certainty == Certainty::Estimate
    }
}

/// Every legal move of a position, the best first. A finished game has none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Analysis(Vec<MoveValue>);

impl Analysis {
    pub fn moves(&self) -> &[MoveValue] {
        &self.0
    }

    pub fn best(&self) -> Option<MoveValue> {
        self.0.first().copied()
    }

    pub fn of(&self, cell: Cell) -> Option<MoveValue> {
        self.0.iter().copied().find(|known| known.cell == cell)
    }

    /// Exact only if the value of every move is.
    pub fn certainty(&self) -> Certainty {
        self.0.iter().map(|known| known.certainty).min().unwrap_or(Certainty::Exact)
    }

    /// Improves an estimate for `cell` with `next`, the analysis of the position after that move.
    pub fn refine(&mut self, cell: Cell, next: &Self) {
        let estimate = self.0.iter_mut().find(|known| known.cell == cell && known.certainty == Certainty::Estimate);
        if let (Some(known), Some(reply)) = (estimate, next.best())
            && (reply.value != Value::Draws || next.certainty() == Certainty::Exact)
        {
            *known = MoveValue { cell, value: reply.value.a_move_earlier(), certainty: next.certainty() };
            self.sort();
        }
    }

    fn sort(&mut self) {
        self.0.sort_by_key(|known| Reverse(known.value));
    }
}

impl Engine {
    /// Has its own node limits, like [`Self::choose`]. A value that is not proved within them and `budget` is estimated.
    pub fn analyse(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        let grid = self.grid(position);
        let node = Node::new(&grid, position);
        let moves = node.ranked(node.playable);
        let share = |nodes: u64| nodes / moves.len().max(1) as u64;

        // The estimates come last: they are cheap, and they must not take time from a proof that would finish.
        let nodes = share(proof_nodes(position).max(ESTIMATE_NODES));
        let prove = |&cell| budget.with_limit(nodes, |budget| self.value(&position.play_unchecked(cell), budget));
        let proved: Vec<_> = moves.iter().map(prove).collect();
        let values = moves.iter().zip(proved).map(|(&cell, proved)| {
            let certainty = if proved.is_ok() { Certainty::Exact } else { Certainty::Estimate };
            let estimate = |budget: &mut Budget| self.estimate(&node.play(cell), budget);
            let next = proved.ok().unwrap_or_else(|| budget.with_limit(share(ESTIMATE_NODES), estimate));
            MoveValue { cell, value: next.a_move_earlier(), certainty }
        });
        let mut analysis = Analysis(values.collect());
        analysis.sort();
        self.break_tie(&node, &mut analysis, budget);
        analysis
    }

    fn estimate(&mut self, node: &Node, budget: &mut Budget) -> Value {
        let attack = if node.grid.has_gravity() { Attack::Any } else { Attack::Forcing };
        self.prover(attack, budget).decided_within(node, u8::MAX).ok().flatten().unwrap_or(Value::Draws)
    }

    /// If the best moves are all unclear or drawn, puts first the one that the expert level would play.
    fn break_tie(&mut self, node: &Node, analysis: &mut Analysis, budget: &mut Budget) {
        if analysis.certainty() == Certainty::Exact {
            return;
        }
        let moves = &mut analysis.0;
        let tied = moves.iter().take_while(|known| known.value == Value::Draws).map(|known| known.cell).collect();
        let choice = self.heuristic_move(node, tied, &Level::Expert.skill(node.grid.variant.gravity()), 0, budget);
        if let Some(index) = moves.iter().position(|known| Some(known.cell) == choice) {
            moves[..=index].rotate_right(1);
        }
    }
}
