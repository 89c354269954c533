//! Autocomplete: the caller's games, and the moves open to them.

use serenity::builder::AutocompleteChoice;
use serenity::model::application::CommandData;

use super::{Command, read};
use crate::discord::context::Context;
use crate::discord::render;
use crate::rules::plain;
use crate::service::{Result, Scope};

const MOST_SUGGESTIONS: usize = 25;
/// More than can be suggested, so that typing a name finds older games.
const SEARCHED_GAMES: u8 = 100;

pub async fn suggest(ctx: &Context<'_>, typing: &CommandData) -> Result<Vec<AutocompleteChoice>> {
    let Context { app, request, language, .. } = ctx;
    let ((command, options), Some(focused)) = (read(typing)?, typing.autocomplete()) else {
        return Ok(Vec::new());
    };
    let offers: Vec<(String, String)> = if focused.name == "move" {
        let room = app.find(request, options.room()?, Scope::Channel).await?;
        let position = request.seat(&room, None)?.0.position();
        let mut names: Vec<_> = position.legal_moves().iter().map(|cell| position.variant().move_name(cell)).collect();
        names.sort();
        names.into_iter().map(|name| (name.clone(), name)).collect()
    } else {
        let rooms = match (command, options.player("player")) {
            (Command::Moderate, Some(player)) => app.open_rooms_in(ctx.managed_guild()?, player).await?,
            (Command::Moderate, None) => Vec::new(),
            (Command::Review, _) => app.finished_rooms(request, SEARCHED_GAMES).await?,
            _ => app.open_rooms(request).await?,
        };
        rooms.iter().map(|room| (render::summary(room, *language), room.id.0.to_string())).collect()
    };
    let typed = squashed(options.text(focused.name)?.unwrap_or_default());
    let matching = offers.into_iter().filter(|(label, _)| squashed(label).contains(&typed));
    Ok(matching.take(MOST_SUGGESTIONS).map(|(label, value)| AutocompleteChoice::new(label, value)).collect())
}

fn squashed(text: &str) -> String {
    plain(text).split_whitespace().collect::<String>().to_lowercase()
}
