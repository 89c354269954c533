//! `/settings`, `/moderate`, `/preferences` and `/privacy`.

use super::options::{AUTOMATIC, Options, TIMERS};
use crate::app::{Denial, Result};
use crate::discord::caller::Caller;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::discord::screen::{File, Screen};
use crate::rooms::{Preferences, Settings};
use crate::text;
use crate::text::Language;

pub async fn settings(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    let guild = caller.managed_guild()?;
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
    Ok(Reply::private(render::settings(caller.app.edit_settings(guild, edit).await?, caller.language)))
}

pub async fn abort(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    let guild = caller.managed_guild()?;
    let id = if let Some(id) = options.room()? {
        id
    } else {
        let player = options.player("player").ok_or(Denial::UnknownOption)?;
        match &caller.app.open_rooms_in(guild, player).await?[..] {
            [only] => only.id,
            others => return Ok(Reply::private(text!(caller.language, "abort-which", games = others.len()))),
        }
    };
    let room = caller.app.abort(guild, id).await?;
    Ok(Reply::private(text!(caller.language, "abort-done", link = render::link(&room))))
}

pub fn reset(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    caller.managed_guild()?;
    Ok(Reply::private(render::confirm_reset(options.player("player"), caller.language)))
}

pub async fn preferences(caller: &Caller<'_>, options: &Options<'_>) -> Result<Reply> {
    let (pings, board) = (options.flag("pings"), options.choice("board")?);
    let edit = |preferences: &mut Preferences| {
        preferences.pings = pings.unwrap_or(preferences.pings);
        preferences.board = board.unwrap_or(preferences.board);
    };
    let preferences = caller.app.edit_preferences(caller.visit.player, edit).await?;
    Ok(Reply::private(render::preferences(preferences, caller.language)))
}

pub async fn export(caller: &Caller<'_>) -> Result<Reply> {
    if !caller.origin.can_attach_files() {
        return Ok(Reply::private(text!(caller.language, "export-needs-files")));
    }
    let file = File::Download("inarow.json", caller.app.export(caller.visit.player).await?.to_string().into_bytes());
    Ok(Reply::private(Screen { file: Some(file), ..text!(caller.language, "export-ready").into() }))
}
