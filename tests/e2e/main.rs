//! Tests that drive the real program from outside.

mod chaos;
mod clicks;
mod clocks;
mod config;
mod formats;
mod games;
mod hosting;
mod learning;
mod managing;
mod mishaps;
mod pings;
mod places;
mod plans;
mod privacy;
mod puzzles;
mod ratings;
mod shards;
mod solve;
mod terminal;
mod transport;
mod unseen;
mod watch;

pub mod fake;
pub mod harness;
