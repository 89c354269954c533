//! Draws the board in emoji or in words.
//!
//! To fit a phone, a row has at most ten emoji and no spaces.

use super::names::piece_name;
use super::skin::Skin;
use crate::game::{Piece, Terms};
use crate::pictures::{Face, Tile};
use crate::room::BoardStyle;
use crate::rules::{Cell, GameKind, History};
use crate::text;
use crate::text::Language;

/// A position with what is needed to draw it.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub history: &'a History,
    pub terms: Terms,
    pub skin: Skin<'a>,
    pub picked_column: Option<u8>,
}

impl Grid<'_> {
    pub fn draw(self, style: BoardStyle, language: Language) -> String {
        match style {
            BoardStyle::Emoji => {
                let winning = self.history.position().winning_cells();
                self.emoji(|cell| match self.piece_at(cell) {
                    Some(piece) if winning.contains(cell) => Face::Winning(piece),
                    Some(piece) if self.history.last_move() == Some(cell) => Face::Last(piece),
                    Some(piece) => Face::Placed(piece),
                    None if self.picked_column == Some(cell.column) => Face::Picked,
                    None => Face::Empty,
                })
            }
            BoardStyle::Text => self.words(language),
        }
    }

    /// The board, with `face` in each cell.
    pub fn emoji(self, face: impl Fn(Cell) -> Face) -> String {
        let variant = self.history.variant();
        let tile = |cell| Tile::Cell(variant.gravity(), face(cell));
        let tiles = usize::from(variant.width() + 1) * usize::from(variant.height() + 1);
        let mut text = String::with_capacity(tiles * self.skin.emoji(Tile::Corner).len());
        let mut add_line = |label: Tile, tiles: &mut dyn Iterator<Item = Tile>| {
            let label = variant.letters_rows().then_some(label);
            text.extend(label.into_iter().chain(tiles).map(|tile| self.skin.emoji(tile)).chain(["\n"]));
        };
        if !variant.numbers_cells() {
            add_line(Tile::Corner, &mut (0..variant.width()).map(Tile::Column));
        }
        for (row, cells) in (0..).zip(variant.rows()) {
            add_line(Tile::Row(row), &mut cells.map(tile));
        }
        text.pop();
        text
    }

    /// The board for screen readers. Connect Four is listed by column from the bottom up, and tic-tac-toe by row.
    pub fn words(self, language: Language) -> String {
        let (variant, game) = (self.history.variant(), self.terms.board.game());
        let piece = |cell| self.piece_at(cell).map(|piece| piece_name(language, game, piece));
        let list =
            |pieces: Vec<String>| if pieces.is_empty() { text!(language, "words-empty") } else { pieces.join(", ") };
        let column = |column: u8| {
            let pieces = (0..variant.height()).rev().filter_map(|row| piece(Cell { row, column })).collect();
            text!(language, "words-column", column = column + 1, pieces = list(pieces))
        };
        let row = |row: u8| {
            let named = |cell| {
                piece(cell).map(|piece| text!(language, "words-cell", piece = piece, cell = variant.move_name(cell)))
            };
            let pieces = (0..variant.width()).filter_map(|column| named(Cell { row, column })).collect();
            text!(language, "words-row", row = Cell { row, column: 0 }.row_letter().to_string(), pieces = list(pieces))
        };
        let lines: Vec<String> = match game {
            GameKind::Connect4 => (0..variant.width()).map(column).collect(),
            GameKind::TicTacToe => (0..variant.height()).map(row).collect(),
        };
        lines.join("\n")
    }

    pub fn piece_at(self, cell: Cell) -> Option<Piece> {
        self.history.position().at(cell).map(|side| self.terms.piece(side))
    }
}
