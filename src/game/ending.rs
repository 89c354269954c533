//! The ways a game ends, and the score of two players over their rematches.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::rules::{BySide, Outcome, Position, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Win(Side, WinCause),
    Draw(DrawCause),
    /// Over with no result.
    Aborted(AbortCause),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WinCause {
    Line,
    Forfeit,
    Timeout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DrawCause {
    Full,
    Blocked,
    Agreed,
    /// The side to move ran out of time, but the other side could not have won.
    Timeout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum AbortCause {
    Left(Side),
    NoFirstMove(Side),
    /// Time ran out for a player who may not have known that it was their turn.
    Unseen(Side),
    Stopped,
}

impl Ending {
    /// The ending that the board itself shows, if any.
    pub fn on_board(position: &Position) -> Option<Self> {
        match position.outcome() {
            Some(Outcome::Win(side)) => Some(Self::Win(side, WinCause::Line)),
            Some(Outcome::Draw) => Some(Self::Draw(DrawCause::Full)),
            None => position.is_blocked().then_some(Self::Draw(DrawCause::Blocked)),
        }
    }

    pub const fn is_timeout(self) -> bool {
        matches!(
            self,
            Self::Win(_, WinCause::Timeout)
                | Self::Draw(DrawCause::Timeout)
                | Self::Aborted(AbortCause::NoFirstMove(_))
        )
    }

    /// The side that aborted the game by leaving it early, and how that would be a loss.
    pub const fn early_exit(self) -> Option<(Side, WinCause)> {
        match self {
            Self::Aborted(AbortCause::Left(side)) => Some((side, WinCause::Forfeit)),
            Self::Aborted(AbortCause::NoFirstMove(side)) => Some((side, WinCause::Timeout)),
            _ => None,
        }
    }

    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Win(side, _) => Some(Outcome::Win(side)),
            Self::Draw(_) => Some(Outcome::Draw),
            Self::Aborted(_) => None,
        }
    }
}

/// The score over a game and the rematches before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: BySide<u32>,
    pub draws: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins[Side::First] + self.wins[Side::Second] + self.draws
    }

    pub fn count(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win(side) => self.wins[side] += 1,
            Outcome::Draw => self.draws += 1,
        }
    }
}
