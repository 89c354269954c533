//! The slash commands: their names, and which handler each has.

mod community;
mod definitions;
mod learn;
mod manage;
mod options;
mod play;
mod start;
mod suggest;
#[cfg(test)]
mod tests;

use serenity::model::application::CommandData;
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use definitions::definitions;
use options::Options;
pub use suggest::suggest;

use super::caller::Caller;
use super::render;
use super::reply::Reply;
use crate::app::{Denial, Result};
use crate::rules::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Command {
    Connect4,
    TicTacToe,
    Move,
    Forfeit,
    Board,
    Games,
    Watch,
    Leaderboard,
    Profile,
    Review,
    Puzzle,
    Help,
    Preferences,
    Privacy,
    Settings,
    Moderate,
}

fn read(data: &CommandData) -> Result<(Command, Options<'_>)> {
    Ok((data.name.parse().map_err(|_| Denial::UnknownOption)?, Options::of(data)))
}

pub async fn run(caller: &Caller<'_>, data: &CommandData) -> Result<Reply> {
    let (command, options) = read(data)?;
    match (command, options.subcommand) {
        (Command::Connect4, _) => start::game(caller, Game::Connect4, &options).await,
        (Command::TicTacToe, _) => start::game(caller, Game::TicTacToe, &options).await,
        (Command::Watch, _) => start::exhibition(caller, &options).await,
        (Command::Move, _) => play::make_move(caller, &options).await,
        (Command::Forfeit, _) => play::forfeit(caller, &options).await,
        (Command::Board, _) => play::board(caller, &options).await,
        (Command::Games, _) => play::games(caller).await,
        (Command::Leaderboard, _) => community::leaderboard(caller, &options).await,
        (Command::Profile, _) => community::profile(caller, &options).await,
        (Command::Review, _) => learn::review(caller, &options).await,
        (Command::Puzzle, _) => learn::puzzle(caller).await,
        (Command::Help, _) => Ok(Reply::private(render::help(caller.language))),
        (Command::Preferences, _) => manage::preferences(caller, &options).await,
        (Command::Privacy, Some("export")) => manage::export(caller).await,
        (Command::Privacy, Some("delete")) => Ok(Reply::private(render::confirm_erase(caller.language))),
        (Command::Settings, _) => manage::settings(caller, &options).await,
        (Command::Moderate, Some("abort")) => manage::abort(caller, &options).await,
        (Command::Moderate, Some("reset")) => manage::reset(caller, &options),
        (Command::Privacy | Command::Moderate, _) => Err(Denial::UnknownOption.into()),
    }
}
