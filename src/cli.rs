//! The program's arguments, and which part each subcommand runs.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::admin;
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
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup { file: PathBuf },
    /// Copy the SQLite database into an empty PostgreSQL one, given as postgres://...
    MigrateTo { url: String },
    /// Exit with status 0 if the database answers and the bot is connected
    Health,
}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Some(Command::Play(args)) => terminal::run(args),
            Some(Command::Solve(args)) => solve::run(&args),
            Some(Command::Backup { file }) => admin::backup(&file),
            Some(Command::MigrateTo { url }) => admin::migrate_to(&url),
            Some(Command::Health) => admin::health(),
            None => Ok(ExitCode::SUCCESS),
        }
    }
}
