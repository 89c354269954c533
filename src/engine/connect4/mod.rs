//! The exact solver for 7x6 Connect Four, and its opening book. `docs/solver.md` tells how it works.
//!
//! ```
//! use inarow::engine::{Budget, connect4::Solver};
//! use inarow::rules::{Board, History};
//!
//! let game = History::parse(Board::Connect7x6.variant(), "4455")?;
//! let score = Solver::new().score(game.position(), None, &mut Budget::unlimited())?;
//! assert_eq!(score.get(), 18);
//! assert_eq!(score.plies_left(4), Some(3));
//! # anyhow::Ok(())
//! ```
#![allow(clippy::inline_always, reason = "only what is inlined into the search is compiled for AVX2")]
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "what is cast here are counts of cells and masked fields"
)]

mod bits;
mod board;
pub mod book;
mod candidates;
mod cpu;
mod follow_up;
mod ordering;
mod score;
mod search;
mod shallow;
mod solver;
mod table;
pub mod training;

pub use score::Score;
pub use solver::Solver;
pub use table::Table;

/// The one variant that this module understands.
pub const VARIANT: crate::rules::Variant = crate::rules::Board::Connect7x6.variant();

#[cfg(test)]
mod tests;
