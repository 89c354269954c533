//! `/settings`.

use strum::VariantArray;

use super::definition::{Audience, Definition, Kind, choices, languages, option, timers};
use super::options::{Options, TIMERS};
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::room::{Settings, Theme};
use crate::service::Result;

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
    let guild = ctx.managed_guild()?;
    let (theme, timer) = (options.choice("theme")?, options.one_of("timer", &TIMERS)?);
    let (rated, language) = (options.flag("rated"), options.language()?);
    let edit = |settings: &mut Settings| {
        settings.theme = theme.unwrap_or(settings.theme);
        settings.timer = timer.unwrap_or(settings.timer);
        settings.rated = rated.unwrap_or(settings.rated);
        settings.language = language.unwrap_or(settings.language);
    };
    Ok(Reply::private(render::settings(ctx.services.moderation.edit_settings(guild, edit).await?, ctx.language)))
}
