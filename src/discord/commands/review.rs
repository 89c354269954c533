//! `/review`.

use super::definition::{Audience, Definition, typed};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::room::Room;
use crate::service::{RequestError, Result, SearchArea};

/// More than Discord can show, so that typing a name finds older games.
const SEARCHED_GAMES: u8 = 100;
const RECENT_GAMES: u8 = 5;

pub fn define() -> Definition {
    Definition::new("command-review", Audience::Anywhere, vec![typed("game", "option-review-game")])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let Context { services, request, .. } = ctx;
    let room = match options.room(ctx, suggest(ctx)).await? {
        None => finished(ctx, RECENT_GAMES).await?.into_iter().next().ok_or(RequestError::NothingToReview)?,
        named => services.games.find(request, named, SearchArea::Server).await?,
    };
    let review = services.reviews.get(request, room.id()).await?;
    Ok(Reply::private(render::review(&review, review.opening_step(), ctx.tiles(), ctx.language)))
}

pub async fn suggest(ctx: &Context<'_>) -> Result<Vec<Room>> {
    finished(ctx, SEARCHED_GAMES).await
}

/// A game can be lost before its first move, and then there is nothing to review.
async fn finished(ctx: &Context<'_>, limit: u8) -> Result<Vec<Room>> {
    let mut rooms = ctx.services.games.finished(&ctx.request, limit).await?;
    rooms.retain(|room| room.game().is_some_and(|game| !game.own_moves().is_empty()));
    Ok(rooms)
}
