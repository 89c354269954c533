//! The options for drawing a room for one viewer, such as the language and the board style.

use super::names::side_name;
use super::skin::Skin;
use crate::discord::tiles::TileSet;
use crate::game::Game;
use crate::room::{BoardStyle, Room, Theme};
use crate::rules::Side;
use crate::text::Language;

#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub language: Language,
    pub style: BoardStyle,
    /// On large tic-tac-toe boards a move takes two clicks. This is the column that the first click chose.
    pub picked_column: Option<u8>,
    /// Without them, the pieces are Unicode emoji.
    pub tiles: Option<&'a TileSet>,
}

impl<'a> View<'a> {
    pub const fn public(room: &Room, tiles: Option<&'a TileSet>) -> Self {
        Self { language: room.appearance().language, style: BoardStyle::Emoji, picked_column: None, tiles }
    }

    pub(super) fn skin(self, room: &Room) -> Skin<'a> {
        self.skin_of(room.appearance().theme)
    }

    pub(super) fn skin_of(self, theme: Theme) -> Skin<'a> {
        // A screen reader has good names for Unicode emoji, in its own language.
        Skin::new(theme, self.tiles.filter(|_| self.style == BoardStyle::Emoji))
    }
}

pub fn piece_label(room: &Room, side: Side, view: View) -> String {
    view.skin(room).piece(room.terms().board, room.terms().piece(side), view.style, view.language)
}

/// A side's piece and name.
pub fn side_label(room: &Room, game: &Game, side: Side, view: View) -> String {
    format!("{} {}", piece_label(room, side, view), side_name(room, game, side, view.language))
}
