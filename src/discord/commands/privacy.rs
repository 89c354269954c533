//! `/privacy export` and `/privacy delete`.

use serenity::model::id::{GuildId, RoleId};

use super::definition::{Audience, Definition, Kind, option};
use super::options::Options;
use crate::discord::api::Api;
use crate::discord::context::Context;
use crate::discord::message::{File, Message};
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::service::{RequestError, Result};
use crate::text;

pub fn define() -> Definition {
    let export = option(Kind::SubCommand, "export", "command-privacy-export");
    let delete = option(Kind::SubCommand, "delete", "command-privacy-delete");
    Definition::new("command-privacy", Audience::Anywhere, vec![export, delete])
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    Ok(Reply::private(match options.subcommand {
        Some("export") if !ctx.info.can_attach_files() => text!(ctx.language, "export-needs-files").into(),
        Some("export") => {
            let json = ctx.services.export.of(ctx.request.player).await?.to_string();
            Message {
                file: Some(File::Download("inarow.json", json.into_bytes())),
                ..text!(ctx.language, "export-ready").into()
            }
        }
        Some("delete") => render::confirm_erase(ctx.language),
        _ => return Err(RequestError::UnknownOption.into()),
    }))
}

/// What the confirming button does. Winner's roles go first, because afterwards the bot could not pass them on.
pub async fn erase(ctx: &Context<'_>, api: &Api) -> Result<Message> {
    let Context { services, request, info, .. } = ctx;
    for (guild, role) in services.trophies.roles_of(request.player).await? {
        if let Err(error) = api.remove_role(GuildId::new(guild.0), info.user_id, RoleId::new(role.0)).await {
            tracing::debug!(%error, "a winner's role was not taken back");
        }
    }
    services.deletions.erase(request.player, request.at).await?;
    Ok(text!(ctx.language, "erase-done").into())
}
