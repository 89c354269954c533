//! The players of a game, who may act on it, and the two kinds of pieces.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::engine::Level;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

impl PlayerId {
    /// No account has this id.
    pub const NOBODY: Self = Self(0);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Person(PlayerId),
    Engine(Level),
    /// A person who has since had their data deleted.
    Forgotten,
}

impl Seat {
    pub const fn person(self) -> Option<PlayerId> {
        if let Self::Person(player) = self { Some(player) } else { None }
    }

    pub const fn level(self) -> Option<Level> {
        if let Self::Engine(level) = self { Some(level) } else { None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    Person(PlayerId),
    /// The engine of whichever side is to move.
    Engine,
    /// The clock, or someone with the right to stop the game.
    Referee,
}

/// Which pieces a player uses, whoever starts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    #[default]
    RedOrX,
    YellowOrO,
}

impl Not for Piece {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::RedOrX => Self::YellowOrO,
            Self::YellowOrO => Self::RedOrX,
        }
    }
}
