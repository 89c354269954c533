//! `/preferences`.

use strum::VariantArray;

use super::definition::{Audience, Definition, Kind, choices, languages, option};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::room::{BoardStyle, Preferences};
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
    let (pings, board, language) = (options.flag("pings"), options.choice("board")?, options.language()?);
    let edit = |preferences: &mut Preferences| {
        preferences.pings = pings.unwrap_or(preferences.pings);
        preferences.board = board.unwrap_or(preferences.board);
        preferences.language = language.unwrap_or(preferences.language);
    };
    let preferences = ctx.services.players.edit_preferences(ctx.request.player, edit).await?;
    let language = preferences.language.unwrap_or_else(|| Language::closest(&ctx.info.locale));
    Ok(Reply::private(render::preferences(preferences, language)))
}
