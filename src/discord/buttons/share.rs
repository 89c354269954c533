//! The `Share` buttons of reviews and puzzles.

use crate::analysis::Day;
use crate::discord::context::Context;
use crate::discord::message::File;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::pictures::replay;
use crate::room::RoomId;
use crate::service::{PostKind, Result};
use crate::text;

pub async fn game(ctx: &Context<'_>, id: RoomId) -> Result<Reply> {
    let (room, game) = ctx.services.reviews.finished_game(&ctx.request, id).await?;
    let mut message = render::shared_game(&room, &game, &ctx.request.name, ctx.tiles());
    if ctx.info.can_attach_files() {
        let draw = move || replay(&game.history, game.terms.first_piece);
        message.file = Some(File::draw(ctx, "game.gif", "the replay could not be drawn", draw).await?);
    }
    let reply = Reply::public(message).limited(ctx, PostKind::Showing);
    if reply.is_public() && !ctx.services.reviews.share(id).await? {
        return Ok(reply.made_private(ctx, &text!(ctx.language, "private-shared-before")));
    }
    Ok(reply)
}

pub async fn puzzle(ctx: &Context<'_>, day: Day) -> Result<Reply> {
    let (attempt, record) = ctx.services.puzzles.result(&ctx.request, day).await?;
    Ok(Reply::public(render::shared_puzzle(&attempt, record, &ctx.request.name)).limited(ctx, PostKind::Showing))
}
