//! Learning from games: the review of a finished one, a hint in a live one, and puzzles.
//!
//! ```
//! use inarow::analysis::Review;
//! use inarow::engine::{Budget, Engine};
//! use inarow::rules::{Board, History};
//!
//! let game = History::parse(Board::TicTac3x3.variant(), "5219437")?;
//! let review = Review::of(&game, &mut Engine::new(), &mut Budget::unlimited());
//! assert_eq!(review.deciding_move().map(|decider| decider.number()), Some(2));
//! # anyhow::Ok(())
//! ```

mod hint;
mod puzzle;
mod puzzle_maker;
mod record;
mod review;
mod temptation;

pub use hint::{Hint, Reason};
pub use puzzle::{Puzzle, Verdict};
pub use record::{Day, PuzzleRecord, Streak};
pub use review::{Accuracy, Review, ReviewedMove, Reviewer};

#[cfg(test)]
mod tests;
