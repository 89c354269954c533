//! The pattern of a free cell in one direction: what a stone there would make for each side.

use std::array;

use crate::rules::{BySide, Cell, Cells, Side};

pub const DIRECTIONS: usize = 4;
const STEPS: [(i8, i8); DIRECTIONS] = [(0, 1), (1, 0), (1, 1), (1, -1)];
/// How many steps away each neighbour is. Every line of five through a cell lies within these.
const DISTANCES: [i8; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];

/// For each offset in rows and columns, counted from -4: the bit of the neighbour there, in its direction.
const PLACES: [[[u16; DIRECTIONS]; 9]; 9] = {
    let mut places = [[[0; DIRECTIONS]; 9]; 9];
    let mut index = 0;
    while index < 32 {
        let (direction, bit) = (index / 8, index % 8);
        let ((down, right), distance) = (STEPS[direction], DISTANCES[bit]);
        let (row, column) = ((4 + down * distance).cast_unsigned(), (4 + right * distance).cast_unsigned());
        places[row as usize][column as usize][direction] = 1 << bit;
        index += 1;
    }
    places
};

/// The eight neighbours of a cell in one direction. Each side has a byte with a bit for each of its stones.
/// A neighbour beyond the edge has both bits.
#[derive(Clone, Copy)]
pub struct Neighbours(u16);

impl Neighbours {
    pub const COUNT: usize = 1 << 16;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u16::MAX).map(Self)
    }

    /// The neighbours of `cell` in all directions, on a board without edges.
    pub fn cells(cell: Cell) -> Cells {
        (0..DIRECTIONS).flat_map(|direction| along(cell, direction)).collect()
    }

    pub fn on_empty(board: Cells, cell: Cell) -> [Self; DIRECTIONS] {
        array::from_fn(|direction| {
            let beyond = along(cell, direction).enumerate().filter(|&(_, neighbour)| !board.contains(neighbour));
            Self(beyond.map(|(bit, _)| 0x0101 << bit).sum())
        })
    }

    /// The neighbours of `cell` with one more stone, which must be on one of [`Self::cells`].
    #[inline]
    pub fn with(all: [Self; DIRECTIONS], cell: Cell, stone: Cell, side: Side) -> [Self; DIRECTIONS] {
        let (row, column) = (4 + stone.row - cell.row, 4 + stone.column - cell.column);
        let bits = PLACES[usize::from(row)][usize::from(column)];
        // All four change together, because reading them after a write to one stalls the processor.
        array::from_fn(|direction| Self(all[direction].0 | bits[direction] << (8 * side as u8)))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn pattern(self) -> Pattern {
        let [first, second] = self.0.to_le_bytes();
        Pattern::new(BySide([Shape::new(first, second), Shape::new(second, first)]))
    }
}

/// A coordinate before the first row or column wraps around, and so is on no board.
fn along(cell: Cell, direction: usize) -> impl Iterator<Item = Cell> {
    let (down, right) = STEPS[direction];
    DISTANCES.into_iter().map(move |distance| Cell {
        row: cell.row.wrapping_add_signed(down * distance),
        column: cell.column.wrapping_add_signed(right * distance),
    })
}

/// The lines that one side can still complete through a cell in one direction: the most stones on one of them,
/// how many lines have that many (up to four), and how many have fewer (up to two).
#[derive(Clone, Copy)]
struct Shape(u16);

impl Shape {
    const BLOCKED: Self = Self(48);
    const FIVE: Self = Self(49);
    const COUNT: u16 = 50;

    fn new(own: u8, blocked: u8) -> Self {
        let (mut most, mut best, mut open) = (0, 0u16, 0);
        for line in [0x0f, 0x1e, 0x3c, 0x78, 0xf0] {
            if line & blocked == 0 {
                let stones = (line & own).count_ones();
                if stones > most {
                    (most, best) = (stones, 0);
                }
                best += u16::from(stones == most);
                open += 1;
            }
        }
        match u16::try_from(most) {
            _ if open == 0 => Self::BLOCKED,
            Ok(most @ 0..4) => Self(12 * most + 3 * (best.min(4) - 1) + (open - best).min(2)),
            _ => Self::FIVE,
        }
    }
}

/// The shapes of both sides, the first side's first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    pub const SHAPES: usize = Shape::COUNT as usize;
    pub const COUNT: usize = Self::SHAPES * Self::SHAPES;

    fn new(shapes: BySide<Shape>) -> Self {
        Self(shapes[Side::First].0 * Shape::COUNT + shapes[Side::Second].0)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Shape::COUNT * Shape::COUNT).map(Self)
    }

    /// The pattern with the shape of `side` first.
    pub fn seen_by(self, side: Side) -> Self {
        Self::new(BySide::giving(side, Shape(self.0 / Shape::COUNT), Shape(self.0 % Shape::COUNT)))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}
