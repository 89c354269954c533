//! `/move`, `/forfeit`, `/board` and `/games`.

use super::options::Options;
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::game::{Action, RuleError};
use crate::room::{Access, Room};
use crate::rules::IllegalMove;
use crate::service::{Answer, Loss, RequestError, Result, Scope};

pub async fn make_move(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let room = find(ctx, options, Scope::Channel).await?;
    let board = room.terms().board;
    let aim = match board.variant().read_move(options.text("move")?.unwrap_or_default()) {
        Ok(aim) => aim,
        Err(IllegalMove::Unreadable) => return Err(RequestError::UnreadableMove(board).into()),
        Err(cause) => return Err(RuleError::Illegal(cause).into()),
    };
    // Of two commands sent on one state of the board, only one plays, even if the engine replies in between.
    let turn = room.game().map(|game| game.turn);
    show(ctx, ctx.app.act(&ctx.request, room.id, turn, Action::Move(aim)).await?).await
}

pub async fn forfeit(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let (Context { app, request, .. }, room) = (ctx, find(ctx, options, Scope::Channel).await?);
    Ok(ctx.post(match room.game() {
        None => app.answer_challenge(request, room.id, Answer::TurnDown).await?,
        Some(_) if room.is_exhibition() => app.stop_exhibition(request, room.id).await?,
        Some(_) => app.act(request, room.id, None, Action::Forfeit).await?,
    }))
}

pub async fn board(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let mut room = find(ctx, options, Scope::Server).await?;
    if could_move_here(ctx, &room)
        && room.access != Access::Gone
        && ctx.bot.rest.channel_exists(room.place.channel.into()).await == Ok(false)
    {
        ctx.app.lost(room.id, Loss::Channel(Access::Gone)).await?;
        room.access = Access::Gone;
    }
    show(ctx, room).await
}

pub async fn games(ctx: &Context<'_>) -> Result<Reply> {
    let rooms = ctx.app.open_rooms(&ctx.request).await?;
    Ok(Reply::private(render::games(&rooms, ctx.request.player, 0, ctx.language)))
}

async fn find(ctx: &Context<'_>, options: &Options<'_>, scope: Scope) -> Result<Room> {
    let room = ctx.app.find(&ctx.request, options.room()?, scope).await?;
    ctx.hold(room.id);
    Ok(room)
}

/// Shows the game, and first brings it here if its own channel is gone.
async fn show(ctx: &Context<'_>, room: Room) -> Result<Reply> {
    let Context { app, request, .. } = ctx;
    if room.access != Access::Gone || !could_move_here(ctx, &room) {
        return Ok(ctx.post(room));
    }
    let room = app.relocate(request, room.id).await?;
    let ping = match room.game().and(room.opponent_of(request.player)) {
        Some(opponent) => app.preferences(opponent.id).await?.pings.then_some(opponent.id),
        None => None,
    };
    Ok(ctx.post(room).pinging(ping))
}

fn could_move_here(ctx: &Context<'_>, room: &Room) -> bool {
    let league = room.place.league();
    room.is_open() && league.is_some() && league == ctx.request.place.league() && !ctx.request.is_in_channel_of(room)
}
