//! `/puzzle`.

use super::definition::{Audience, Definition};
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::service::Result;

pub fn define() -> Definition {
    Definition::new("command-puzzle", Audience::Anywhere, Vec::new())
}

pub async fn run(ctx: &Context<'_>) -> Result<Reply> {
    Ok(Reply::private(render::puzzle(&ctx.services.puzzles.daily(&ctx.request).await?, ctx.tiles(), ctx.language)))
}
