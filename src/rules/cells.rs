//! A cell of a board, and a set of cells as a bitboard.

use std::ops::{BitAnd, BitOr, Sub};

/// Rows count from the top and columns from the left, both from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

/// A set of cells. It iterates from left to right, then from top to bottom.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(u128);

impl Cells {
    pub const EMPTY: Self = Self(0);
    pub const MAX_WIDTH: u8 = 11;
    pub const MAX_HEIGHT: u8 = 10;
    /// The number of bits per row. The last bit is never set, so that a line cannot wrap around to the next row.
    const ROW: u8 = Self::MAX_WIDTH + 1;
    /// The distance in bits to the next cell rightwards, down-left, down and down-right.
    const STEPS: [u8; 4] = [1, Self::ROW - 1, Self::ROW, Self::ROW + 1];

    /// The set that contains only `cell`, or the empty set if `cell` is outside the largest board.
    pub const fn only(cell: Cell) -> Self {
        if cell.row < Self::MAX_HEIGHT && cell.column < Self::MAX_WIDTH {
            Self(1 << (cell.row * Self::ROW + cell.column))
        } else {
            Self::EMPTY
        }
    }

    pub(super) fn rectangle(width: u8, height: u8) -> Self {
        Self((0..height).fold(0, |rows, _| rows << Self::ROW | ((1 << width) - 1)))
    }

    pub const fn bits(self) -> u128 {
        self.0
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & Self::only(cell).0 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let index = u8::try_from(rest.trailing_zeros()).ok().filter(|_| rest != 0)?;
            rest &= rest - 1;
            Some(Cell { row: index / Self::ROW, column: index % Self::ROW })
        })
    }

    /// The cells directly above these.
    pub(super) const fn above(self) -> Self {
        Self(self.0 >> Self::ROW)
    }

    /// The cells of this set that are part of a straight run of at least `length` cells.
    pub fn in_runs_of(self, length: u8) -> Self {
        Self(Self::STEPS.into_iter().fold(0, |found, step| {
            let starts = (1..length).fold(self.0, |run, _| run & (run >> step));
            found | (1..length).fold(starts, |run, _| run | (run << step))
        }))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::only).fold(Self::EMPTY, BitOr::bitor)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
