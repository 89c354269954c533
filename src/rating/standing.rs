//! One player's Glicko-2 rating and totals on one board.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use strum::{EnumString, IntoStaticStr};

use super::Period;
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

/// A rating as it is shown: `1662`, or `1662?` while the player is not yet ranked.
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
    /// How many different people the player has beaten or drawn, up to [`Self::OPPONENTS_TO_RANK`].
    pub opponents: u32,
    /// When `opponents` or the shown rating last changed. Among equals, the earlier one is ahead.
    pub reached_at: Timestamp,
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
    /// More than a player can get from two extra accounts. Losses do not count, because anyone can lose on purpose.
    pub const OPPONENTS_TO_RANK: u32 = 3;
    /// The idle time that counts as one rating period without games.
    const IDLE_PERIOD: Duration = Duration::from_hours(24);
    /// Rating points in one unit of the Glicko-2 scale, on which volatility is measured.
    const GLICKO_SCALE: f64 = 173.7178;

    pub fn new(now: Timestamp) -> Self {
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        Self {
            rating,
            deviation,
            volatility,
            record: Record::default(),
            streak: 0,
            best_streak: 0,
            opponents: 0,
            reached_at: now,
            week_wins: 0,
            month_wins: 0,
            last_rated: now,
            since: now,
            ladder: None,
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "ratings stay within a few thousand")]
    pub fn shown_rating(&self) -> ShownRating {
        ShownRating { points: self.rating.round() as i32, provisional: self.missing_opponents() > 0 }
    }

    /// How many more people the player must beat or draw to be ranked.
    pub const fn missing_opponents(&self) -> u32 {
        Self::OPPONENTS_TO_RANK.saturating_sub(self.opponents)
    }

    /// Whether this result brings the player closer to being ranked, if it is against someone new.
    pub fn can_advance_with(&self, result: GameResult) -> bool {
        result != GameResult::Loss && self.missing_opponents() > 0
    }

    /// The standing after a rated game against `opponent`.
    ///
    /// `others` is how many people besides `opponent` the player has beaten or drawn. It leaves out those who have
    /// erased their data, so an account that erases itself and returns is never counted twice.
    pub fn after_game(&self, opponent: &Self, result: GameResult, others: u32, now: Timestamp) -> Self {
        let mut next = self.idle_until(now).after_period(&[(&opponent.idle_until(now), result)]);
        let won = u32::from(result == GameResult::Win);
        let wins_in = |period: Period, wins| if now < period.end(self.last_rated) { wins + won } else { won };
        next.record.add(result, 1);
        next.streak = (self.streak + 1) * won;
        next.best_streak = self.best_streak.max(next.streak);
        next.opponents += u32::from(self.can_advance_with(result) && others >= self.opponents);
        if (next.opponents, next.shown_rating()) != (self.opponents, self.shown_rating()) {
            next.reached_at = now;
        }
        next.week_wins = wins_in(Period::Week, self.week_wins);
        next.month_wins = wins_in(Period::Month, self.month_wins);
        next.last_rated = now;
        next
    }

    pub fn after_beating(&self, level: Level) -> Self {
        Self { ladder: self.ladder.max(Some(level)), ..*self }
    }

    /// Step 6 of Glickman's paper, once for each idle period. Nobody becomes less certain than a new player.
    pub(super) fn idle_until(&self, now: Timestamp) -> Self {
        let idle = now.since(self.last_rated);
        let periods = idle.div_duration_f64(Self::IDLE_PERIOD).floor();
        let deviation = self.deviation.hypot(self.volatility * Self::GLICKO_SCALE * periods.sqrt());
        Self { deviation: deviation.min(Glicko2Rating::new().deviation), ..*self }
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

    pub(super) const fn glicko(&self) -> Glicko2Rating {
        Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility }
    }
}
