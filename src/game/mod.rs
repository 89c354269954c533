//! Challenges and matches: who may do what and when, and how a match ends.
//!
//! Buttons, commands, the terminal, the engine and the clock all change a match through [`Game::apply`].

mod challenge;
mod ending;
mod error;
mod play;
mod seat;
mod stored_moves;
mod time;

pub use challenge::{Challenge, ChallengeEnd, Terms};
pub use ending::{AbortCause, DrawCause, Ending, Tally, WinCause};
pub use error::RuleError;
pub use play::{Action, Game, Phase, Rematch, Turn};
pub use seat::{Actor, Piece, PlayerId, Seat};
pub use time::{Countdown, Outage, TimeControl, Timestamp};

#[cfg(test)]
mod tests;
