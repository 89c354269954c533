//! Times the 7x6 solver on one thread, without its book.
//!
//! `cargo bench --bench solver` solves seeded random positions. Their node counts repeat exactly,
//! so a change that should not alter the search can be seen not to.
//! `cargo bench --bench solver -- FILE...` solves and checks files of `moves score` lines.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, ensure};
use clap::Parser;
use inarow::engine::Budget;
use inarow::engine::connect4::training::random_quiet_position;
use inarow::engine::connect4::{Score, Solver, VARIANT};
use inarow::rules::{History, Position};
use rand::{SeedableRng, rngs::StdRng};

#[derive(Parser)]
struct Args {
    files: Vec<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> anyhow::Result<()> {
    let Args { files, .. } = Args::parse();
    println!("{:<16}{:>10}{:>16}{:>16}", "set", "positions", "µs each", "nodes each");
    if files.is_empty() {
        let mut rng = StdRng::seed_from_u64(1);
        for (ply, count) in [(30, 20_000), (24, 10_000), (18, 2_000), (12, 300), (8, 50), (0, 1)] {
            let positions: Vec<_> = (0..count).map(|_| random_quiet_position(ply, &mut rng)).collect();
            time(&format!("{ply} moves"), &positions)?;
        }
    }
    for file in files {
        let (positions, expected) = read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        let scores = time(&file.file_name().unwrap_or_default().to_string_lossy(), &positions)?;
        ensure!(scores == expected, "the scores differ from those in {}", file.display());
    }
    Ok(())
}

fn read(file: &Path) -> anyhow::Result<(Vec<Position>, Vec<Score>)> {
    let read_line = |line: &str| {
        let (moves, score) = line.split_once(' ').context("a line has no score")?;
        Ok((*History::parse(VARIANT, moves.trim_start_matches('-'))?.position(), Score::new(score.parse()?)))
    };
    std::fs::read_to_string(file)?.lines().map(read_line).collect()
}

#[allow(clippy::cast_precision_loss, reason = "the figures are means")]
fn time(name: &str, positions: &[Position]) -> anyhow::Result<Vec<Score>> {
    let (mut solver, budget) = (Solver::without_book(), &mut Budget::unlimited());
    // A query that is settled at once, to allocate the tables before the clock starts.
    solver.at_least(&Position::empty(VARIANT), Score::new(20), budget)?;
    let start = Instant::now();
    let scores = positions.iter().map(|position| solver.score(position, None, budget)).collect::<Result<_, _>>()?;
    let (micros, count) = (start.elapsed().as_secs_f64() * 1e6, positions.len());
    println!("{name:<16}{count:>10}{:>16.1}{:>16.1}", micros / count as f64, solver.nodes() as f64 / count as f64);
    Ok(scores)
}
