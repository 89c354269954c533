//! The value of every legal move of a position.

use std::cmp::Reverse;

use super::exact::uses_solver;
use super::limits::Limits;
use super::move_proofs::ProofNodes;
use super::node::Node;
use super::{Budget, Certainty, Engine, Level, Value, five};
use crate::rules::{Cell, Cells, Gravity, Position};

/// The node limit for the estimates of one position. Its moves share it equally.
const ESTIMATE_NODES: u64 = 60_000;
/// The node limit for the Monte Carlo search that picks one of several unclear moves in a review.
const TIE_BREAK_NODES: u64 = 20_000;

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
    fn refine(&mut self, cell: Cell, next: &Self) {
        let estimate = self.0.iter_mut().find(|known| known.cell == cell && known.certainty == Certainty::Estimate);
        if let (Some(known), Some(reply)) = (estimate, next.best())
            && (reply.value != Value::Draws || next.certainty() == Certainty::Exact)
        {
            *known = MoveValue { cell, value: reply.value.a_move_earlier(), certainty: next.certainty() };
            self.sort();
        }
    }

    fn put_first(&mut self, cell: Option<Cell>) {
        if let Some(index) = self.0.iter().position(|known| Some(known.cell) == cell) {
            self.0[..=index].rotate_right(1);
        }
    }

    fn sort(&mut self) {
        self.0.sort_by_key(|known| Reverse(known.value));
    }
}

impl Engine {
    /// Has its own node limits, like [`Self::choose`]. A value that is not proved within them and `budget` is estimated.
    pub fn analyse(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        self.analyse_with(position, ProofNodes::of(Limits::of(position).review), None, budget)
    }

    /// Like [`Self::analyse`], for a position whose move `cell` leads to the position that `next` analyses.
    pub fn analyse_before(
        &mut self,
        position: &Position,
        cell: Cell,
        next: &Analysis,
        budget: &mut Budget,
    ) -> Analysis {
        let mut analysis = self.analyse_with(position, ProofNodes::before(position, next), None, budget);
        analysis.refine(cell, next);
        analysis
    }

    /// Like [`Self::analyse`], for the position before `cell`, the last move of a game that may not be over.
    pub fn analyse_last(&mut self, position: &Position, cell: Cell, budget: &mut Budget) -> Analysis {
        // In five in a row only the best move gets a long search, so a loss shows first in the next position.
        if !five::plays(position.variant()) {
            return self.analyse(position, budget);
        }
        let next = self.analyse(&position.play_unchecked(cell), budget);
        self.analyse_before(position, cell, &next, budget)
    }

    /// Like [`Self::analyse`], but with limits near those of a move, and most of the work goes to the best move.
    pub fn analyse_for_hint(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        let nodes = Limits::of(position).proof;
        if !uses_solver(position) || nodes == u64::MAX {
            return self.analyse(position, budget);
        }
        // Whatever this search proves stays in the tables, where the analysis finds it.
        let choice = self.choose(position, Level::Perfect, 0, budget);
        self.analyse_with(position, ProofNodes::of(nodes / 4), choice, budget)
    }

    /// `preferred` goes first if the analysis is not exact and finds no better move.
    fn analyse_with(
        &mut self,
        position: &Position,
        nodes: ProofNodes,
        preferred: Option<Cell>,
        budget: &mut Budget,
    ) -> Analysis {
        let grid = self.grid(position);
        let node = Node::new(&grid, position);
        let moves = node.ranked(node.playable);
        let share = ESTIMATE_NODES / moves.len().max(1) as u64;

        // The estimates come last: they are cheap, and they must not take time from a proof that would finish.
        let proved = self.prove_values(position, &moves, nodes, budget);
        let study = if proved.contains(&None) { self.five.study(position, budget) } else { five::Study::default() };
        let preferred = preferred.or(study.best);
        let values = moves.iter().zip(proved).map(|(&cell, proved)| {
            let certainty = if proved.is_some() { Certainty::Exact } else { Certainty::Estimate };
            let estimate = |budget: &mut Budget| self.estimate(&position.play_unchecked(cell), budget);
            let next = proved.unwrap_or_else(|| budget.with_limit(share, estimate));
            MoveValue { cell, value: study.improve(cell, next.a_move_earlier()), certainty }
        });
        let mut analysis = Analysis(values.collect());
        analysis.sort();
        if analysis.certainty() == Certainty::Estimate {
            let tied: Cells =
                analysis.0.iter().take_while(|known| known.value == Value::Draws).map(|known| known.cell).collect();
            let choice = if preferred.is_some_and(|cell| tied.contains(cell)) {
                preferred
            } else if uses_solver(position) {
                let tied: Vec<Cell> = tied.iter().collect();
                let rank = |budget: &mut Budget| self.solver.likely_best_moves(position, &tied, 0, budget);
                budget.with_limit(TIE_BREAK_NODES, rank).first().copied()
            } else {
                self.heuristic_move(&node, tied, &Level::Expert.skill(Gravity::Off), 0, budget)
            };
            analysis.put_first(choice);
        }
        analysis
    }
}
