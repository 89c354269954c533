//! Adds the missing scores to an opening book. It can be stopped at any time, and continues from its file.
//!
//! `cargo run --release --example build_book -- src/engine/connect4/book.bin`

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, RwLock, mpsc};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::Context;
use clap::Parser;
use inarow::engine::Budget;
use inarow::engine::connect4::book::{self, Book, PLIES};
use inarow::engine::connect4::{Score, Solver, Table, VARIANT};
use inarow::rules::{Aim, Position};

const SAVE_EVERY: Duration = Duration::from_secs(30);

#[derive(Parser)]
#[command(about = "Adds the missing scores to an opening book")]
struct Args {
    /// The book; it is started if it does not exist
    file: PathBuf,
    /// How many positions to solve at a time [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
    /// The size of the table that the threads share, rounded down to a power of two
    #[arg(long, default_value_t = 4096)]
    table_mib: usize,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let book = if args.file.exists() {
        Book::from_bytes(fs::read(&args.file)?).with_context(|| format!("{} is not a book", args.file.display()))?
    } else {
        Book::default()
    };
    // Only the last ply is searched, in groups: all positions two moves after one ancestor.
    let mut ancestors = book::layers().swap_remove(PLIES - 2);
    let total = ancestors.len();
    ancestors.retain(|ancestor| book.get(ancestor).is_none());

    let builder = Builder { book: book.into(), solved: 0.into(), nodes: 0.into() };
    let table = Arc::new(Table::new(args.table_mib << 20));
    let threads = args.threads.map_or_else(thread::available_parallelism, Ok)?;
    let (next, start) = (AtomicUsize::new(0), Instant::now());
    builder.save(&args.file)?;
    thread::scope(|scope| {
        let (working, all_done) = mpsc::channel::<()>();
        for working in vec![working; threads.get()] {
            scope.spawn(|| {
                let _until_done = working;
                let mut solver = Solver::sharing(table.clone());
                while let Some(ancestor) = ancestors.get(next.fetch_add(1, Relaxed)) {
                    builder.solve_group(ancestor, &mut solver);
                }
            });
        }
        while all_done.recv_timeout(SAVE_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
            if let Err(error) = builder.save(&args.file) {
                eprintln!("{error:#}");
            }
            eprintln!(
                "{} s: {} of {total} groups, {} positions and {} million nodes in this run",
                start.elapsed().as_secs(),
                total - ancestors.len().saturating_sub(next.load(Relaxed)),
                builder.solved.load(Relaxed),
                builder.nodes.load(Relaxed) / 1_000_000,
            );
        }
    });

    let score = builder.fill(&Position::empty(VARIANT), None, &mut Solver::sharing(table));
    builder.save(&args.file)?;
    eprintln!("The book is complete after {} s. The empty board scores {score}.", start.elapsed().as_secs());
    Ok(())
}

struct Builder {
    book: RwLock<Book>,
    solved: AtomicU64,
    nodes: AtomicU64,
}

impl Builder {
    /// Solves the grandchildren of `ancestor`. Those that share one of the two moves tend to
    /// have similar scores, so the median of their scores is the first guess.
    fn solve_group(&self, ancestor: &Position, solver: &mut Solver) {
        let after =
            |position: Position, column| Some(position.play_unchecked(position.resolve(Aim::Column(column)).ok()?));
        let columns = 0..VARIANT.width();
        let pairs = columns.clone().flat_map(|first| columns.clone().map(move |second| (first, second)));
        let mut group: Vec<_> = pairs
            .filter_map(|moves| Some((moves, after(after(*ancestor, moves.0)?, moves.1)?)))
            .map(|(moves, position)| (moves, position, self.known(&position)))
            .collect();
        for index in 0..group.len() {
            let ((first, second), position, _) = group[index];
            let similar = group.iter().filter(|(moves, ..)| moves.0 == first || moves.1 == second);
            let mut scores: Vec<Score> = similar.filter_map(|&(.., score)| score).collect();
            scores.sort_unstable();
            let guess = scores.get(scores.len() / 2).copied();
            group[index].2 = Some(self.fill(&position, guess, solver));
        }
        self.fill(ancestor, None, solver);
    }

    /// Adds a position to the book, after all positions that follow from it.
    fn fill(&self, position: &Position, guess: Option<Score>, solver: &mut Solver) -> Score {
        if let Some(score) = self.known(position) {
            return score;
        }
        let moves = position.legal_moves().iter().filter(|_| position.ply() < PLIES);
        let by_minimax = moves.map(|cell| -self.fill(&position.play_unchecked(cell), None, solver)).max();
        let score = by_minimax.unwrap_or_else(|| {
            let before = solver.nodes();
            let score = solver.score(position, guess, &mut Budget::unlimited()).expect("the budget has no limit");
            self.solved.fetch_add(1, Relaxed);
            self.nodes.fetch_add(solver.nodes() - before, Relaxed);
            score
        });
        self.book.write().expect("no thread panics").set(position, score);
        score
    }

    fn known(&self, position: &Position) -> Option<Score> {
        self.book.read().expect("no thread panics").get(position)
    }

    /// Replaces the file in one step, so that stopping never leaves half a book.
    fn save(&self, file: &Path) -> anyhow::Result<()> {
        let (book, draft) = (self.book.read().expect("no thread panics").clone(), file.with_added_extension("new"));
        fs::write(&draft, book.as_bytes())
            .and_then(|()| fs::rename(&draft, file))
            .with_context(|| format!("cannot write {}", file.display()))
    }
}
