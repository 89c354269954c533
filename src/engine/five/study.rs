//! The search of a position for a review or a hint. It goes on longer where one side seems to be winning.

use super::board::Board;
use super::searcher::Searcher;
use crate::engine::{Budget, Value};
use crate::rules::Cell;

/// Each stage has a node limit. It runs only if the stage before gave one side a lead of this many points.
const STAGES: [(u64, i16); 3] = [(40_000, 0), (300_000, 150), (1_500_000, 300)];

/// What a search has found out about a position. The default knows nothing.
#[derive(Clone, Copy, Default)]
pub struct Study {
    pub best: Option<Cell>,
    forced: Option<Value>,
}

impl Study {
    pub(super) fn new(searcher: &mut Searcher, board: &Board, budget: &mut Budget) -> Self {
        let (mut study, mut lead) = (Self::default(), 0);
        for (nodes, least_lead) in STAGES {
            if study.forced.is_some() || lead < least_lead {
                break;
            }
            let verdict = budget.with_limit(nodes, |budget| searcher.best_move(board, 0, budget));
            study = Self { best: verdict.best, forced: verdict.score.forced(board) };
            lead = verdict.score.points().abs();
        }
        study
    }

    /// Improves the estimate of a move: the best move keeps a forced win, and no move escapes a forced loss.
    pub fn improve(self, cell: Cell, estimate: Value) -> Value {
        match self.forced {
            Some(win @ Value::WinsIn(_)) if self.best == Some(cell) => estimate.max(win),
            Some(loss @ Value::LosesIn(_)) => estimate.min(loss),
            _ => estimate,
        }
    }
}
