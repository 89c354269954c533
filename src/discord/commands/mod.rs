//! The commands. Each file has one command's definition, options and handler.

mod analyse;
mod board;
mod definition;
mod forfeit;
mod games;
mod help;
mod leaderboard;
pub mod moderate;
pub(super) mod new_game;
mod options;
mod play_move;
pub(super) mod preferences;
pub(super) mod privacy;
mod profile;
pub(super) mod puzzle;
mod review;
pub(super) mod settings;
#[cfg(test)]
mod tests;
mod tournament;
mod watch;

use serenity::builder::{AutocompleteChoice, CreateCommand};
use serenity::model::application::CommandData;
use serenity::model::id::UserId;
use strum::{EnumString, IntoStaticStr, VariantArray};

use self::definition::{Audience, Definition};
use self::options::Options;
pub(super) use self::options::TIMERS;
use super::api::Api;
use super::context::Context;
use super::render;
use super::reply::Reply;
use crate::room::Room;
use crate::rules::{GameKind, plain};
use crate::service::{RequestError, Result};

const MAX_SUGGESTIONS: usize = 25;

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
    Tournament,
    Leaderboard,
    Profile,
    Review,
    Analyse,
    Puzzle,
    Help,
    Preferences,
    Privacy,
    Settings,
    Moderate,
    /// These two are in a member's menu. They are `/connect4` and `/profile`, with that member as the only option.
    #[strum(serialize = "Challenge")]
    ChallengeMember,
    #[strum(serialize = "Profile")]
    MemberProfile,
}

/// `user_installable` must be true only if the application allows it. Otherwise Discord rejects every command.
pub fn definitions(user_installable: bool) -> Vec<CreateCommand> {
    let define = |&command: &Command| {
        let definition = match command {
            Command::Connect4 => new_game::define(GameKind::Connect4),
            Command::TicTacToe => new_game::define(GameKind::TicTacToe),
            Command::Move => play_move::define(),
            Command::Forfeit => forfeit::define(),
            Command::Board => board::define(),
            Command::Games => games::define(),
            Command::Watch => watch::define(),
            Command::Tournament => tournament::define(),
            Command::Leaderboard => leaderboard::define(),
            Command::Profile => profile::define(),
            Command::Review => review::define(),
            Command::Analyse => analyse::define(),
            Command::Puzzle => puzzle::define(),
            Command::Help => help::define(),
            Command::Preferences => preferences::define(),
            Command::Privacy => privacy::define(),
            Command::Settings => settings::define(),
            Command::Moderate => moderate::define(),
            Command::ChallengeMember => Definition::for_member("member-challenge", Audience::Anywhere),
            Command::MemberProfile => Definition::for_member("member-profile", Audience::Servers),
        };
        definition.build(command.into(), user_installable)
    };
    Command::VARIANTS.iter().map(define).collect()
}

pub async fn run(ctx: &Context<'_>, data: &CommandData, api: &Api, bot_id: UserId) -> Result<Reply> {
    let options = &Options::of(data);
    let command: Command = data.name.parse().map_err(|_| RequestError::UnknownOption)?;
    api.sender.metrics.command_used(command.into());
    if command != Command::Privacy {
        ctx.services.blocks.check(&ctx.request)?;
    }
    match command {
        Command::Connect4 | Command::ChallengeMember => new_game::run(ctx, options, GameKind::Connect4, bot_id).await,
        Command::TicTacToe => new_game::run(ctx, options, GameKind::TicTacToe, bot_id).await,
        Command::Move => play_move::run(ctx, options).await,
        Command::Forfeit => forfeit::run(ctx, options).await,
        Command::Board => board::run(ctx, options, api).await,
        Command::Games => games::run(ctx).await,
        Command::Watch => watch::run(ctx, options).await,
        Command::Tournament => tournament::run(ctx, options, api).await,
        Command::Leaderboard => leaderboard::run(ctx, options).await,
        Command::Profile | Command::MemberProfile => profile::run(ctx, options).await,
        Command::Review => review::run(ctx, options).await,
        Command::Analyse => analyse::run(ctx, options).await,
        Command::Puzzle => puzzle::run(ctx).await,
        Command::Help => Ok(help::run(ctx)),
        Command::Preferences => preferences::run(ctx, options).await,
        Command::Privacy => privacy::run(ctx, options).await,
        Command::Settings => settings::run(ctx, options).await,
        Command::Moderate => moderate::run(ctx, options).await,
    }
}

/// Autocomplete: the suggestions that contain what the player has typed.
pub async fn suggest(ctx: &Context<'_>, data: &CommandData) -> Result<Vec<AutocompleteChoice>> {
    ctx.services.blocks.check(&ctx.request)?;
    let (options, Some(focused)) = (&Options::of(data), data.autocomplete()) else { return Ok(Vec::new()) };
    let labelled = |rooms: Vec<Room>| -> Vec<(String, String)> {
        rooms.iter().map(|room| (render::summary(room, ctx.language), room.id().0.to_string())).collect()
    };
    let suggestions = match (data.name.parse(), focused.name) {
        (Ok(Command::Move), "move") => play_move::suggest(ctx, options).await?,
        (Ok(Command::Moderate), _) => labelled(moderate::suggest(ctx, options).await?),
        (Ok(Command::Tournament), _) => tournament::suggest(ctx).await?,
        (Ok(Command::Review), _) => labelled(review::suggest(ctx).await?),
        _ => labelled(ctx.services.games.open(&ctx.request).await?),
    };
    let normalise = |text: &str| plain(text).split_whitespace().collect::<String>().to_lowercase();
    let typed = normalise(options.text(focused.name)?.unwrap_or_default());
    let matching = suggestions.into_iter().filter(|(label, _)| normalise(label).contains(&typed));
    Ok(matching.take(MAX_SUGGESTIONS).map(|(label, value)| AutocompleteChoice::new(label, value)).collect())
}
