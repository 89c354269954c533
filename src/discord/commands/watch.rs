//! `/watch`.

use strum::VariantArray;

use super::definition::{Audience, Definition, game_kinds, levels, sizes};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::reply::Reply;
use crate::rules::{Board, BySide};
use crate::service::Result;

pub fn define() -> Definition {
    let (first, second) = (levels("first", "option-first-level"), levels("second", "option-second-level"));
    Definition::new("command-watch", Audience::Anywhere, vec![game_kinds(), sizes(Board::VARIANTS), first, second])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let board = options.board(options.choice("game")?)?;
    let levels = BySide([options.choice("first")?.unwrap_or_default(), options.choice("second")?.unwrap_or_default()]);
    let room = ctx.services.matchmaking.start_exhibition(&ctx.request, ctx.new_room_id(), board, levels).await?;
    Ok(Reply::post_new_room(ctx, room))
}
