//! Tests that use the whole bot as players and hosts do.

mod analyse;
mod clicks;
mod clocks;
mod config;
mod damage;
mod fair_play;
mod faults;
mod flood;
mod formats;
mod games;
mod hosting;
mod languages;
mod learning;
mod levels;
mod lines;
mod managing;
mod menus;
mod overload;
mod pings;
mod places;
mod plans;
mod privacy;
mod puzzles;
mod ranking;
mod ratings;
mod reranking;
mod shards;
mod solve;
mod storm;
mod terminal;
mod tiles;
mod transport;
mod unseen;
mod watch;

pub mod fake;
pub mod harness;
