//! Times the solver on one thread, without its book. `--size` chooses the board.
//!
//! `cargo bench --bench solver` solves seeded random positions. Their node counts repeat exactly,
//! so a change that should not alter the search can be seen not to.
//! `cargo bench --bench solver -- FILE...` solves and checks files of `moves score` lines.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use clap::Parser;
use inarow::engine::Budget;
use inarow::engine::connect4::training::{Size6x5, Size7x6, Size8x7, Size9x7, random_quiet_position};
use inarow::engine::connect4::{Score, Solver};
use inarow::rules::{Board, History, Position, Variant};
use rand::{SeedableRng, rngs::StdRng};

type RandomPosition = fn(u8, &mut StdRng) -> Position;

#[derive(Parser)]
struct Args {
    files: Vec<PathBuf>,
    #[arg(long, default_value = "7x6")]
    size: Board,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> anyhow::Result<()> {
    let Args { files, size, .. } = Args::parse();
    let (random_position, sets): (RandomPosition, &[(u8, usize)]) = match size {
        Board::Connect6x5 => (random_quiet_position::<Size6x5>, &[(18, 10_000), (12, 5_000), (6, 500), (0, 1)]),
        Board::Connect7x6 => {
            (random_quiet_position::<Size7x6>, &[(30, 20_000), (24, 10_000), (18, 2_000), (12, 300), (8, 50), (0, 1)])
        }
        Board::Connect8x7 => (random_quiet_position::<Size8x7>, &[(30, 2_000), (24, 500), (18, 50), (14, 10)]),
        Board::Connect9x7 => (random_quiet_position::<Size9x7>, &[(36, 1_000), (30, 200), (24, 20)]),
        _ => bail!("{} is not a Connect Four board", size.size()),
    };
    println!("{:<16}{:>10}{:>16}{:>16}", "set", "positions", "µs each", "nodes each");
    if files.is_empty() {
        let mut rng = StdRng::seed_from_u64(1);
        for &(ply, count) in sets {
            let positions: Vec<_> = (0..count).map(|_| random_position(ply, &mut rng)).collect();
            time(&format!("{ply} moves"), size.variant(), &positions)?;
        }
    }
    for file in files {
        let (positions, expected) =
            read(&file, size.variant()).with_context(|| format!("cannot read {}", file.display()))?;
        let scores = time(&file.file_name().unwrap_or_default().to_string_lossy(), size.variant(), &positions)?;
        ensure!(scores == expected, "the scores differ from those in {}", file.display());
    }
    Ok(())
}

fn read(file: &Path, variant: Variant) -> anyhow::Result<(Vec<Position>, Vec<Score>)> {
    let read_line = |line: &str| {
        let (moves, score) = line.split_once(' ').context("a line has no score")?;
        Ok((*History::parse(variant, moves.trim_start_matches('-'))?.position(), Score::new(score.parse()?)))
    };
    std::fs::read_to_string(file)?.lines().map(read_line).collect()
}

#[allow(clippy::cast_precision_loss, reason = "the figures are means")]
fn time(name: &str, variant: Variant, positions: &[Position]) -> anyhow::Result<Vec<Score>> {
    let (mut solver, budget) = (Solver::without_book(), &mut Budget::unlimited());
    // A target that needs no search, to allocate the tables before the clock starts.
    solver.at_least(&Position::empty(variant), Score::new(i8::MAX), budget)?;
    let start = Instant::now();
    let scores = positions.iter().map(|position| solver.score(position, None, budget)).collect::<Result<_, _>>()?;
    let (micros, count) = (start.elapsed().as_secs_f64() * 1e6, positions.len());
    println!("{name:<16}{count:>10}{:>16.1}{:>16.1}", micros / count as f64, solver.nodes() as f64 / count as f64);
    Ok(scores)
}
