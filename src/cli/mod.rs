//! The program's arguments, and which part each subcommand runs.

mod accounts;
mod admin;
mod lines;
mod logging;
mod play;
pub mod serve;
mod signal;
mod solve;

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::accounts::AccountArgs;
use self::play::PlayArgs;
use self::serve::IfRunning;
use self::solve::SolveArgs;
use crate::config::{Config, ConfigError, EnvFile};
use crate::discord::api::{ApiError, StartError};
use crate::discord::gateway::GatewayError;

/// The exit status when a restart would not help, because the host must change a setting.
const BAD_SETTING: u8 = 2;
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
    Serve {
        /// If the bot is running, connect beside it and then take its place, so that no tap fails
        #[arg(long)]
        take_over: bool,
    },
    /// Play in the terminal, with no token and no database
    Play(PlayArgs),
    /// Score Connect Four positions: one list of moves per argument or line of standard input, `-` for none
    Solve(SolveArgs),
    /// Copy the database to a new file, even while the bot runs
    Backup { file: PathBuf },
    /// Check a backup and put it in the database's place. Stop the bot first
    Restore { file: PathBuf },
    /// Copy the SQLite database into an empty PostgreSQL one, given as postgres://...
    MigrateTo { url: String },
    /// Exit with status 0 if the bot is connected and saving moves
    Health,
    /// List the users and servers that have caused the most load in the last hour, and the blocked ones
    Busiest,
    /// Refuse every command and tap of a user or in a server, except /privacy
    Block(AccountArgs),
    /// Undo a block
    Unblock(AccountArgs),
    /// Delete everything about a user or a server
    Purge {
        #[command(flatten)]
        who: AccountArgs,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

impl Cli {
    pub fn run(self) -> ExitCode {
        let refuse = || Ok(ExitCode::from(BAD_SETTING));
        let outcome = match self.command {
            Some(Command::Play(args)) => play::run(args),
            Some(Command::Solve(args)) => solve::run(&args),
            Some(Command::Backup { file }) => admin::backup(&file),
            Some(Command::Restore { file }) => admin::restore(&file),
            Some(Command::MigrateTo { url }) => admin::migrate_to(&url),
            // Docker reserves the status 2 of a health check.
            Some(Command::Health) => return admin::health().unwrap_or_else(|error| report(&error, ExitCode::FAILURE)),
            Some(Command::Busiest) => accounts::busiest(),
            Some(Command::Block(who)) => accounts::block(who),
            Some(Command::Unblock(who)) => accounts::unblock(who),
            Some(Command::Purge { who, yes }) => accounts::purge(who, yes),
            Some(Command::Serve { take_over: true }) => serve_or(IfRunning::TakeOver, refuse),
            None if stdin().is_terminal() => serve_or(IfRunning::Refuse, || play::run(PlayArgs::default())),
            Some(Command::Serve { take_over: false }) | None => serve_or(IfRunning::Refuse, refuse),
        };
        outcome.unwrap_or_else(|error| report(&error, status_of(&error)))
    }
}

fn serve_or(
    if_running: IfRunning,
    without_token: impl FnOnce() -> anyhow::Result<ExitCode>,
) -> anyhow::Result<ExitCode> {
    let file = EnvFile::read()?;
    let config = Config::with_file(&file)?;
    if config.token.is_none() {
        eprintln!("DISCORD_TOKEN is not set: {file}.\n{HOW_TO_GET_A_TOKEN}");
        return without_token();
    }
    logging::init(&config.log);
    tracing::info!("{file}");
    serve::until_interrupted(config, if_running).map(|()| ExitCode::SUCCESS)
}

fn status_of(error: &anyhow::Error) -> ExitCode {
    let is_refused =
        matches!(error.downcast_ref(), Some(StartError::Call(ApiError::BadBotToken) | StartError::TooFewShards { .. }));
    // A new start asks Discord for the number of shards again, which may be all that is needed.
    let is_closed = error.downcast_ref().is_some_and(|&error: &GatewayError| error != GatewayError::TooFewShards);
    if is_refused || is_closed || error.is::<ConfigError>() { BAD_SETTING.into() } else { ExitCode::FAILURE }
}

fn report(error: &anyhow::Error, status: ExitCode) -> ExitCode {
    eprintln!("inarow: {error:#}");
    status
}
