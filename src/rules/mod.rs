//! The rules of Connect Four and tic-tac-toe.
//! Both are the same game with different values of four parameters: width, height, line length and gravity.
//!
//! ```
//! use inarow::rules::{Board, History, Outcome, Side};
//!
//! let game = History::parse(Board::Connect7x6.variant(), "7171717")?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::First)));
//! # Ok::<(), inarow::rules::BadMoveList>(())
//! ```

mod board;
mod cells;
mod history;
mod move_list;
mod notation;
mod position;
mod side;
mod variant;

pub use board::{Board, GameKind};
pub use cells::{Cell, Cells};
pub use history::{BadMoveList, History};
pub use move_list::{NO_MOVES, UnreadableGame, read_game, separates_moves};
pub use notation::{Aim, plain};
pub use position::{IllegalMove, Outcome, Position};
pub use side::{BySide, Side};
pub use variant::{Gravity, Variant};

#[cfg(test)]
mod tests;
