//! Challenges and matches: who may do what and when, and how a match ends.
//!
//! Buttons, commands, the terminal, the engine and the clock all change a match through [`Match::apply`].

mod challenge;
mod ending;
mod play;
mod refusal;
mod seat;
mod time;
mod written;

pub use challenge::{Challenge, Closure, Terms};
pub use ending::{AbortCause, DrawCause, Ending, Tally, WinCause};
pub use play::{Action, Match, Phase, Rematch, Turn};
pub use refusal::Refusal;
pub use seat::{Actor, Piece, PlayerId, Seat};
pub use time::{Countdown, Outage, Timer, Timestamp};

#[cfg(test)]
mod tests;
