//! The Unicode emoji for each tile.
//!
//! Columns have digits and rows have letters, because adjacent letter emoji merge into flags. No piece is black,
//! because it would be invisible on dark themes. A winning line is green, which no piece is.

use crate::game::Piece;
use crate::pictures::{Face, Tile, Worth};
use crate::room::Theme;
use crate::rules::Gravity;

const DIGITS: [&str; 9] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣"];
const LETTERS: [&str; 9] = ["🇦", "🇧", "🇨", "🇩", "🇪", "🇫", "🇬", "🇭", "🇮"];
const BLANK: &str = "⬛";

/// [`Theme::Tiles`] looks like [`Theme::Classic`] here.
pub fn unicode(tile: Tile, theme: Theme) -> &'static str {
    match tile {
        Tile::Cell(gravity, face) => cell(gravity, face, theme),
        Tile::Column(column) => DIGITS.get(usize::from(column)).unwrap_or(&BLANK),
        Tile::Row(row) => LETTERS.get(usize::from(row)).unwrap_or(&BLANK),
        Tile::Corner => BLANK,
        Tile::Piece(gravity, piece) => cell(gravity, Face::Placed(piece), theme),
        Tile::Nobody => "⚪",
    }
}

fn cell(gravity: Gravity, face: Face, theme: Theme) -> &'static str {
    match face {
        Face::Empty | Face::Numbered(_) if gravity == Gravity::On => "⚪",
        Face::Empty | Face::Numbered(_) => "⬜",
        Face::Picked => "🔳",
        Face::Placed(piece) | Face::Passing(piece, _) | Face::Growing(piece, _) => pieces(gravity, piece, theme)[0],
        Face::Last(piece) => pieces(gravity, piece, theme)[1],
        Face::Winning(_) => "✅",
        Face::Possible(worth) | Face::Played(worth) => match worth {
            Worth::Win => "🏆",
            Worth::Draw => "🤝",
            Worth::Unclear => "❔",
            Worth::Loss => "💀",
        },
    }
}

/// The usual piece, and the one that was played last.
const fn pieces(gravity: Gravity, piece: Piece, theme: Theme) -> [&'static str; 2] {
    match (gravity, theme, piece) {
        (Gravity::Off, _, Piece::RedOrX) => ["❌", "🟥"],
        (Gravity::Off, _, Piece::YellowOrO) => ["🔵", "🟦"],
        (Gravity::On, Theme::Shapes, Piece::RedOrX) => ["🔺", "🔻"],
        (Gravity::On, Theme::Hearts, Piece::RedOrX) => ["❤️", "🟥"],
        (Gravity::On, Theme::Hearts, Piece::YellowOrO) => ["💛", "🟨"],
        (Gravity::On, _, Piece::RedOrX) => ["🔴", "🟥"],
        (Gravity::On, _, Piece::YellowOrO) => ["🟡", "🟨"],
    }
}
