//! `/leaderboard` and `/profile`.

use super::options::{By, Options};
use crate::discord::context::Context;
use crate::discord::message::File;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::pictures::rating_chart;
use crate::rating::Period;
use crate::service::Result;

pub async fn leaderboard(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let board = options.board(options.choice("game")?)?;
    let period: Period = options.choice("period")?.unwrap_or_default();
    // Only wins are counted by period, so asking for a period asks for them.
    let by = options.choice("by")?.unwrap_or(if period == Period::All { By::Rating } else { By::Wins });
    let page = ctx.app.leaderboard(&ctx.request, board, by.ranking(period), 0).await?;
    Ok(Reply::public(render::leaderboard(&page, page.public_language)))
}

pub async fn profile(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let request = &ctx.request;
    let (player, name) =
        options.user("user").map_or((request.player, request.name.clone()), |user| (user.id, user.name));
    let mut profile = ctx.app.profile(request, player).await?;
    if !ctx.info.can_attach_files() {
        profile.ratings.clear();
    }
    let mut message = render::profile(&profile, &name, &request.name);
    if !profile.ratings.is_empty() {
        let draw = move || rating_chart(&profile.ratings);
        message.file = Some(File::draw("rating.png", "the rating chart could not be drawn", draw).await?);
    }
    Ok(Reply::public(message))
}
