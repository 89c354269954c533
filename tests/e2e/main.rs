//! Tests that drive the real program from outside.

mod config;
mod hosting;
mod learning;
mod line;
mod puzzles;
mod solve;
mod terminal;

pub mod fake;
pub mod harness;
