//! Connect Four and tic-tac-toe for Discord and the terminal. `docs/architecture.md` is the map.

pub mod admin;
pub mod analysis;
pub mod app;
pub mod cli;
pub mod config;
pub mod discord;
pub mod engine;
mod lines;
pub mod logging;
pub mod matches;
pub mod metrics;
pub mod pictures;
pub mod rating;
pub mod rooms;
pub mod rules;
pub mod serve;
pub mod shard;
pub mod solve;
pub mod store;
mod sync;
pub mod terminal;
pub mod text;

#[cfg(test)]
mod testing;
