//! The score of a position for the side to move: an evaluation, or a forced win or loss.

use std::ops::{Add, Neg, Sub};

use super::board::Board;
use crate::engine::Value;

/// A win scores [`Self::MAX`] minus the stones on the board at its end, so a faster win scores more.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

impl Score {
    pub const DRAW: Self = Self(0);
    pub const MAX: Self = Self(30_000);
    /// Less than every win, and more than every evaluation.
    pub const ANY_WIN: Self = Self(29_000);
    /// An evaluation of this many points means odds of e to 1.
    pub const POINTS_PER_LOGIT: i16 = 256;

    pub fn evaluation(points: i32) -> Self {
        const LIMIT: i32 = 10_000;
        Self(i16::try_from(points.clamp(-LIMIT, LIMIT)).unwrap_or_default())
    }

    /// The mover wins with its `moves`th stone from now.
    pub fn win_in(board: &Board, moves: i16) -> Self {
        Self::MAX - i16::from(board.ply) - (2 * moves - 1)
    }

    /// The opponent wins with its `moves`th stone from now.
    pub fn loss_in(board: &Board, moves: i16) -> Self {
        -(Self::win_in(board, moves) - 1)
    }

    pub fn is_win(self) -> bool {
        self >= Self::ANY_WIN
    }

    pub fn is_loss(self) -> bool {
        (-self).is_win()
    }

    pub fn is_forced(self) -> bool {
        self.is_win() || self.is_loss()
    }

    pub const fn points(self) -> i16 {
        self.0
    }

    /// The win or the loss, if it is forced.
    pub fn forced(self, board: &Board) -> Option<Value> {
        let plies = Self::MAX.0 - self.0.abs() - i16::from(board.ply);
        let moves = u8::try_from((plies + 1) / 2).ok().filter(|_| self.is_forced())?;
        Some(if self.is_win() { Value::WinsIn(moves) } else { Value::LosesIn(moves) })
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i16> for Score {
    type Output = Self;

    fn add(self, points: i16) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i16> for Score {
    type Output = Self;

    fn sub(self, points: i16) -> Self {
        Self(self.0 - points)
    }
}
