//! `/connect4`, `/tictactoe` and `/watch`.

use super::options::{Options, PickedUser, TIMERS, piece_option};
use crate::discord::context::Context;
use crate::discord::reply::Reply;
use crate::room::RequestedOptions;
use crate::rules::{BySide, GameKind};
use crate::service::{Opponent, Order, RequestError, Result};

pub async fn game(ctx: &Context<'_>, game: GameKind, options: &Options<'_>) -> Result<Reply> {
    let (piece_name, pieces) = piece_option(game);
    let order = Order {
        board: options.board(Some(game))?,
        opponent: opponent(ctx, options)?,
        starter: options.choice("first")?.unwrap_or_default(),
        piece: options.one_of(piece_name, &pieces)?.unwrap_or_default(),
        wishes: RequestedOptions {
            rated: options.flag("rated").unwrap_or(true),
            timer: options.one_of("timer", &TIMERS)?,
        },
    };
    ctx.hold(ctx.request.id);
    let started = ctx.app.start(&ctx.request, order).await?;
    Ok(ctx.post(started.room).pinging(started.ping))
}

pub async fn exhibition(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let board = options.board(options.choice("game")?)?;
    let levels = BySide([options.choice("first")?.unwrap_or_default(), options.choice("second")?.unwrap_or_default()]);
    ctx.hold(ctx.request.id);
    Ok(ctx.post(ctx.app.start_exhibition(&ctx.request, board, levels).await?))
}

fn opponent(ctx: &Context<'_>, options: &Options<'_>) -> Result<Opponent> {
    let denial = match (options.user("opponent"), options.choice("level")?) {
        (Some(user), level) if user.id.0 == ctx.bot.user.get() => {
            return Ok(Opponent::Engine(level.unwrap_or_default()));
        }
        (None, Some(level)) => return Ok(Opponent::Engine(level)),
        (Some(user), _) if user.is_bot => RequestError::ChallengingAnotherBot,
        (Some(user), _) if user.id == ctx.request.player => RequestError::ChallengingOneself,
        (Some(_), Some(_)) => RequestError::LevelAndOpponent,
        _ if !ctx.request.can_be_public() => RequestError::HiddenFromOpponent,
        (None, None) => return Ok(Opponent::Anyone),
        (Some(user), None) if !can_see_channel(ctx, &user) => RequestError::HiddenFromOpponent,
        (Some(user), None) => return Ok(Opponent::Person { id: user.id, name: user.name }),
    };
    Err(denial.into())
}

fn can_see_channel(ctx: &Context<'_>, user: &PickedUser) -> bool {
    if ctx.request.place.guild.is_some() {
        user.permissions.is_some_and(|theirs| theirs.view_channel() || theirs.administrator())
    } else {
        let recipients = &ctx.info.recipients;
        let is_listed = recipients.iter().any(|recipient| recipient.get() == user.id.0);
        !ctx.info.is_bot_dm && (is_listed || recipients.is_empty())
    }
}
