//! Every SQL statement.

mod database;

pub use database::*;
