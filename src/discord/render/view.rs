//! The options for drawing a room for one viewer, such as the language and the board style.

use super::grid::piece_sign;
use crate::room::{BoardStyle, Room};
use crate::rules::Side;
use crate::text::Language;

#[derive(Debug, Clone, Copy)]
pub struct View {
    pub language: Language,
    pub style: BoardStyle,
    /// On large tic-tac-toe boards a move takes two clicks. This is the column that the first click chose.
    pub picked_column: Option<u8>,
}

impl View {
    pub const fn public(room: &Room) -> Self {
        Self { language: room.appearance().language, style: BoardStyle::Emoji, picked_column: None }
    }
}

pub fn piece_label(room: &Room, side: Side, view: View) -> String {
    let (game, piece) = (room.terms().board.game(), room.terms().piece(side));
    piece_sign(game, room.appearance().theme, piece, view.style, view.language)
}
