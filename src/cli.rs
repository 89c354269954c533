//! The program's arguments, and which part each subcommand runs.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::solve::{self, SolveArgs};

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Score Connect Four positions: one list of moves per line of standard input, `-` for none
    Solve(SolveArgs),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Some(Command::Solve(args)) => solve::run(&args),
            None => Ok(ExitCode::SUCCESS),
        }
    }
}
