//! `/board`.

use super::definition::{Audience, Definition, which_game};
use super::options::Options;
use crate::discord::api::Api;
use crate::discord::context::Context;
use crate::discord::reply::Reply;
use crate::room::{ChannelAccess, DeadRoute, Room};
use crate::service::{PostKind, Result, SearchArea};

pub fn define() -> Definition {
    Definition::new("command-board", Audience::Anywhere, vec![which_game()])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>, api: &Api) -> Result<Reply> {
    let mut room = options.find_room(ctx, SearchArea::Server).await?;
    if could_move_here(ctx, &room)
        && room.display().access() != ChannelAccess::Gone
        && api.channel_exists(room.location().channel.into()).await == Ok(false)
    {
        let gone = DeadRoute::Channel(ChannelAccess::Gone);
        room = ctx.services.rooms.update(room.id(), |room| room.remove_route(&gone)).await?;
    }
    Ok(if must_move_here(ctx, &room) {
        show(ctx, room).await?
    } else if opponent_needs_board(ctx, &room) {
        Reply::private_copy(ctx, room)
    } else {
        Reply::post_room(ctx, room).limited(ctx, PostKind::Showing)
    })
}

/// A new board would take the buttons from the old one while the opponent's clock runs.
fn opponent_needs_board(ctx: &Context<'_>, room: &Room) -> bool {
    let has_working_board = room.display().board().id.is_some() && room.display().access() != ChannelAccess::Refused;
    has_working_board && room.player_to_move().is_some_and(|player| player != ctx.request.player)
}

/// Shows the room. If its channel was deleted, the room first moves to this one.
pub async fn show(ctx: &Context<'_>, room: Room) -> Result<Reply> {
    let Context { services, request, .. } = ctx;
    if !must_move_here(ctx, &room) {
        return Ok(Reply::post_room(ctx, room));
    }
    let room = services.games.relocate(request, room.id()).await?;
    let ping = match room.game().and(room.opponent_of(request.player)) {
        Some(opponent) => services.players.preferences(opponent.id).await?.pings.then_some(opponent.id),
        None => None,
    };
    Ok(Reply::post_room(ctx, room).pinging(ping))
}

fn must_move_here(ctx: &Context<'_>, room: &Room) -> bool {
    room.display().access() == ChannelAccess::Gone && could_move_here(ctx, room)
}

fn could_move_here(ctx: &Context<'_>, room: &Room) -> bool {
    let guild = room.location().guild_with_bot();
    let in_same_server = guild.is_some() && guild == ctx.request.location.guild_with_bot();
    room.is_open() && in_same_server && !ctx.request.is_in_channel_of(room)
}
