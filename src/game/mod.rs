//! Challenges and games: who may do what and when, and how a game ends.
//!
//! Buttons, commands, the terminal, the engine and the clock all change a game through [`Game::apply`].

mod action;
mod challenge;
mod ending;
mod error;
mod levels;
mod play;
mod seat;
mod stored_moves;
mod time;

pub use action::{Action, GameEvent};
pub use challenge::{Challenge, ChallengeEnd, Terms};
pub use ending::{AbortCause, DrawCause, Ending, Tally, WinCause};
pub use error::RuleError;
pub use play::{Game, Phase, Rematch, Turn};
pub use seat::{Actor, Piece, PlayerId, Seat};
pub use time::{Countdown, Outage, TimeControl, Timestamp};

#[cfg(test)]
mod tests;
