//! Connect Four and tic-tac-toe for Discord and the terminal. `docs/architecture.md` is the map.

pub mod cli;
pub mod engine;
pub mod matches;
pub mod pictures;
pub mod rules;
pub mod shard;
pub mod text;

#[cfg(test)]
mod testing;
