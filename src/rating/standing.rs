//! One player's Glicko-2 rating and totals on one board.

use std::fmt;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use strum::{EnumString, IntoStaticStr};

use super::{PairHistory, Period};
use crate::engine::Level;
use crate::game::Timestamp;
use crate::rules::{Outcome, Side};

/// A result from one player's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}

impl GameResult {
    pub fn of(outcome: Outcome, side: Side) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == side => Self::Win,
            Outcome::Win(_) => Self::Loss,
            Outcome::Draw => Self::Draw,
        }
    }

    pub const fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Record {
    pub const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn add(&mut self, result: GameResult, games: u32) {
        *match result {
            GameResult::Win => &mut self.wins,
            GameResult::Draw => &mut self.draws,
            GameResult::Loss => &mut self.losses,
        } += games;
    }
}

/// A rating as it is shown: `1662`, or `1662?` while it is provisional.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownRating {
    pub points: i32,
    pub provisional: bool,
}

impl fmt::Display for ShownRating {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.points, if self.provisional { "?" } else { "" })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub record: Record,
    pub streak: u32,
    pub best_streak: u32,
    pub met_several: bool,
    /// Wins in the week and in the month of `last_rated`.
    pub week_wins: u32,
    pub month_wins: u32,
    pub last_rated: Timestamp,
    /// Games before this belong to an earlier season.
    pub since: Timestamp,
    /// The highest level beaten without hints or undo.
    pub ladder: Option<Level>,
}

impl Standing {
    const SETTLED_DEVIATION: f64 = 110.0;
    /// Fewer games than this against one opponent are normal for a new player.
    pub const MANY_AGAINST_ONE: u32 = 5;

    pub fn new(now: Timestamp) -> Self {
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        Self {
            rating,
            deviation,
            volatility,
            record: Record::default(),
            streak: 0,
            best_streak: 0,
            met_several: false,
            week_wins: 0,
            month_wins: 0,
            last_rated: now,
            since: now,
            ladder: None,
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "ratings stay within a few thousand")]
    pub fn shown_rating(&self) -> ShownRating {
        let provisional = self.deviation >= Self::SETTLED_DEVIATION || !self.met_several;
        ShownRating { points: self.rating.round() as i32, provisional }
    }

    pub(super) const fn has_only_one_opponent(&self) -> bool {
        !self.met_several && self.record.games() >= Self::MANY_AGAINST_ONE
    }

    /// The standing after a rated game against `opponent`, with `earlier` as their last games together.
    pub fn after_game(&self, opponent: &Self, result: GameResult, earlier: &PairHistory, now: Timestamp) -> Self {
        let mut next = self.after_period(&[(opponent, result)]);
        let won = u32::from(result == GameResult::Win);
        let wins_in = |period: Period, wins| if now < period.end(self.last_rated) { wins + won } else { won };
        next.record.add(result, 1);
        next.streak = (self.streak + 1) * won;
        next.best_streak = self.best_streak.max(next.streak);
        next.met_several |= self.record.games() > 0 && !earlier.any_since(self.since);
        next.week_wins = wins_in(Period::Week, self.week_wins);
        next.month_wins = wins_in(Period::Month, self.month_wins);
        next.last_rated = now;
        next
    }

    pub fn after_beating(&self, level: Level) -> Self {
        Self { ladder: self.ladder.max(Some(level)), ..*self }
    }

    /// One Glicko-2 rating period. Here each game is a period, so that its effect shows at once.
    pub(super) fn after_period(&self, games: &[(&Self, GameResult)]) -> Self {
        let outcome = |result| match result {
            GameResult::Win => Outcomes::WIN,
            GameResult::Draw => Outcomes::DRAW,
            GameResult::Loss => Outcomes::LOSS,
        };
        let games: Vec<_> = games.iter().map(|&(opponent, result)| (opponent.glicko(), outcome(result))).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&self.glicko(), &games, &Glicko2Config::new());
        Self { rating, deviation, volatility, ..*self }
    }

    const fn glicko(&self) -> Glicko2Rating {
        Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility }
    }
}
