//! The answers about reviews and shared results, which commands and buttons have in common.

use super::context::Context;
use super::message::{File, Message};
use super::render;
use super::reply::Reply;
use crate::analysis::Day;
use crate::pictures::replay;
use crate::room::RoomId;
use crate::service::Result;

pub async fn open_review(ctx: &Context<'_>, id: RoomId) -> Result<Reply> {
    let reviewed_game = ctx.app.lesson(&ctx.request, id).await?;
    Ok(Reply::private(render::review(&reviewed_game, reviewed_game.opening_step(), ctx.language)))
}

pub async fn share_game(ctx: &Context<'_>, id: RoomId) -> Result<Reply> {
    let (room, game) = ctx.app.finished_game(&ctx.request, id).await?;
    let mut message = render::shared_game(&room, &game, &ctx.request.name);
    if ctx.info.can_attach_files() {
        let draw = move || replay(&game.history, game.terms.first_piece);
        message.file = Some(File::draw("game.gif", "the replay could not be drawn", draw).await?);
    }
    Ok(share(ctx, message))
}

pub async fn share_puzzle(ctx: &Context<'_>, day: Day) -> Result<Reply> {
    let (attempt, record) = ctx.app.puzzle_result(&ctx.request, day).await?;
    Ok(share(ctx, render::shared_puzzle(&attempt, record, &ctx.request.name)))
}

/// Anyone who can read a channel can press its buttons, but the bot does not post for someone who may not.
fn share(ctx: &Context<'_>, message: Message) -> Reply {
    if ctx.info.may_post() { Reply::public(message) } else { Reply::private(message) }
}
