//! What the search of a position adds to a review or a hint.

use super::board::Board;
use super::searcher::Verdict;
use crate::engine::Value;
use crate::rules::Cell;

/// What a search has found out about a position. The default knows nothing.
#[derive(Clone, Copy, Default)]
pub struct Study {
    pub best: Option<Cell>,
    forced: Option<Value>,
}

impl Study {
    pub(super) fn new(verdict: Verdict, board: &Board) -> Self {
        Self { best: verdict.best, forced: verdict.score.forced(board) }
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
