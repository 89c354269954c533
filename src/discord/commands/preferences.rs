//! `/preferences`.

use strum::VariantArray;

use super::definition::{Audience, Definition, Kind, choices, option};
use super::options::Options;
use crate::discord::context::Context;
use crate::discord::render;
use crate::discord::reply::Reply;
use crate::room::{BoardStyle, Preferences};
use crate::service::Result;

pub fn define() -> Definition {
    let board = choices("board", "option-board", BoardStyle::VARIANTS, render::style_name);
    Definition::new(
        "command-preferences",
        Audience::Anywhere,
        vec![option(Kind::Boolean, "pings", "option-pings"), board],
    )
}

pub async fn run(ctx: &Context<'_>, options: &Options<'_>) -> Result<Reply> {
    let (pings, board) = (options.flag("pings"), options.choice("board")?);
    let edit = |preferences: &mut Preferences| {
        preferences.pings = pings.unwrap_or(preferences.pings);
        preferences.board = board.unwrap_or(preferences.board);
    };
    let preferences = ctx.services.players.edit_preferences(ctx.request.player, edit).await?;
    Ok(Reply::private(render::preferences(preferences, ctx.language)))
}
