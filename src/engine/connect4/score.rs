//! The value of a position under perfect play.

use std::fmt;
use std::ops::Neg;

use crate::rules::Position;

/// The score for a four that is made with move number `ply`; 0 if the board is full before then.
#[inline(always)]
pub(super) fn win_at(cells: i32, ply: i32) -> i32 {
    ((cells + 2 - ply) >> 1).max(0)
}

/// The plies until the game ends with `score`, which is not 0. The number is odd if the mover wins.
#[inline(always)]
pub(super) fn plies_to_win(free_cells: i32, score: i32) -> i32 {
    let plies = free_cells + 2 - 2 * score.abs();
    plies - ((plies ^ i32::from(score > 0)) & 1)
}

/// A score for the side to move, in Pascal Pons's convention: 0 is a draw. A win is 1 plus the
/// stones that the winner has not played at the end. A loss is the negative of the opponent's win.
///
/// It depends only on the move that ends the game. So after a best move, the score of the next
/// position is the negative of this one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Score(i8);

impl Score {
    pub const DRAW: Self = Self(0);

    pub const fn new(value: i8) -> Self {
        Self(value)
    }

    pub const fn get(self) -> i8 {
        self.0
    }

    /// The score of `position` if a four is made `plies` moves later: a win if `plies` is odd.
    pub fn ending_in(position: &Position, plies: usize) -> Self {
        let win = Self::of(win_at(position.free().len() as i32, plies as i32));
        if plies.is_multiple_of(2) { -win } else { win }
    }

    /// How many moves after `position` the four is made, if it has this score. `None` for a draw.
    pub fn plies_left(self, position: &Position) -> Option<usize> {
        (self != Self::DRAW).then(|| plies_to_win(position.free().len() as i32, self.0.into()).max(0) as usize)
    }

    pub(super) const fn of(value: i32) -> Self {
        Self(value as i8)
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
