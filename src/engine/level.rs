//! The levels of play, weakest first, and what each of them can see.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::lookahead::{Reading, Sight};
use super::plays_perfectly;
use crate::rules::{Board, Gravity};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Beginner,
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
    Perfect,
}

/// The limits that make a level. They count nodes, so a level plays alike on every machine.
pub(super) struct Skill {
    pub sight: Sight,
    pub lookahead_nodes: u64,
    /// For each search for a win by forcing moves, its own or the opponent's.
    pub forcing_nodes: u64,
}

impl Level {
    /// `None` at the top.
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&level| level > self)
    }

    /// When the caller should stop a search. A level's own limits end it sooner unless the machine is overloaded.
    pub fn thinking_time(self, board: Board) -> Duration {
        // A proof that is cut short could cost the game, and a late move cannot.
        if self == Self::Perfect && plays_perfectly(board) {
            Duration::from_secs(5)
        } else {
            Duration::from_millis(900)
        }
    }

    pub(super) fn skill(self, gravity: Gravity) -> Skill {
        use Reading::{Plain, Sharp};
        let (depth, blur, reading, lookahead_nodes, forcing_nodes) = match (gravity, self) {
            (Gravity::On, Self::Beginner) => (1, 400, Plain, 0, 0),
            (Gravity::On, Self::Easy) => (2, 160, Plain, 0, 0),
            (Gravity::On, Self::Medium) => (4, 120, Plain, 5_000, 0),
            (Gravity::On, Self::Hard) => (5, 32, Sharp, 10_000, 0),
            (Gravity::On, Self::Expert) => (10, 4, Sharp, 100_000, 0),
            (Gravity::On, Self::Perfect) => (24, 3, Sharp, 1_500_000, 0),
            (Gravity::Off, Self::Beginner) => (1, 2000, Plain, 0, 0),
            (Gravity::Off, Self::Easy) => (2, 200, Plain, 0, 0),
            (Gravity::Off, Self::Medium) => (3, 120, Plain, 0, 0),
            (Gravity::Off, Self::Hard) => (2, 60, Sharp, 0, 0),
            (Gravity::Off, Self::Expert) => (4, 30, Sharp, 20_000, 0),
            (Gravity::Off, Self::Perfect) => (12, 3, Sharp, 300_000, 15_000),
        };
        Skill { sight: Sight { depth, blur, reading }, lookahead_nodes, forcing_nodes }
    }
}
