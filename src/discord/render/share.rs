//! A finished game, as it is shared in a channel.

use super::markup::{DOT, escape};
use super::status::ending_parts;
use super::view::{View, side_label};
use crate::discord::message::Message;
use crate::discord::tiles::TileSet;
use crate::game::Game;
use crate::room::Room;
use crate::rules::BySide;
use crate::text;

/// The moves come as text too, for readers who cannot see the picture or want to study the game.
pub fn shared_game(room: &Room, game: &Game, sharer: &str, tiles: Option<&TileSet>) -> Message {
    let (view, language) = (View::public(room, tiles), room.appearance().language);
    let BySide([first, second]) = BySide::from_fn(|side| side_label(room, game, side, view));
    let players = [language.board_name(game.terms.board), text!(language, "versus", first = first, second = second)];
    let mut lines = vec![text!(language, "game-shared", name = escape(sharer)), players.join(DOT)];
    lines.extend(game.ending().map(|ending| ending_parts(room, game, ending, view).join(DOT)));
    lines.extend(game.assisted.then(|| text!(language, "unrated-assisted")));
    lines.push(format!("`{}`", game.history));
    lines.join("\n").into()
}
