//! `/move`.

use super::board;
use super::definition::{Audience, Definition, typed, which_game};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::reply::Reply;
use crate::game::{Action, RuleError};
use crate::rules::IllegalMove;
use crate::service::{PostKind, RequestError, Result, SearchArea};

pub fn define() -> Definition {
    Definition::new("command-move", Audience::Anywhere, vec![typed("move", "option-move").required(true), which_game()])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let room = options.find_room(ctx, SearchArea::Channel).await?;
    let board = room.terms().board;
    let aim = match board.variant().read_move(options.text("move")?.unwrap_or_default()) {
        Ok(aim) => aim,
        Err(IllegalMove::Unreadable) => return Err(RequestError::UnreadableMove(board).into()),
        Err(cause) => return Err(RuleError::Illegal(cause).into()),
    };
    // If the command is sent twice, only one move is played, even if the engine replies in between.
    let turn = room.game().map(|game| game.turn);
    let room = ctx.services.games.act(&ctx.request, room.id(), turn, Action::Move(aim)).await?;
    Ok(board::show(ctx, room).await?.limited_if_alone(ctx, PostKind::Continuing))
}

/// The legal moves, each as a label and a value.
pub async fn suggest(ctx: &Context<'_>, options: &Options<'_>) -> Result<Vec<(String, String)>> {
    let room = ctx.services.games.find(&ctx.request, options.open_room(ctx).await?, SearchArea::Channel).await?;
    let position = ctx.request.game_in(&room, None)?.0.position();
    let mut names: Vec<_> = position.legal_moves().iter().map(|cell| position.variant().move_name(cell)).collect();
    names.sort();
    Ok(names.into_iter().map(|name| (name.clone(), name)).collect())
}
