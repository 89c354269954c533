//! Every picture: the tiles of a board, a game as an animated GIF, and a rating chart.

mod canvas;
mod chart;
mod glyph;
mod ink;
mod replay;
mod tile;

pub use chart::{ChartError, rating_chart};
pub use ink::Ink;
pub use replay::replay;
pub use tile::{Face, Tile, Worth};

#[cfg(test)]
mod tests;
