//! Times the real program through the tests' fake Discord. The figures are in `docs/performance.md`.
//!
//! `cargo bench --bench bot -- latency --games 0,100000`. With `TEST_DATABASE_URL` it runs on PostgreSQL.

#[path = "../../tests/e2e/fake/mod.rs"]
pub mod fake;
#[path = "../../tests/e2e/harness/mod.rs"]
pub mod harness;
mod history;
mod load;
mod opponents;
mod tour;
mod waves;

use std::time::Duration;

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
enum Task {
    /// Every command, button and autocomplete, one at a time
    Latency,
    /// Moves a second with more and more tables
    Saturation,
    /// The bot's memory and files over many taps (Linux)
    Memory,
    /// Clicks between two people during 200 games against the top level (Linux)
    Perfect,
    /// 10,000 games that run out of time together (Linux)
    Timeouts,
    /// A stranger's waits while one person asks the engine for all that they can
    Hog,
}

#[derive(Parser)]
struct Arguments {
    #[arg(default_value = "latency")]
    task: Task,
    /// Latency: finished games in the database, with a player for every ten
    #[arg(long, value_delimiter = ',', default_value = "0,100000,1000000")]
    games: Vec<u32>,
    /// Latency and hog: how often each thing is timed
    #[arg(long, default_value_t = 30)]
    rounds: usize,
    /// Games played at once. The memory run takes the last number
    #[arg(long, value_delimiter = ',', default_value = "1,10,100,300")]
    tables: Vec<usize>,
    /// Moves in each run [default: 20000 for saturation, 1000000 for memory, 4000 between people for perfect]
    #[arg(long)]
    moves: Option<usize>,
    /// Perfect: how long its opponents think about a move
    #[arg(long, default_value = "1s", value_parser = humantime::parse_duration)]
    pause: Duration,
    /// The round trip to Discord. On the live service 200ms is usual
    #[arg(long, default_value = "0s", value_parser = humantime::parse_duration)]
    delay: Duration,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Arguments { task, games, rounds, tables, moves, pause, delay, .. } = Arguments::parse();
    match task {
        Task::Latency => tour::compare(&games, rounds, delay),
        Task::Saturation => load::saturate(&tables, moves.unwrap_or(20_000), delay),
        Task::Memory => load::watch_memory(tables[tables.len() - 1], moves.unwrap_or(1_000_000)),
        Task::Perfect => opponents::crowd_the_engine(200, pause, moves.unwrap_or(4000)),
        Task::Timeouts => waves::time_out_together(10_000, delay),
        Task::Hog => waves::hog_the_engine(rounds, delay),
    }
}

/// In milliseconds.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.select_nth_unstable((times.len() - 1) * percent / 100).1.as_secs_f64() * 1000.0
}
