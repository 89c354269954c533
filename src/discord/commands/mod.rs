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

use super::context::Context;
use super::render;
use super::reply::Reply;
use crate::rules::GameKind;
use crate::service::{RequestError, Result};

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
    Ok((data.name.parse().map_err(|_| RequestError::UnknownOption)?, Options::of(data)))
}

pub async fn run(ctx: &Context<'_>, data: &CommandData) -> Result<Reply> {
    let (command, options) = read(data)?;
    match (command, options.subcommand) {
        (Command::Connect4, _) => start::game(ctx, GameKind::Connect4, &options).await,
        (Command::TicTacToe, _) => start::game(ctx, GameKind::TicTacToe, &options).await,
        (Command::Watch, _) => start::exhibition(ctx, &options).await,
        (Command::Move, _) => play::make_move(ctx, &options).await,
        (Command::Forfeit, _) => play::forfeit(ctx, &options).await,
        (Command::Board, _) => play::board(ctx, &options).await,
        (Command::Games, _) => play::games(ctx).await,
        (Command::Leaderboard, _) => community::leaderboard(ctx, &options).await,
        (Command::Profile, _) => community::profile(ctx, &options).await,
        (Command::Review, _) => learn::review(ctx, &options).await,
        (Command::Puzzle, _) => learn::puzzle(ctx).await,
        (Command::Help, _) => Ok(Reply::private(render::help(ctx.language))),
        (Command::Preferences, _) => manage::preferences(ctx, &options).await,
        (Command::Privacy, Some("export")) => manage::export(ctx).await,
        (Command::Privacy, Some("delete")) => Ok(Reply::private(render::confirm_erase(ctx.language))),
        (Command::Settings, _) => manage::settings(ctx, &options).await,
        (Command::Moderate, Some("abort")) => manage::abort(ctx, &options).await,
        (Command::Moderate, Some("reset")) => manage::reset(ctx, &options),
        (Command::Privacy | Command::Moderate, _) => Err(RequestError::UnknownOption.into()),
    }
}
