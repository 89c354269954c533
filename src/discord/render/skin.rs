//! Chooses the emoji for a tile: the bot's own if the server wants them and they are ready, or else Unicode.

use super::names::piece_name;
use crate::discord::message::Label;
use crate::discord::tiles::{TileSet, unicode};
use crate::game::Piece;
use crate::pictures::Tile;
use crate::room::{BoardStyle, Theme};
use crate::rules::Board;
use crate::text::Language;

#[derive(Debug, Clone, Copy)]
pub struct Skin<'a> {
    theme: Theme,
    tiles: Option<&'a TileSet>,
}

impl<'a> Skin<'a> {
    pub fn new(theme: Theme, tiles: Option<&'a TileSet>) -> Self {
        Self { theme, tiles: tiles.filter(|_| theme == Theme::Tiles) }
    }

    pub fn emoji(self, tile: Tile) -> &'a str {
        self.tiles.and_then(|tiles| tiles.markup(tile)).unwrap_or_else(|| unicode(tile, self.theme))
    }

    pub fn label(self, tile: Tile) -> Label {
        let own = self.tiles.and_then(|tiles| tiles.emoji(tile));
        own.map_or_else(|| Label::Emoji(unicode(tile, self.theme)), |emoji| Label::Tile(emoji.clone()))
    }

    /// The emoji or text that represents a piece in a sentence.
    pub fn piece(self, board: Board, piece: Piece, style: BoardStyle, language: Language) -> String {
        match style {
            BoardStyle::Emoji => self.emoji(Tile::Piece(board.variant().gravity(), piece)).to_owned(),
            BoardStyle::Text => format!("({})", piece_name(language, board.game(), piece)),
        }
    }
}
