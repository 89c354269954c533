//! Tests that drive the real program from outside.

mod solve;
mod terminal;

pub mod fake;
pub mod harness;
