//! The exact solver for Connect Four on 6x5, 7x6, 8x7 and 9x7, and the opening book for 7x6.
//! `docs/solver.md` tells how they work.
//!
//! ```
//! use inarow::engine::{Budget, connect4::Solver};
//! use inarow::rules::{Board, History};
//!
//! let game = History::parse(Board::Connect7x6.variant(), "4455")?;
//! let score = Solver::new().score(game.position(), None, &mut Budget::unlimited())?;
//! assert_eq!(score.get(), 18);
//! assert_eq!(score.plies_left(game.position()), Some(3));
//! # anyhow::Ok(())
//! ```
#![allow(clippy::inline_always, reason = "only what is inlined into the search is compiled with vector instructions")]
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
mod monte_carlo;
mod ordering;
mod score;
mod search;
mod shallow;
mod size;
mod sized_solver;
mod solver;
mod table;
pub mod training;
mod value;
mod wide;

pub use score::Score;
pub use solver::Solver;
pub use table::Table;

/// The usual board, which is the one that has a book.
pub const VARIANT: crate::rules::Variant = crate::rules::Board::Connect7x6.variant();

#[cfg(test)]
mod tests;
