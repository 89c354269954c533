//! The four parameters that define a game: width, height, line length and gravity.

use super::{Cell, Cells};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gravity {
    /// A piece falls to the lowest free cell of its column.
    On,
    /// A piece goes on any free cell.
    Off,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    width: u8,
    height: u8,
    line: u8,
    gravity: Gravity,
}

impl Variant {
    /// Returns `None` if the board is larger than 11 by 10, or if a winning line does not fit on it.
    pub const fn new(width: u8, height: u8, line: u8, gravity: Gravity) -> Option<Self> {
        let fits = width > 0 && width <= Cells::MAX_WIDTH && height > 0 && height <= Cells::MAX_HEIGHT;
        if fits && line > 0 && (line <= width || line <= height) {
            Some(Self { width, height, line, gravity })
        } else {
            None
        }
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of pieces in a row that a player needs to win.
    pub const fn line(self) -> u8 {
        self.line
    }

    pub const fn gravity(self) -> Gravity {
        self.gravity
    }

    pub fn cells(self) -> Cells {
        Cells::rectangle(self.width, self.height)
    }

    /// The cells row by row, from the top.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        (0..self.height).map(move |row| (0..self.width).map(move |column| Cell { row, column }))
    }

    /// Every possible winning line.
    pub fn lines(self) -> impl Iterator<Item = Cells> {
        const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
        let board = self.cells();
        board.iter().flat_map(move |start| {
            DIRECTIONS.into_iter().filter_map(move |(down, right)| {
                let next = move |cell: &Cell| {
                    Some(Cell {
                        row: cell.row.checked_add_signed(down)?,
                        column: cell.column.checked_add_signed(right)?,
                    })
                };
                let run: Cells = std::iter::successors(Some(start), next).take(self.line.into()).collect();
                ((run & board).len() == usize::from(self.line)).then_some(run)
            })
        })
    }
}
