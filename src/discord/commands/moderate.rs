//! `/moderate abort` and `/moderate reset`.

use super::definition::{Audience, Definition, Kind, option, which_game};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::room::Room;
use crate::service::{RequestError, Result};
use crate::text;

pub fn define() -> Definition {
    let abort = option(Kind::SubCommand, "abort", "command-moderate-abort")
        .add_sub_option(option(Kind::User, "player", "option-abort-player").required(true))
        .add_sub_option(which_game());
    let player = option(Kind::User, "player", "option-reset-player");
    let reset = option(Kind::SubCommand, "reset", "command-moderate-reset").add_sub_option(player);
    Definition::new("command-moderate", Audience::Managers, vec![abort, reset])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let guild = ctx.managed_guild()?;
    let id = match (options.subcommand, options.room(ctx, suggest(ctx, options)).await?) {
        (Some("reset"), _) => return Ok(Reply::private(render::confirm_reset(options.player("player"), ctx.language))),
        (Some("abort"), Some(id)) => id,
        (Some("abort"), None) => match &suggest(ctx, options).await?[..] {
            [only] => only.id(),
            others => return Ok(Reply::private(text!(ctx.language, "abort-which", games = others.len()))),
        },
        _ => return Err(RequestError::UnknownOption.into()),
    };
    let room = ctx.services.moderation.abort(guild, id, ctx.request.player, ctx.request.at).await?;
    Ok(Reply::private(text!(ctx.language, "abort-done", link = render::link(&room))))
}

/// The chosen player's open games in this server.
pub async fn suggest(ctx: &Context<'_>, options: &Options<'_>) -> Result<Vec<Room>> {
    let Some(player) = options.player("player") else { return Ok(Vec::new()) };
    ctx.services.moderation.open_rooms(ctx.managed_guild()?, player).await
}
