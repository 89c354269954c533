//! `/games`.

use super::definition::{Audience, Definition};
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::service::Result;

pub fn define() -> Definition {
    Definition::new("command-games", Audience::Anywhere, Vec::new())
}

pub async fn run(ctx: &Context<'_>) -> Result<Reply> {
    let rooms = ctx.services.games.open(&ctx.request).await?;
    Ok(Reply::private(render::games(&rooms, ctx.request.player, 0, ctx.language)))
}
