//! Connect Four and tic-tac-toe for Discord and the terminal. `docs/architecture.md` describes the modules.

pub mod analysis;
pub mod cli;
pub mod clock;
pub mod config;
pub mod discord;
pub mod engine;
pub mod game;
pub mod metrics;
mod mutex;
pub mod pictures;
pub mod rating;
pub mod retry;
pub mod room;
pub mod rules;
pub mod service;
pub mod shard;
pub mod store;
pub mod tasks;
pub mod text;

#[cfg(test)]
mod testing;
