//! How a single move is typed and written.

use super::{Cell, Gravity, IllegalMove, Variant};

/// A move as a player asks for it, not yet checked against a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Column(u8),
    Cell(Cell),
}

impl Cell {
    pub fn row_letter(self) -> char {
        char::from(b'a'.saturating_add(self.row))
    }
}

impl Variant {
    /// Whether cells are named by the numbers 1 to 9 instead of by coordinates.
    pub fn numbers_cells(self) -> bool {
        self.gravity() == Gravity::Off && self.width() * self.height() <= 9
    }

    /// Whether a move names its row, with a letter.
    pub fn letters_rows(self) -> bool {
        self.gravity() == Gravity::Off && !self.numbers_cells()
    }

    /// The name that players see for a move: a column `4`, a numbered cell `5` or a coordinate `b2`.
    pub fn move_name(self, cell: Cell) -> String {
        match self.gravity() {
            Gravity::On => (cell.column + 1).to_string(),
            Gravity::Off if self.numbers_cells() => (cell.row * self.width() + cell.column + 1).to_string(),
            Gravity::Off => format!("{}{}", cell.row_letter(), cell.column + 1),
        }
    }

    /// Parses a typed move. It ignores case and spaces, and the row letter may come before or after the number.
    pub fn read_move(self, typed: &str) -> Result<Aim, IllegalMove> {
        let typed = plain(typed).replace(char::is_whitespace, "");
        let digits = typed.trim_matches(|c: char| c.is_ascii_lowercase());
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(IllegalMove::Unreadable);
        }
        let index = digits.parse::<u8>().ok().and_then(|number| number.checked_sub(1)).ok_or(IllegalMove::OffBoard)?;
        let mut letters = typed.bytes().filter(u8::is_ascii_lowercase);
        match (self.gravity(), letters.next(), letters.next()) {
            (Gravity::On, None, _) => Ok(Aim::Column(index)),
            (Gravity::Off, Some(letter), None) => Ok(Aim::Cell(Cell { row: letter - b'a', column: index })),
            (Gravity::Off, None, _) if self.numbers_cells() => {
                Ok(Aim::Cell(Cell { row: index / self.width(), column: index % self.width() }))
            }
            _ => Err(IllegalMove::Unreadable),
        }
    }
}

/// Normalises typed text: converts the full-width characters of East Asian keyboards to ASCII, and ASCII letters to
/// lower case.
pub fn plain(typed: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |letter| match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET).unwrap_or(letter),
        _ => letter,
    };
    typed.chars().map(|letter| narrow(letter).to_ascii_lowercase()).collect()
}
