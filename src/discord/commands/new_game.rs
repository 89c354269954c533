//! `/connect4` and `/tictactoe`.

use serenity::model::id::UserId;
use strum::VariantArray;

use super::definition::{Audience, Definition, Kind, choices, levels, named_choices, option, sizes, timers};
use super::options::{Options, PickedUser, TIMERS};
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::game::Piece;
use crate::room::{Person, RequestedOptions};
use crate::rules::GameKind;
use crate::service::{FirstMove, NewGame, Opponent, RequestError, Result};
use crate::text;

pub fn define(game: GameKind) -> Definition {
    let (piece_name, pieces) = piece_option(game);
    let options = vec![
        option(Kind::User, "opponent", "option-opponent"),
        levels("level", "option-level"),
        choices("first", "option-first", FirstMove::VARIANTS, |language, first| match first {
            FirstMove::Random => text!(language, "choice-random"),
            FirstMove::Me => text!(language, "choice-me"),
            FirstMove::Them => text!(language, "choice-them"),
        }),
        named_choices(piece_name, "option-piece", pieces, |language, piece| render::piece_name(language, game, piece)),
        sizes(&game.boards().collect::<Vec<_>>()),
        timers("option-timer"),
        option(Kind::Boolean, "rated", "option-rated"),
    ];
    let description = match game {
        GameKind::Connect4 => "command-connect4",
        GameKind::TicTacToe => "command-tictactoe",
    };
    Definition::new(description, Audience::Anywhere, options)
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>, game: GameKind, bot_id: UserId) -> Result<Reply> {
    let (piece_name, pieces) = piece_option(game);
    let new = NewGame {
        board: options.board(Some(game))?,
        opponent: opponent(ctx, options, bot_id)?,
        first_move: options.choice("first")?.unwrap_or_default(),
        piece: options.one_of(piece_name, &pieces)?.unwrap_or_default(),
        requested: RequestedOptions {
            rated: options.flag("rated").unwrap_or(true),
            timer: options.one_of("timer", &TIMERS)?,
        },
    };
    start(ctx, new).await
}

pub async fn start(ctx: &Context<'_>, new: NewGame) -> Result<Reply> {
    let (room, ping) = ctx.services.matchmaking.start(&ctx.request, ctx.new_room_id(), new).await?;
    Ok(Reply::post_new_room(ctx, room).pinging(ping))
}

/// Whether the player may post a challenge here that another person can see.
pub fn can_challenge(ctx: &Context<'_>) -> bool {
    ctx.request.can_be_public() && ctx.info.may_post() && !ctx.info.is_bot_dm
}

/// The name of the option with which the player picks their pieces, and its two values.
const fn piece_option(game: GameKind) -> (&'static str, [(&'static str, Piece); 2]) {
    match game {
        GameKind::Connect4 => ("colour", [("red", Piece::RedOrX), ("yellow", Piece::YellowOrO)]),
        GameKind::TicTacToe => ("mark", [("x", Piece::RedOrX), ("o", Piece::YellowOrO)]),
    }
}

fn opponent(ctx: &Context<'_>, options: &Options<'_>, bot_id: UserId) -> Result<Opponent> {
    let error = match (options.user("opponent"), options.choice("level")?) {
        (Some(user), level) if user.id.0 == bot_id.get() => return Ok(Opponent::Engine(level)),
        (None, level) if level.is_some() || ctx.info.is_bot_dm => return Ok(Opponent::Engine(level)),
        (Some(user), _) if user.is_bot => RequestError::ChallengingAnotherBot,
        (Some(user), _) if user.id == ctx.request.player => RequestError::ChallengingOneself,
        (Some(_), Some(_)) => RequestError::LevelAndOpponent,
        _ if !can_challenge(ctx) => RequestError::HiddenFromOpponent,
        (None, _) => return Ok(Opponent::Anyone),
        (Some(user), None) if !can_see_channel(ctx, &user) => RequestError::HiddenFromOpponent,
        (Some(user), None) => return Ok(Opponent::Person(Person::new(user.id, user.name))),
    };
    Err(error.into())
}

fn can_see_channel(ctx: &Context<'_>, user: &PickedUser) -> bool {
    // serenity does not say who is in a group DM, so anyone may be challenged there.
    ctx.request.location.guild.is_none()
        || user.permissions.is_some_and(|theirs| theirs.view_channel() || theirs.administrator())
}
