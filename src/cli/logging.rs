//! The log: text or JSON lines on standard error.

use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::config::{Log, LogFormat};

pub fn init(log: &Log) {
    let lines = fmt::layer().with_writer(io::stderr);
    let lines = match log.format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).with_target(false).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(EnvFilter::new(&log.filter)).with(library_limits()).init();
}

/// Limits that `RUST_LOG` cannot raise. Libraries log URLs and payloads, which contain tokens and passwords.
fn library_limits() -> Targets {
    Targets::new()
        .with_default(LevelFilter::WARN)
        .with_target(env!("CARGO_CRATE_NAME"), LevelFilter::TRACE)
        .with_target("serenity", LevelFilter::OFF)
        .with_target("sqlx_postgres::options", LevelFilter::OFF)
}
