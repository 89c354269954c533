//! Draws the board in ASCII.
//! Brackets mark the winning line and parentheses mark the last move, so the board is readable without colour.

use anstyle::{AnsiColor, Style};

use crate::game::{Game, Piece};
use crate::rules::{Cell, Gravity};

pub fn piece(piece: Piece) -> String {
    let (style, letter) = look(piece);
    format!("{style}{letter}{style:#}")
}

const fn look(piece: Piece) -> (Style, char) {
    match piece {
        Piece::RedOrX => (AnsiColor::Red.on_default().bold(), 'X'),
        Piece::YellowOrO => (AnsiColor::Yellow.on_default().bold(), 'O'),
    }
}

pub fn draw(game: &Game) -> String {
    let variant = game.history.variant();
    let columns = 0..variant.width();
    let has_row_letters = variant.gravity() == Gravity::Off && !variant.numbers_cells();
    let rule = format!("  +{}", "---+".repeat(columns.len()));

    let mut lines = Vec::new();
    if !variant.numbers_cells() {
        let numbers: Vec<String> = columns.map(|column| (column + 1).to_string()).collect();
        lines.extend([format!("    {}", numbers.join("   ")), rule.clone()]);
    }
    for row in variant.rows() {
        let row: Vec<Cell> = row.collect();
        let letter = if has_row_letters { row[0].row_letter() } else { ' ' };
        let cells: Vec<String> = row.into_iter().map(|cell| draw_cell(game, cell)).collect();
        if variant.numbers_cells() {
            lines.push(rule.clone());
        }
        lines.push(format!("{letter} |{}|", cells.join("|")));
    }
    lines.push(rule);
    lines.join("\n")
}

/// Three characters wide.
fn draw_cell(game: &Game, cell: Cell) -> String {
    let (position, variant) = (game.position(), game.history.variant());
    let dim = Style::new().dimmed();
    match position.at(cell).map(|side| game.terms.piece(side)) {
        Some(own) if position.winning_cells().contains(cell) => {
            let (style, letter) = look(own);
            format!("{}[{letter}]{style:#}", style.invert())
        }
        Some(own) if game.history.last_move() == Some(cell) => format!("({})", piece(own)),
        Some(own) => format!(" {} ", piece(own)),
        None if variant.numbers_cells() => format!(" {dim}{}{dim:#} ", variant.move_name(cell)),
        None => format!(" {dim}.{dim:#} "),
    }
}
