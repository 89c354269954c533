//! Turns rooms, lists and errors into messages. Nothing here does I/O or changes anything.

mod board;
mod buttons;
mod community;
mod dialogs;
mod error;
mod games;
mod grid;
mod markup;
mod names;
mod puzzle;
mod review;
mod rows;
mod skin;
mod status;
mod values;
mod view;

pub use board::room;
pub use community::{leaderboard, profile};
pub use dialogs::{confirm_erase, confirm_forfeit, confirm_reset, help, ping, preferences, settings};
pub use error::error;
pub use games::{find_by_summary, games, summary};
pub use markup::link;
pub use names::{period_name, piece_name, ranking_name, style_name, theme_name, timer_name};
pub use puzzle::{puzzle, shared_puzzle};
pub use review::{hint, review, shared_game};
pub use status::status;
pub use view::View;

#[cfg(test)]
mod tests;
