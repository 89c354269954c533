//! The pictures that players share: a game as an animated GIF, and a rating chart.

mod canvas;
mod chart;
mod replay;
mod tile;

pub use chart::{ChartError, rating_chart};
pub use replay::replay;

#[cfg(test)]
mod tests;
