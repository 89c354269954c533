//! What the transposition table remembers about a position.

use super::score::Score;
use crate::engine::table::Table;
use crate::rules::Cell;

/// 5.25 MiB. A forced win or loss in it is proved, so later searches can use it too.
pub type Transpositions = Table<Entry, { 3 << 17 }>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    #[default]
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i16,
    pub best: Cell,
    /// Which search wrote it. The count wraps around.
    pub age: u8,
}

impl Default for Entry {
    fn default() -> Self {
        Self { score: Score::DRAW, bound: Bound::Exact, depth: 0, best: Cell { row: 0, column: 0 }, age: 0 }
    }
}

impl Entry {
    /// Whether the score answers a search with this depth and window. A proof does at any depth.
    pub fn answers(self, depth: i16, alpha: Score, beta: Score) -> bool {
        let is_deep = self.depth >= depth;
        match self.bound {
            Bound::AtLeast => self.score >= beta && (is_deep || self.score.is_win()),
            Bound::AtMost => self.score <= alpha && (is_deep || self.score.is_loss()),
            Bound::Exact => is_deep || self.score.is_forced() && (self.score >= beta || self.score <= alpha),
        }
    }
}
