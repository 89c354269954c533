//! `/settings`, `/moderate`, `/preferences` and `/privacy`.

use super::options::{AUTOMATIC, Options, TIMERS};
use crate::discord::context::Context;
use crate::discord::message::{File, Message};
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::room::{Preferences, Settings};
use crate::service::{RequestError, Result};
use crate::text;
use crate::text::Language;

pub async fn settings(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let guild = ctx.managed_guild()?;
    let languages: Vec<_> =
        Language::all().map(|known| (known.code(), Some(known))).chain([(AUTOMATIC, None)]).collect();
    let (theme, timer) = (options.choice("theme")?, options.one_of("timer", &TIMERS)?);
    let (rated, language) = (options.flag("rated"), options.one_of("language", &languages)?);
    let edit = |settings: &mut Settings| {
        settings.theme = theme.unwrap_or(settings.theme);
        settings.timer = timer.unwrap_or(settings.timer);
        settings.rated = rated.unwrap_or(settings.rated);
        settings.language = language.unwrap_or(settings.language);
    };
    Ok(Reply::private(render::settings(ctx.app.edit_settings(guild, edit).await?, ctx.language)))
}

pub async fn abort(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let guild = ctx.managed_guild()?;
    let id = if let Some(id) = options.room()? {
        id
    } else {
        let player = options.player("player").ok_or(RequestError::UnknownOption)?;
        match &ctx.app.open_rooms_in(guild, player).await?[..] {
            [only] => only.id,
            others => return Ok(Reply::private(text!(ctx.language, "abort-which", games = others.len()))),
        }
    };
    let room = ctx.app.abort(guild, id).await?;
    Ok(Reply::private(text!(ctx.language, "abort-done", link = render::link(&room))))
}

pub fn reset(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    ctx.managed_guild()?;
    Ok(Reply::private(render::confirm_reset(options.player("player"), ctx.language)))
}

pub async fn preferences(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let (pings, board) = (options.flag("pings"), options.choice("board")?);
    let edit = |preferences: &mut Preferences| {
        preferences.pings = pings.unwrap_or(preferences.pings);
        preferences.board = board.unwrap_or(preferences.board);
    };
    let preferences = ctx.app.edit_preferences(ctx.request.player, edit).await?;
    Ok(Reply::private(render::preferences(preferences, ctx.language)))
}

pub async fn export(ctx: &Context<'_>) -> Result<Reply> {
    if !ctx.info.can_attach_files() {
        return Ok(Reply::private(text!(ctx.language, "export-needs-files")));
    }
    let file = File::Download("inarow.json", ctx.app.export(ctx.request.player).await?.to_string().into_bytes());
    Ok(Reply::private(Message { file: Some(file), ..text!(ctx.language, "export-ready").into() }))
}
