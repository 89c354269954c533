//! The history heuristic: which moves have lately ended a search of a node.
//!
//! The network sees only the lines through a cell. This tells it what matters in the position that is being searched.

use super::board::Board;
use super::lines::ByCell;
use crate::rules::{BySide, Cell};

/// A rating moves towards this after a success, and towards its negative after a failure.
const BEST_RATING: i32 = 1024;
/// The share of that way for each unit of depth, and the largest share, in parts of [`BEST_RATING`].
const STEP: i32 = 8;
const LARGEST_STEP: i32 = 512;
/// What the best rating in one table adds to the policy of a move.
const WEIGHT: i32 = 192;

/// For each side, a rating of every cell: one for all positions, and one for each move that came before.
pub struct MoveHistory {
    always: BySide<ByCell<i16>>,
    after: BySide<ByCell<ByCell<i16>>>,
}

impl Default for MoveHistory {
    fn default() -> Self {
        let unrated = || ByCell::filled(0);
        Self { always: BySide::from_fn(|_| unrated()), after: BySide::from_fn(|_| ByCell::filled(unrated())) }
    }
}

impl MoveHistory {
    /// What to add to the policy of a move on `board`.
    #[inline]
    pub fn bonuses(&self, board: &Board) -> impl Fn(Cell) -> i32 + use<'_> {
        let (always, after) = (&self.always[board.mover], &self.after[board.mover][board.last_move]);
        move |cell| (i32::from(always[cell]) + i32::from(after[cell])) * WEIGHT / BEST_RATING
    }

    /// Records that `cell` was good enough at `depth`, after the moves in `failed` were not.
    pub fn record(&mut self, board: &Board, depth: i16, cell: Cell, failed: impl Iterator<Item = Cell>) {
        let step = (i32::from(depth) * STEP).clamp(1, LARGEST_STEP);
        let (always, after) = (&mut self.always[board.mover], &mut self.after[board.mover][board.last_move]);
        for (cell, goal) in failed.map(|cell| (cell, -BEST_RATING)).chain([(cell, BEST_RATING)]) {
            for rating in [&mut always[cell], &mut after[cell]] {
                *rating += i16::try_from((goal - i32::from(*rating)) * step / BEST_RATING).unwrap_or_default();
            }
        }
    }
}
