//! `/profile`.

use super::definition::{Audience, Definition, Kind, option};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::message::File;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::pictures::rating_chart;
use crate::service::{PostKind, Result};

pub fn define() -> Definition {
    Definition::new("command-profile", Audience::Servers, vec![option(Kind::User, "user", "option-user")])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let request = &ctx.request;
    let (player, name) =
        options.user("user").map_or((request.player, request.name.clone()), |user| (user.id, user.name));
    let mut profile = ctx.services.stats.profile(request, player).await?;
    if !ctx.info.can_attach_files() {
        profile.ratings.clear();
    }
    let mut message = render::profile(&profile, &name, &request.name);
    if !profile.ratings.is_empty() {
        let draw = move || rating_chart(&profile.ratings);
        message.file = Some(File::draw(ctx, "rating.png", "the rating chart could not be drawn", draw).await?);
    }
    // Bots have no record, so there is nothing to show to others.
    if options.user("user").is_some_and(|user| user.is_bot) {
        return Ok(Reply::private(message));
    }
    Ok(Reply::public(message).limited(ctx, PostKind::Showing))
}
