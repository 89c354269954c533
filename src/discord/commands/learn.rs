//! `/review` and `/puzzle`.

use super::options::Options;
use crate::discord::context::Context;
use crate::discord::reply::Reply;
use crate::discord::{learning, render};
use crate::service::Result;

pub async fn review(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    learning::open_review(ctx, ctx.app.own_game(&ctx.request, options.room()?).await?).await
}

pub async fn puzzle(ctx: &Context<'_>) -> Result<Reply> {
    Ok(Reply::private(render::puzzle(&ctx.app.daily_puzzle(&ctx.request).await?, ctx.language)))
}
