//! `/tournament list`.

use std::collections::BTreeSet;

use futures::future::join_all;

use crate::discord::api::Api;
use crate::discord::context::Context;
use crate::discord::permissions::Member;
use crate::discord::render::tournament as draw;
use crate::discord::reply::Reply;
use crate::room::ChannelId;
use crate::service::{PostKind, Result};
use crate::tournament::Tournament;

/// Each costs a call to Discord.
const MAX_CHANNELS_CHECKED: usize = 10;

/// A tournament in a channel that the caller cannot see is left out.
pub async fn run(ctx: &Context<'_>, api: &Api) -> Result<Reply> {
    let Context { services, request, .. } = ctx;
    let mut open = services.organising.open(request).await?;
    open.sort_by_key(|tournament| (!tournament.is_running(), tournament.plan().starts_at));
    let is_known = |tournament: &Tournament| tournament.is_visible_to(request.player, request.location);
    let channel_of = |tournament: &Tournament| tournament.plan().location.channel;
    let others = open.iter().filter(|tournament| !is_known(tournament)).take(MAX_CHANNELS_CHECKED);
    let visible = visible_channels(ctx, api, others.map(channel_of).collect()).await;
    open.retain(|tournament| is_known(tournament) || visible.contains(&channel_of(tournament)));
    Ok(Reply::private(draw::list(&open, &services.trophies.latest(request).await?, ctx.language)))
}

/// The calls count against the bot's global limit, so one person cannot cause many.
async fn visible_channels(ctx: &Context<'_>, api: &Api, channels: BTreeSet<ChannelId>) -> Vec<ChannelId> {
    if channels.is_empty() || !ctx.services.flood_limit.try_post(ctx.request.player, PostKind::Showing) {
        return Vec::new();
    }
    let Ok(member) = &Member::of(api, ctx.info).await else { return Vec::new() };
    let check = |channel: ChannelId| async move { member.can_see(api, channel.into()).await.then_some(channel) };
    join_all(channels.into_iter().map(check)).await.into_iter().flatten().collect()
}
