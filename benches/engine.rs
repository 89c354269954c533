//! Times what a player waits for: a level's move, a review and a puzzle. The figures are in `docs/performance.md`.
//!
//! `cargo bench --bench engine -- moves --board 7x6 --count 1000`

use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use inarow::analysis::{Day, Puzzle, Review};
use inarow::engine::{Budget, Certainty, Engine, Level};
use inarow::game::Ending;
use inarow::rules::{Aim, Board, BySide, History, Side};
use strum::VariantArray;

#[derive(Clone, Copy, ValueEnum)]
enum Task {
    /// Games of the top level against each lower one in turn
    Moves,
    /// Games between neighbouring lower levels, each reviewed with empty tables
    Reviews,
    /// Daily puzzles from 1 January 2027, each made with empty tables
    Puzzles,
}

#[derive(Parser)]
struct Arguments {
    #[arg(default_values = ["moves", "reviews", "puzzles"])]
    tasks: Vec<Task>,
    #[arg(long, default_value = "7x6")]
    board: Board,
    /// How many games or days
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn take<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed());
        result
    }

    fn print(mut self, name: &str) {
        self.0.sort();
        let Some(last) = self.0.len().checked_sub(1) else { return };
        let cells = [50, 95, 99, 100].map(|rank| format!("{:.2}", self.0[last * rank / 100].as_secs_f64() * 1e3));
        println!("| {name} | {} | {} |", self.0.len(), cells.join(" | "));
    }
}

/// Game number `number`, whose first zero to six moves are a beginner's. It starts with empty tables.
fn play(board: Board, number: usize, levels: [Level; 2], times: &mut [Times]) -> History {
    let levels = BySide::giving(Side::at_ply(number), levels[0], levels[1]);
    let (mut game, mut engine) = (History::new(board.variant()), Engine::new());
    while Ending::on_board(game.position()).is_none() {
        let position = game.position();
        let level = if position.ply() < number % 7 { Level::Beginner } else { levels[position.side_to_move()] };
        let cell =
            times[level as usize].take(|| engine.choose(position, level, number as u64, &mut Budget::unlimited()));
        game.play(Aim::Cell(cell.expect("the game is not over"))).expect("the engine plays legal moves");
    }
    game
}

fn main() {
    const FIRST_DAY: u32 = 20_819;
    let Arguments { tasks, board, count, .. } = Arguments::parse();
    let lower = |number: usize| Level::VARIANTS[number % (Level::VARIANTS.len() - 1)];
    println!("| Task | Times | p50, ms | p95 | p99 | Most |\n| --- | --: | --: | --: | --: | --: |");
    for task in tasks {
        let mut times = Times::default();
        let mut by_level: Vec<Times> = Level::VARIANTS.iter().map(|_| Times::default()).collect();
        match task {
            Task::Moves => {
                for number in 0..count {
                    play(board, number, [Level::Perfect, lower(number)], &mut by_level);
                }
                for (times, level) in by_level.into_iter().zip(Level::VARIANTS) {
                    times.print(level.into());
                }
            }
            Task::Reviews => {
                let reviews = (0..count).map(|number| {
                    let game = play(board, number, [lower(number), lower(number + 1)], &mut by_level);
                    times.take(|| Review::of(&game, &mut Engine::new(), &mut Budget::unlimited()))
                });
                let exact = reviews.filter(|review| review.certainty() == Certainty::Exact).count();
                times.print(&format!("review ({exact} exact)"));
            }
            Task::Puzzles => {
                for day in (FIRST_DAY..).take(count) {
                    times.take(|| Puzzle::daily(Day(day), &mut Engine::new()));
                }
                times.print("puzzle");
            }
        }
    }
}
