//! The value of a position under perfect play.

use std::fmt;
use std::ops::Neg;

use super::bits::CELLS;
use super::board::win_at;

/// A score for the side to move, in Pascal Pons's convention: 0 is a draw, a win is 22 less the
/// winner's stones at the end, and a loss is the negative of the opponent's win.
///
/// It names the move on which the game ends, so a move that keeps the result keeps the score too:
/// the next position's is its negative.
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

    /// The score after `ply` moves if a four is made `plies` moves later: a win if that is odd.
    pub fn ending_in(ply: usize, plies: usize) -> Self {
        let win = Self::of(win_at((ply + plies) as i32));
        if plies.is_multiple_of(2) { -win } else { win }
    }

    /// How many moves after the first `ply` the four is made; `None` for a draw.
    pub fn plies_left(self, ply: usize) -> Option<usize> {
        let first_player_wins = (self.0 > 0) == ply.is_multiple_of(2);
        let end = CELLS + 2 - 2 * i32::from(self.0).abs() - i32::from(first_player_wins);
        (self != Self::DRAW).then(|| (end.max(0) as usize).saturating_sub(ply))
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
