//! Who is looking at a room, and so in what language and style it is drawn.

use super::grid::piece_sign;
use crate::room::{BoardStyle, Room};
use crate::rules::Side;
use crate::text::Language;

#[derive(Debug, Clone, Copy)]
pub struct View {
    pub language: Language,
    pub style: BoardStyle,
    /// The first of two taps.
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
