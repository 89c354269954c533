//! Which games count, by how much, and where they put a player on each leaderboard.

mod fairness;
mod ranking;
mod standing;

pub use fairness::{PairHistory, PastGame, Unrated};
pub use ranking::{Entry, Period, Ranking};
pub use standing::{GameResult, Record, ShownRating, Standing};

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
