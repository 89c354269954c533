//! Autocomplete: the caller's games, and the moves open to them.

use serenity::builder::AutocompleteChoice;
use serenity::model::application::CommandData;

use super::{Command, read};
use crate::app::{Result, Scope};
use crate::discord::caller::Caller;
use crate::discord::render;
use crate::rules::plain;

const MOST_SUGGESTIONS: usize = 25;
/// More than can be suggested, so that typing a name finds older games.
const SEARCHED_GAMES: u8 = 100;

pub async fn suggest(caller: &Caller<'_>, typing: &CommandData) -> Result<Vec<AutocompleteChoice>> {
    let Caller { app, visit, language, .. } = caller;
    let ((command, options), Some(focused)) = (read(typing)?, typing.autocomplete()) else {
        return Ok(Vec::new());
    };
    let offers: Vec<(String, String)> = if focused.name == "move" {
        let room = app.find(visit, options.room()?, Scope::Channel).await?;
        let position = visit.seat(&room, None)?.0.position();
        let mut names: Vec<_> = position.legal_moves().iter().map(|cell| position.variant().move_name(cell)).collect();
        names.sort();
        names.into_iter().map(|name| (name.clone(), name)).collect()
    } else {
        let rooms = match (command, options.player("player")) {
            (Command::Moderate, Some(player)) => app.open_rooms_in(caller.managed_guild()?, player).await?,
            (Command::Moderate, None) => Vec::new(),
            (Command::Review, _) => app.finished_rooms(visit, SEARCHED_GAMES).await?,
            _ => app.open_rooms(visit).await?,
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
