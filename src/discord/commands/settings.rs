//! `/settings`.

use strum::VariantArray;

use super::definition::{Audience, Definition, Kind, choices, named_choices, option, timers};
use super::options::{Options, TIMERS};
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::room::{Settings, Theme};
use crate::service::Result;
use crate::text;
use crate::text::Language;

/// The language choice that follows the server's language in Discord.
const AUTOMATIC: (&str, Option<Language>) = ("auto", None);

pub fn define() -> Definition {
    let automatic =
        named_choices("language", "option-language", [AUTOMATIC], |language, _| text!(language, "language-automatic"));
    // Each language is named in itself, so these choices need no translations.
    let language = Language::all().fold(automatic, |option, language| {
        option.add_string_choice(text!(language, "language-name"), language.code())
    });
    let options = vec![
        choices("theme", "option-theme", Theme::VARIANTS, render::theme_name),
        timers("option-default-timer"),
        option(Kind::Boolean, "rated", "option-allow-rated"),
        language,
    ];
    Definition::new("command-settings", Audience::Managers, options)
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let guild = ctx.managed_guild()?;
    let languages: Vec<_> = Language::all().map(|known| (known.code(), Some(known))).chain([AUTOMATIC]).collect();
    let (theme, timer) = (options.choice("theme")?, options.one_of("timer", &TIMERS)?);
    let (rated, language) = (options.flag("rated"), options.one_of("language", &languages)?);
    let edit = |settings: &mut Settings| {
        settings.theme = theme.unwrap_or(settings.theme);
        settings.timer = timer.unwrap_or(settings.timer);
        settings.rated = rated.unwrap_or(settings.rated);
        settings.language = language.unwrap_or(settings.language);
    };
    Ok(Reply::private(render::settings(ctx.services.moderation.edit_settings(guild, edit).await?, ctx.language)))
}
