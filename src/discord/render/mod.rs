//! Turns rooms, lists and errors into messages. Nothing here does I/O or changes anything.

mod board;
mod buttons;
mod dialogs;
mod error;
mod games;
mod grid;
mod help;
mod leaderboard;
mod levels;
mod markup;
mod names;
mod profile;
mod puzzle;
mod review;
mod settings;
mod skin;
mod status;
mod values;
mod view;

pub use board::room;
pub use dialogs::{confirm_erase, confirm_forfeit, confirm_reset, ping};
pub use error::error;
pub use games::{find_by_summary, games, summary};
pub use help::help;
pub use leaderboard::leaderboard;
pub use levels::level_dialog;
pub use markup::link;
pub use names::{period_name, piece_name, ranking_name, style_name, theme_name, timer_name};
pub use profile::profile;
pub use puzzle::{puzzle, shared_puzzle};
pub use review::{hint, review, shared_game};
pub use settings::{preferences, settings};
pub use status::status;
pub use view::View;

#[cfg(test)]
mod tests;
