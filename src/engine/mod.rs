//! The computer opponent.

mod budget;
pub mod connect4;
mod level;

pub use budget::{Budget, Exhausted};
pub use level::Level;

/// Whether every move of the top level is proved best on this board.
pub fn plays_perfectly(_board: crate::rules::Board) -> bool {
    false
}
