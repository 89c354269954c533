//! Tests that drive the real program from outside.

mod config;
mod hosting;
mod line;
mod solve;
mod terminal;

pub mod fake;
pub mod harness;
