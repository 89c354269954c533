//! `inarow solve`: exact scores for the Connect Four positions on standard input.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, ensure};

use crate::cli::lines::{Line, lines};
use crate::engine::Budget;
use crate::engine::connect4::Solver;
use crate::mutex::lock;
use crate::rules::{Board, Gravity, History};

/// Stands for the empty list of moves, as a blank line could not.
const EMPTY_BOARD: &str = "-";

#[derive(clap::Args)]
pub struct SolveArgs {
    /// The board: 7x6, 6x5, 8x7 or 9x7
    #[arg(long, default_value = "7x6", value_parser = connect_four_board)]
    size: Board,
    /// Search the 7x6 openings too, instead of looking them up
    #[arg(long)]
    no_book: bool,
    /// How many lines to solve at a time; the answers keep their order
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

fn connect_four_board(size: &str) -> Result<Board, &'static str> {
    let board = size.parse::<Board>().ok().filter(|board| board.variant().gravity() == Gravity::On);
    board.ok_or("the sizes are 7x6, 6x5, 8x7 and 9x7")
}

pub fn run(args: &SolveArgs) -> anyhow::Result<ExitCode> {
    let lines = Mutex::new(lines(BufReader::new(io::stdin())).enumerate());
    let printer = Mutex::new(Printer::default());
    let work = || -> io::Result<()> {
        let mut solver = if args.no_book { Solver::without_book() } else { Solver::new() };
        loop {
            let Some((index, line)) = lock(&lines).next() else { return Ok(()) };
            let answer = answer(&line?, args.size, &mut solver);
            lock(&printer).print(index, answer)?;
        }
    };
    // This thread works too: handing a line to another takes longer than solving an endgame.
    let ending = thread::scope(|scope| {
        let helpers: Vec<_> = (1..args.threads).map(|_| scope.spawn(work)).collect();
        helpers.into_iter().fold(work(), |ending, helper| ending.and(helper.join().expect("no worker panics")))
    });
    match ending {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        ending => ending.context("cannot read the positions or write their scores")?,
    }
    Ok(if printer.into_inner()?.refused_any { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// What to print for a line; nothing for a blank one.
type Answer = anyhow::Result<Option<String>>;

fn answer(line: &Line, board: Board, solver: &mut Solver) -> Answer {
    ensure!(!line.is_cut, "a line has at most {} bytes", Line::LONGEST);
    let mut fields = line.text.split_whitespace();
    let Some(moves) = fields.next() else { return Ok(None) };
    // The test sets have a score there.
    ensure!(fields.count() <= 1, "write the moves without spaces, as in 4453, and at most one field after them");
    let game = History::parse(board.variant(), if moves == EMPTY_BOARD { "" } else { moves })?;
    ensure!(game.position().winning_cells().is_empty(), "the game is already won");
    let score = solver.score(game.position(), None, &mut Budget::unlimited())?;
    Ok(Some(format!("{moves} {score}\n")))
}

/// Prints each answer as soon as all before it are printed.
#[derive(Default)]
struct Printer {
    waiting: BTreeMap<usize, Answer>,
    printed: usize,
    refused_any: bool,
}

impl Printer {
    fn print(&mut self, index: usize, answer: Answer) -> io::Result<()> {
        self.waiting.insert(index, answer);
        while let Some(answer) = self.waiting.remove(&self.printed) {
            self.printed += 1;
            match answer {
                Ok(text) => io::stdout().write_all(text.unwrap_or_default().as_bytes())?,
                Err(refusal) => {
                    self.refused_any = true;
                    writeln!(io::stderr(), "inarow: line {}: {refusal}", self.printed)?;
                }
            }
        }
        Ok(())
    }
}
