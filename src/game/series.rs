//! What follows a game: the next one of its series, or a rematch.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Game, Opening, Phase, Rematch, Seat, Tally, Terms, Timestamp};
use crate::rules::{Outcome, Side};

/// The most games that a pair plays. Drawn games count too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series(u8);

impl Series {
    pub const SINGLE: Self = Self(1);

    pub const fn best_of(games: u8) -> Self {
        Self(games)
    }

    pub fn games(self) -> u32 {
        self.0.into()
    }

    pub const fn is_single(&self) -> bool {
        self.0 <= 1
    }
}

impl Default for Series {
    fn default() -> Self {
        Self::SINGLE
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeriesResult {
    /// A side is the one that the player has in the last game.
    Decided(Outcome),
    /// A game was aborted or left before both had moved, or a player has erased their data.
    Unfinished,
}

impl Game {
    /// `None` while this game goes on, and if another follows. A single game is a series of one.
    pub fn series_result(&self) -> Option<SeriesResult> {
        let Some(outcome) = self.ending()?.outcome() else { return Some(SeriesResult::Unfinished) };
        if self.terms.series.is_single() {
            return Some(SeriesResult::Decided(outcome));
        }
        let (wins, games_left) = (self.tally.wins, self.terms.series.games().saturating_sub(self.tally.games()));
        if games_left == 0 || wins[Side::First].abs_diff(wins[Side::Second]) > games_left {
            return Some(SeriesResult::Decided(match wins[Side::First].cmp(&wins[Side::Second]) {
                Ordering::Greater => Outcome::Win(Side::First),
                Ordering::Equal => Outcome::Draw,
                Ordering::Less => Outcome::Win(Side::Second),
            }));
        }
        // Otherwise someone who has gone away would lose one game after another.
        (!self.both_have_moved() || self.seats.0.contains(&Seat::Forgotten)).then_some(SeriesResult::Unfinished)
    }

    /// Whether this game is over, and its series is not.
    pub fn has_next_game(&self) -> bool {
        self.ending().is_some() && self.series_result().is_none()
    }

    /// Whether the series has a next game that has not started yet.
    pub fn is_between_games(&self) -> bool {
        self.has_next_game() && !matches!(self.phase, Phase::Over { rematch: Rematch::Agreed, .. })
    }

    /// Counted from 1 through a series, or through the rematches of a single game.
    pub fn number(&self) -> u32 {
        self.tally.games() + u32::from(self.ending().is_none_or(|ending| ending.outcome().is_none()))
    }

    /// Whether it is the second or a later game of a series.
    pub fn continues_series(&self) -> bool {
        !self.terms.series.is_single() && self.number() > 1
    }

    /// Whether the next game of the series has this game's opening. Each is played twice, once from each side.
    pub fn repeats_opening_next(&self) -> bool {
        self.terms.opening.is_some() && self.has_next_game() && self.number() % 2 == 1
    }

    /// The next game of the same pair: each keeps their pieces, and the other one starts.
    ///
    /// After the last game of a series, it is the first of a new one.
    pub fn rematch(&self, now: Timestamp) -> Self {
        let repeats_opening = self.repeats_opening_next();
        let opening = if repeats_opening { self.terms.opening } else { self.terms.opening.map(Opening::next) };
        let terms = Terms { first_piece: !self.terms.first_piece, opening, ..self.terms };
        let tally = if self.terms.series.is_single() || self.has_next_game() {
            Tally { wins: self.tally.wins.swapped(), ..self.tally }
        } else {
            Tally::default()
        };
        // Help with an opening is help in both of its games.
        Self { tally, assisted: self.assisted && repeats_opening, ..Self::new(terms, self.seats.swapped(), now) }
    }
}
