//! `/preferences`.

use strum::VariantArray;

use super::definition::{Audience, Definition, Kind, choices, languages, option};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::message::Message;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::room::{BoardStyle, Preference, Preferences};
use crate::service::Result;
use crate::text::Language;

pub fn define() -> Definition {
    let board = choices("board", "option-board", BoardStyle::VARIANTS, render::style_name);
    Definition::new(
        "command-preferences",
        Audience::Anywhere,
        vec![
            option(Kind::Boolean, "pings", "option-pings"),
            board,
            languages("option-own-language", "language-of-discord"),
        ],
    )
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let changes = [
        options.flag("pings").map(Preference::Pings),
        options.choice("board")?.map(Preference::Board),
        options.language()?.map(Preference::Language),
    ];
    Ok(Reply::private(change(ctx, &changes.into_iter().flatten().collect::<Vec<_>>()).await?))
}

/// For the options and the menus alike. It returns the preferences as they are afterwards.
pub async fn change(ctx: &Context<'_>, changes: &[Preference]) -> Result<Message> {
    let edit = |preferences: &mut Preferences| changes.iter().for_each(|change| change.apply(preferences));
    let preferences = ctx.services.players.edit_preferences(ctx.request.player, edit).await?;
    let language = preferences.language.unwrap_or_else(|| Language::closest(&ctx.info.locale));
    Ok(render::preferences(preferences, language))
}
