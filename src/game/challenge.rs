//! A challenge: a game that waits for its second player.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Countdown, Game, Piece, PlayerId, RuleError, Seat, TimeControl, Timestamp};
use crate::engine::Level;
use crate::rules::{Board, BySide, Side};

/// What is fixed before the first move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub board: Board,
    pub timer: Option<TimeControl>,
    pub first_piece: Piece,
}

impl Terms {
    const SHORTEST_OFFER: Duration = Duration::from_mins(10);
    const LONGEST_OFFER: Duration = Duration::from_hours(24);

    /// How long a challenge or a rematch waits. People who play slowly answer slowly, so it follows the timer.
    pub fn offer_lifetime(self) -> Duration {
        self.timer.map_or(Duration::MAX, TimeControl::longest_move).clamp(Self::SHORTEST_OFFER, Self::LONGEST_OFFER)
    }

    pub fn piece(self, side: Side) -> Piece {
        if side == Side::First { self.first_piece } else { !self.first_piece }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeEnd {
    Declined,
    Cancelled,
    Expired,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub terms: Terms,
    pub challenger: PlayerId,
    /// The side that the challenger will play.
    pub side: Side,
    /// `None` leaves it open to anyone.
    pub target: Option<PlayerId>,
    pub expiry: Countdown,
    pub closed: Option<ChallengeEnd>,
}

impl Challenge {
    pub fn new(terms: Terms, challenger: PlayerId, side: Side, target: Option<PlayerId>, now: Timestamp) -> Self {
        Self { terms, challenger, side, target, expiry: Countdown::start(now, terms.offer_lifetime()), closed: None }
    }

    pub fn accept(&self, player: PlayerId, now: Timestamp) -> Result<Game, RuleError> {
        self.check_waiting(now)?;
        if player == self.challenger {
            return Err(RuleError::OwnChallenge);
        }
        if self.target.is_some_and(|target| target != player) {
            return Err(RuleError::NotYourChallenge);
        }
        Ok(self.start(Seat::Person(player), now))
    }

    /// The author of an open challenge plays the engine instead.
    pub fn play_engine(&self, player: PlayerId, level: Level, now: Timestamp) -> Result<Game, RuleError> {
        self.check_waiting(now)?;
        if player != self.challenger || self.target.is_some() {
            return Err(RuleError::NotYourChallenge);
        }
        Ok(self.start(Seat::Engine(level), now))
    }

    /// The target declines the challenge, or the challenger cancels it.
    pub fn decline(&self, player: PlayerId, now: Timestamp) -> Result<ChallengeEnd, RuleError> {
        self.check_waiting(now)?;
        match player {
            _ if player == self.challenger => Ok(ChallengeEnd::Cancelled),
            _ if Some(player) == self.target => Ok(ChallengeEnd::Declined),
            _ => Err(RuleError::NotYourChallenge),
        }
    }

    fn check_waiting(&self, now: Timestamp) -> Result<(), RuleError> {
        if self.closed.is_some() || self.expiry.has_run_out(now) { Err(RuleError::ChallengeOver) } else { Ok(()) }
    }

    fn start(&self, opponent: Seat, now: Timestamp) -> Game {
        Game::new(self.terms, BySide::giving(self.side, Seat::Person(self.challenger), opponent), now)
    }
}
