//! `inarow solve`: exact scores for the Connect Four positions in its arguments or on standard input.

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
use crate::rules::{Board, Gravity, NO_MOVES, plain, read_game, separates_moves};

#[derive(clap::Args)]
pub struct SolveArgs {
    /// One game in each, such as 4453 or "d1 d2 e1 c1". Without any, each line of standard input is a game
    moves: Vec<String>,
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
    if args.moves.is_empty() {
        solve(args, "line", lines(BufReader::new(io::stdin())))
    } else {
        solve(args, "game", args.moves.iter().map(|moves| Ok(Line::new(moves.as_bytes()))))
    }
}

/// `unit` is what a refusal calls one of the lines.
fn solve(
    args: &SolveArgs,
    unit: &'static str,
    lines: impl Iterator<Item = io::Result<Line>> + Send,
) -> anyhow::Result<ExitCode> {
    let lines = Mutex::new(lines.enumerate());
    let printer = Mutex::new(Printer { unit, ..Printer::default() });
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
    let text = plain(&line.text);
    if text.is_empty() {
        return Ok(None);
    }
    let (moves, field) = split_further_field(&text, board).unwrap_or((&text, ""));
    let game = read_game(board.variant(), moves)?;
    ensure!(game.position().winning_cells().is_empty(), "the game is already won");
    let score = solver.score(game.position(), None, &mut Budget::unlimited())?;
    // The test sets hold the score or its sign. Any other field that reads as moves may be meant as moves.
    let is_score = || [score.get(), score.get().signum()].iter().any(|score| score.to_string() == field);
    if !field.is_empty()
        && let Ok(longer) = read_game(board.variant(), &text)
    {
        ensure!(
            is_score(),
            "this could be a game, or a position with its score; write {longer} for the game or {moves} for the position"
        );
    }
    Ok(Some(if game.moves().is_empty() { format!("{NO_MOVES} {score}\n") } else { format!("{game} {score}\n") }))
}

/// Splits a line such as `4455 18` or `4455 win`. A field that has a digit and is no score is part of the moves.
fn split_further_field(line: &str, board: Board) -> Option<(&str, &str)> {
    let fields: Vec<&str> = line.split(separates_moves).filter(|field| !field.is_empty()).collect();
    let [moves, field] = fields[..] else { return None };
    let is_digit = |c: char| c.is_ascii_digit();
    let is_list_of_two = moves.len() == 1 && line.contains(',');
    let highest_score = (board.variant().width() * board.variant().height()).div_ceil(2);
    let may_be_score = field.parse::<f64>().is_ok_and(|number| number <= highest_score.into());
    let is_position = (moves == NO_MOVES || moves.chars().all(is_digit)) && !is_list_of_two;
    (is_position && (may_be_score || !field.contains(is_digit))).then_some((moves, field))
}

/// Prints each answer as soon as all before it are printed.
#[derive(Default)]
struct Printer {
    unit: &'static str,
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
                    writeln!(io::stderr(), "inarow: {} {}: {refusal}", self.unit, self.printed)?;
                }
            }
        }
        Ok(())
    }
}
