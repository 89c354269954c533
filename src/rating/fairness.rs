//! Why a game may not count, and the rules against farming.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::GameResult;
use crate::game::Timestamp;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unrated {
    AgainstEngine,
    /// Played outside a server, or in one that does not have the bot.
    NoServer,
    ServerChoice,
    PlayerChoice,
    DailyLimit,
    Repeat,
    Aborted,
    /// In a tournament, a player did not make their first move.
    NoShow,
}

/// An earlier rated game of a pair.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastGame {
    pub ended_at: Timestamp,
    pub result: GameResult,
    pub moves: String,
}

/// A pair's last [`Self::DAILY_LIMIT`] rated games on one board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PairHistory(pub Vec<PastGame>);

impl PairHistory {
    pub const DAILY_LIMIT: u8 = 10;
    const DAY: Duration = Duration::from_hours(24);
    /// How long a game counts as recent.
    pub const RECENT: Duration = Duration::from_hours(7 * 24);

    pub fn check_limit(&self, now: Timestamp) -> Result<(), Unrated> {
        let reached = self.since(now - Self::DAY).count() >= Self::DAILY_LIMIT.into();
        if reached { Err(Unrated::DailyLimit) } else { Ok(()) }
    }

    /// Checks the limit again, because a pair can play several games at once.
    pub fn check_finished(&self, game: &PastGame) -> Result<(), Unrated> {
        self.check_limit(game.ended_at)?;
        let repeats = |earlier: &PastGame| earlier.moves == game.moves && earlier.result == game.result;
        let repeated = game.result != GameResult::Draw && self.since(game.ended_at - Self::RECENT).any(repeats);
        if repeated { Err(Unrated::Repeat) } else { Ok(()) }
    }

    fn since(&self, start: Timestamp) -> impl Iterator<Item = &PastGame> {
        self.0.iter().filter(move |past_game| past_game.ended_at >= start)
    }
}
