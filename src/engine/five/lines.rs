//! Sets of winning lines, and the lines and neighbours of each cell.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use super::pattern::{DIRECTIONS, Neighbours};
use crate::engine::grid::{Grid, MAX_LINES};
use crate::rules::{BySide, Cell, Cells, Variant};

/// The width and the height of the largest board.
pub const MAX_SIZE: u8 = 9;
const WORDS: usize = MAX_LINES.div_ceil(64);

/// One value for each cell of the largest board.
#[derive(Clone, Copy)]
pub struct ByCell<T>([T; (MAX_SIZE * MAX_SIZE) as usize]);

impl<T> ByCell<T> {
    pub fn from_fn(value: impl FnMut(Cell) -> T) -> Self {
        let mut values = (0..MAX_SIZE).flat_map(|row| (0..MAX_SIZE).map(move |column| Cell { row, column })).map(value);
        Self(array::from_fn(|_| values.next().expect("there is a value for each cell")))
    }
}

impl<T: Copy> ByCell<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; _])
    }
}

impl<T> std::ops::Index<Cell> for ByCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.row * MAX_SIZE + cell.column)]
    }
}

impl<T> std::ops::IndexMut<Cell> for ByCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.row * MAX_SIZE + cell.column)]
    }
}

/// A set of indices into [`Grid::lines`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Lines([u64; WORDS]);

impl Lines {
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }
}

impl FromIterator<usize> for Lines {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut words = [0; WORDS];
        for index in indices {
            words[index / 64] |= 1 << (index % 64);
        }
        Self(words)
    }
}

impl BitOr for Lines {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Lines {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Lines {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// The tables of one board size.
pub struct Geometry {
    pub grid: Grid,
    pub all: Lines,
    pub through: ByCell<Lines>,
    /// What a stone adds to the hash of a position.
    pub keys: BySide<ByCell<u64>>,
    /// The cells up to four steps away in each direction.
    pub star: ByCell<Cells>,
    /// The neighbours of each cell on the empty board, which mark only the edge.
    pub edges: ByCell<[Neighbours; DIRECTIONS]>,
}

impl Geometry {
    pub fn new(variant: Variant) -> Self {
        let grid = Grid::new(variant);
        let board = grid.variant.cells();
        let through = |cell| if board.contains(cell) { grid.lines_through(cell) } else { &[] };
        Self {
            all: (0..grid.lines.len()).collect(),
            through: ByCell::from_fn(|cell| through(cell).iter().copied().collect()),
            keys: BySide::from_fn(|side| ByCell::from_fn(|cell| Grid::key(side, cell))),
            star: ByCell::from_fn(|cell| Neighbours::cells(cell) & board),
            edges: ByCell::from_fn(|cell| Neighbours::on_empty(board, cell)),
            grid,
        }
    }

    /// Calls `visit` with the cells of each of `lines`.
    #[inline]
    pub fn for_each(&self, lines: Lines, mut visit: impl FnMut(Cells)) {
        for (word, mut rest) in lines.0.into_iter().enumerate() {
            while rest != 0 {
                visit(self.grid.lines[64 * word + rest.trailing_zeros() as usize]);
                rest &= rest - 1;
            }
        }
    }
}
