//! The program's arguments, and which part each subcommand runs.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::solve::{self, SolveArgs};
use crate::terminal::{self, PlayArgs};

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal, with no token and no database
    Play(PlayArgs),
    /// Score Connect Four positions: one list of moves per line of standard input, `-` for none
    Solve(SolveArgs),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Some(Command::Play(args)) => terminal::run(args),
            Some(Command::Solve(args)) => solve::run(&args),
            None => Ok(ExitCode::SUCCESS),
        }
    }
}
