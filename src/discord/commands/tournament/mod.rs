//! `/tournament`.

mod create;
mod list;

use super::definition::{Audience, Definition, Kind, option, typed};
use super::options::Options;
use crate::discord::api::Api;
use crate::discord::context::Context;
use crate::discord::render::{self, tournament as draw};
use crate::discord::reply::Reply;
use crate::room::TournamentId;
use crate::service::{Decision, RequestError, Result};
use crate::text;
use crate::tournament::{Tournament, TournamentError};

pub fn define() -> Definition {
    let subcommand = |name, description| option(Kind::SubCommand, name, description);
    let which = || typed("tournament", "option-which-tournament");
    let player = option(Kind::User, "player", "option-remove-player").required(true);
    let subcommands = vec![
        subcommand("create", "command-tournament-create").set_sub_options(create::options()),
        subcommand("list", "command-tournament-list"),
        subcommand("end", "command-tournament-end").add_sub_option(which()),
        subcommand("cancel", "command-tournament-cancel").add_sub_option(which()),
        subcommand("remove", "command-tournament-remove").set_sub_options([player, which()]),
    ];
    Definition::new("command-tournament", Audience::Servers, subcommands)
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>, api: &Api) -> Result<Reply> {
    let decision = match (options.subcommand, options.player("player")) {
        (Some("create"), _) => return create::run(ctx, options, api).await,
        (Some("list"), _) => return list::run(ctx, api).await,
        (Some("end"), _) => Decision::End,
        (Some("cancel"), _) => Decision::Cancel,
        (Some("remove"), Some(player)) => Decision::Remove(player),
        _ => return Err(RequestError::UnknownOption.into()),
    };
    let tournament = ctx.services.organising.decide(ctx.official(), find(ctx, options).await?, decision).await?;
    let (language, name) = (ctx.language, draw::title(&tournament, ctx.language));
    Ok(Reply::private(match decision {
        Decision::Remove(player) => {
            text!(language, "tournament-remove-done", name = render::mention(player), tournament = name)
        }
        Decision::Cancel => text!(language, "tournament-cancel-done", tournament = name),
        Decision::End | Decision::Start => text!(language, "tournament-end-done", tournament = name),
    }))
}

/// The tournaments that the caller may end, each as a label and a value.
pub async fn suggest(ctx: &Context<'_>) -> Result<Vec<(String, String)>> {
    let open = ctx.services.organising.open(&ctx.request).await?;
    let own = open.iter().filter(|tournament| ctx.official().runs(tournament));
    Ok(own.map(|tournament| (draw::summary(tournament, ctx.language), tournament.id().0.to_string())).collect())
}

/// The named one, or else the only one in this channel. Among several, the caller's own counts.
///
/// After a paste or an edit, Discord sends a suggestion's label in place of its value.
async fn find(ctx: &Context<'_>, options: &Options<'_>) -> Result<TournamentId> {
    let typed = options.text("tournament")?.map(str::trim);
    let is_meant = |tournament: &Tournament| match typed {
        Some(typed) if typed.parse() == Ok(tournament.id().0) => true,
        Some(typed) => {
            let is_named = tournament.plan().name.as_deref() == Some(typed);
            ctx.official().runs(tournament) && (is_named || draw::summary(tournament, ctx.language).trim() == typed)
        }
        None => tournament.is_held_in(ctx.request.location),
    };
    let mut meant = ctx.services.organising.open(&ctx.request).await?;
    meant.retain(is_meant);
    if meant.iter().any(|tournament| ctx.official().runs(tournament)) {
        meant.retain(|tournament| ctx.official().runs(tournament));
    }
    match &meant[..] {
        [] => Err(TournamentError::Unknown.into()),
        [only] => Ok(only.id()),
        _ => Err(TournamentError::Which.into()),
    }
}
