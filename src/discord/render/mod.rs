//! Turns rooms, lists and errors into messages. Nothing here does I/O or changes anything.

mod board;
mod buttons;
mod dialogs;
mod error;
mod games;
mod grid;
mod help;
mod hint;
mod leaderboard;
mod levels;
mod markup;
mod names;
mod profile;
mod puzzle;
mod review;
mod series;
mod settings;
mod share;
mod skin;
mod status;
pub mod tournament;
mod values;
mod view;

pub use board::{first_board, room};
pub use dialogs::{confirm_end_of_season, confirm_erase, confirm_forfeit, confirm_reset, ping};
pub use error::error;
pub use games::{find_by_summary, games, summary};
pub use help::help;
pub use hint::hint;
pub use leaderboard::{end_of_season, leaderboard};
pub use levels::level_dialog;
pub use markup::{link, mention};
pub use names::{opening_name, period_name, piece_name, ranking_name, series_name, style_name, theme_name, timer_name};
pub use profile::profile;
pub use puzzle::{puzzle, shared_puzzle};
pub use review::review;
pub use settings::{preferences, settings};
pub use share::shared_game;
pub use status::status;
pub use view::View;

#[cfg(test)]
mod tests;
