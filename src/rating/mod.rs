//! Which games count, by how much, and where they put a player on each leaderboard.

mod fairness;
mod ranking;
mod standing;

pub use fairness::{Meeting, Meetings, Unrated};
pub use ranking::{Entry, Period, Ranking};
pub use standing::{Badge, Record, Standing, Verdict};

#[cfg(test)]
mod tests;
