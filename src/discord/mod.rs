//! Everything that speaks to Discord.

pub mod line;
