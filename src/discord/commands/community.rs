//! `/leaderboard` and `/profile`.

use super::options::{By, Options};
use crate::app::Result;
use crate::discord::caller::Caller;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::discord::screen::File;
use crate::pictures::rating_chart;
use crate::rating::Period;

pub async fn leaderboard(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    let board = options.board(options.choice("game")?)?;
    let period: Period = options.choice("period")?.unwrap_or_default();
    // Only wins are counted by period, so asking for a period asks for them.
    let by = options.choice("by")?.unwrap_or(if period == Period::All { By::Rating } else { By::Wins });
    let page = caller.app.leaderboard(&caller.visit, board, by.ranking(period), 0).await?;
    Ok(Reply::public(render::leaderboard(&page, page.public_language)))
}

pub async fn profile(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    let visit = &caller.visit;
    let (player, name) = options.user("user").map_or((visit.player, visit.name.clone()), |user| (user.id, user.name));
    let mut profile = caller.app.profile(visit, player).await?;
    if !caller.origin.can_attach_files() {
        profile.ratings.clear();
    }
    let mut screen = render::profile(&profile, &name, &visit.name);
    if !profile.ratings.is_empty() {
        let draw = move || rating_chart(&profile.ratings);
        screen.file = Some(File::draw("rating.png", "the rating chart could not be drawn", draw).await?);
    }
    Ok(Reply::public(screen))
}
