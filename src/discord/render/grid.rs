//! Draws the board in emoji or in words.
//!
//! To fit a phone, a row has at most ten emoji and no spaces. Columns have digits and rows have letters, because
//! adjacent letter emoji merge into flags. No piece is black, because it would be invisible on dark themes.

use super::names::piece_name;
use crate::game::{Piece, Terms};
use crate::room::{BoardStyle, Theme};
use crate::rules::{Cell, GameKind, History};
use crate::text;
use crate::text::Language;

const DIGITS: [&str; 9] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣"];
const LETTERS: [&str; 9] = ["🇦", "🇧", "🇨", "🇩", "🇪", "🇫", "🇬", "🇭", "🇮"];
const CORNER: &str = "⬛";
const PICKED: &str = "🟦";

/// How one side's pieces look.
#[derive(Debug, Clone, Copy)]
pub struct PieceEmoji {
    pub plain: &'static str,
    last: &'static str,
    winning: &'static str,
}

pub const fn piece_emoji(game: GameKind, theme: Theme, piece: Piece) -> PieceEmoji {
    let [plain, last, winning] = match (game, theme, piece) {
        (GameKind::TicTacToe, _, Piece::RedOrX) => ["❌", "❎", "⭐"],
        (GameKind::TicTacToe, _, Piece::YellowOrO) => ["⭕", "🅾️", "⭐"],
        (GameKind::Connect4, Theme::Classic, Piece::RedOrX) => ["🔴", "🟥", "❤️"],
        (GameKind::Connect4, Theme::Shapes, Piece::RedOrX) => ["🔺", "🔻", "❤️"],
        (GameKind::Connect4, Theme::Classic | Theme::Shapes, Piece::YellowOrO) => ["🟡", "🟨", "⭐"],
        (GameKind::Connect4, Theme::Hearts, Piece::RedOrX) => ["❤️", "🟥", "🌹"],
        (GameKind::Connect4, Theme::Hearts, Piece::YellowOrO) => ["💛", "🟨", "🌻"],
    };
    PieceEmoji { plain, last, winning }
}

/// A position with what is needed to draw it.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub history: &'a History,
    pub terms: Terms,
    pub theme: Theme,
    pub picked_column: Option<u8>,
}

/// The emoji or text that represents a piece in a sentence.
pub fn piece_sign(game: GameKind, theme: Theme, piece: Piece, style: BoardStyle, language: Language) -> String {
    match style {
        BoardStyle::Emoji => piece_emoji(game, theme, piece).plain.to_owned(),
        BoardStyle::Text => format!("({})", piece_name(language, game, piece)),
    }
}

impl Grid<'_> {
    pub fn draw(self, style: BoardStyle, language: Language) -> String {
        match style {
            BoardStyle::Emoji => self.emoji(),
            BoardStyle::Text => self.words(language),
        }
    }

    pub fn emoji(self) -> String {
        let (variant, game) = (self.history.variant(), self.terms.board.game());
        let has_letters = game == GameKind::TicTacToe && !variant.numbers_cells();
        let winning = self.history.position().winning_cells();
        let emoji = |cell: Cell| match self.emoji_at(cell) {
            Some(emoji) if winning.contains(cell) => emoji.winning,
            Some(emoji) if self.history.last_move() == Some(cell) => emoji.last,
            Some(emoji) => emoji.plain,
            None if self.picked_column == Some(cell.column) => PICKED,
            None if game == GameKind::Connect4 => "⚪",
            None => "⬜",
        };
        let digits = DIGITS.into_iter().take(variant.width().into());
        let header =
            (!variant.numbers_cells()).then(|| has_letters.then_some(CORNER).into_iter().chain(digits).collect());
        let rows = variant.rows().zip(LETTERS);
        let rows = rows.map(|(row, letter)| has_letters.then_some(letter).into_iter().chain(row.map(emoji)).collect());
        header.into_iter().chain(rows).collect::<Vec<String>>().join("\n")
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

    pub fn emoji_at(self, cell: Cell) -> Option<PieceEmoji> {
        self.piece_at(cell).map(|piece| piece_emoji(self.terms.board.game(), self.theme, piece))
    }

    fn piece_at(self, cell: Cell) -> Option<Piece> {
        self.history.position().at(cell).map(|side| self.terms.piece(side))
    }
}
