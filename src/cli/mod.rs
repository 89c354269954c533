//! The program's arguments, and which part each subcommand runs.

mod admin;
mod http;
mod lines;
mod logging;
mod play;
pub mod serve;
mod solve;

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::play::PlayArgs;
use self::solve::SolveArgs;
use crate::config::Config;

const NO_TOKEN: u8 = 2;
const HOW_TO_GET_A_TOKEN: &str = "\
To run the Discord bot, inarow needs a token:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, or in the environment.
`inarow play` needs no token.";

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot. This is the default; with no token, at a terminal, the default is `play`
    Serve,
    /// Play in the terminal, with no token and no database
    Play(PlayArgs),
    /// Score Connect Four positions: one list of moves per argument or line of standard input, `-` for none
    Solve(SolveArgs),
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup { file: PathBuf },
    /// Copy the SQLite database into an empty PostgreSQL one, given as postgres://...
    MigrateTo { url: String },
    /// Exit with status 0 if the bot is connected and saving moves
    Health,
}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            Some(Command::Play(args)) => play::run(args),
            Some(Command::Solve(args)) => solve::run(&args),
            Some(Command::Backup { file }) => admin::backup(&file),
            Some(Command::MigrateTo { url }) => admin::migrate_to(&url),
            Some(Command::Health) => admin::health(),
            Some(Command::Serve) => serve_or(|| Ok(ExitCode::from(NO_TOKEN))),
            None if stdin().is_terminal() => serve_or(|| play::run(PlayArgs::default())),
            None => serve_or(|| Ok(ExitCode::from(NO_TOKEN))),
        }
    }
}

fn serve_or(without_token: impl FnOnce() -> anyhow::Result<ExitCode>) -> anyhow::Result<ExitCode> {
    let config = Config::load()?;
    if config.token.is_none() {
        eprintln!("{HOW_TO_GET_A_TOKEN}");
        return without_token();
    }
    logging::init(&config.log);
    serve::until_interrupted(config).map(|()| ExitCode::SUCCESS)
}
