//! The levels of play, weakest first, and their search settings.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::lookahead::{Settings, Style};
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

/// The search limits of a level. They count nodes, so a level plays the same on every machine.
pub(super) struct Skill {
    pub settings: Settings,
    pub lookahead_nodes: u64,
}

impl Level {
    /// `None` at the top.
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&level| level > self)
    }

    /// When the caller should stop a search. A level's own limits end it sooner unless the machine is overloaded.
    pub fn thinking_time(self, board: Board) -> Duration {
        // Perfect must finish its proof even on a busy host: a late move is better than a wrong one.
        if self == Self::Perfect && plays_perfectly(board) {
            Duration::from_secs(5)
        } else {
            Duration::from_millis(900)
        }
    }

    pub(super) fn skill(self, gravity: Gravity) -> Skill {
        use Style::{Basic, Tactical};
        // The top level has searches of its own. It uses the lookahead only if they give no move.
        let (depth, noise, style, lookahead_nodes) = match (gravity, self) {
            (Gravity::On, Self::Beginner) => (1, 400, Basic, 0),
            (Gravity::On, Self::Easy) => (2, 160, Basic, 0),
            (Gravity::On, Self::Medium) => (4, 120, Basic, 5_000),
            (Gravity::On, Self::Hard) => (5, 32, Tactical, 10_000),
            (Gravity::On, Self::Expert | Self::Perfect) => (10, 4, Tactical, 100_000),
            (Gravity::Off, Self::Beginner) => (1, 2000, Basic, 0),
            (Gravity::Off, Self::Easy) => (2, 200, Basic, 0),
            (Gravity::Off, Self::Medium) => (3, 120, Basic, 0),
            (Gravity::Off, Self::Hard) => (2, 60, Tactical, 0),
            (Gravity::Off, Self::Expert | Self::Perfect) => (4, 30, Tactical, 20_000),
        };
        Skill { settings: Settings { depth, noise, style }, lookahead_nodes }
    }
}
