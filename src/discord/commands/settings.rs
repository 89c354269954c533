//! `/settings`.

use strum::VariantArray;

use super::definition::{Audience, Definition, Kind, choices, languages, option, timers};
use super::options::{Options, TIMERS};
use crate::discord::context::Context;
use crate::discord::message::Message;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::room::{Setting, Settings, Theme};
use crate::service::{RequestError, Result};

pub fn define() -> Definition {
    let options = vec![
        choices("theme", "option-theme", Theme::VARIANTS, render::theme_name),
        timers("option-default-timer"),
        option(Kind::Boolean, "rated", "option-allow-rated"),
        languages("option-language", "language-automatic"),
    ];
    Definition::new("command-settings", Audience::Managers, options)
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let changes = [
        options.choice("theme")?.map(Setting::Theme),
        options.one_of("timer", &TIMERS)?.map(Setting::Timer),
        options.flag("rated").map(Setting::Rated),
        options.language()?.map(Setting::Language),
    ];
    Ok(Reply::private(change(ctx, &changes.into_iter().flatten().collect::<Vec<_>>()).await?))
}

/// For the options and the menus alike. It returns the settings as they are afterwards.
pub async fn change(ctx: &Context<'_>, changes: &[Setting]) -> Result<Message> {
    let guild = ctx.managed_guild()?;
    // A menu's option is text from the client, and could hold any number of seconds.
    let is_offered = |timer| TIMERS.iter().any(|&(_, offered)| offered == timer);
    if changes.iter().any(|&change| matches!(change, Setting::Timer(timer) if !is_offered(timer))) {
        return Err(RequestError::UnknownOption.into());
    }
    let edit = |settings: &mut Settings| changes.iter().for_each(|change| change.apply(settings));
    Ok(render::settings(ctx.services.moderation.edit_settings(guild, edit).await?, ctx.language))
}
