//! The winning lines of one variant, and the hashes of its positions.

use super::table::mix;
use crate::rules::{Cell, Cells, Gravity, Side, Variant};

/// The number of lines on the largest board.
pub const MAX_LINES: usize = 140;

pub struct Grid {
    pub variant: Variant,
    pub lines: Vec<Cells>,
    /// For each cell in reading order, the indices of the lines through it.
    crossing: Vec<Vec<usize>>,
    /// With gravity, the rows on which a threat favours the first player (odd rows on 7x6).
    /// When the other columns are full, the second player has to play under such a threat.
    pub first_player_rows: Cells,
}

impl Grid {
    pub fn new(variant: Variant) -> Self {
        let lines: Vec<Cells> = variant.lines().collect();
        assert!(lines.len() <= MAX_LINES, "the engine has room for every board on offer");
        let through = |cell| (0..lines.len()).filter(|&line| lines[line].contains(cell)).collect();
        let cells = variant.cells().iter();
        let size = variant.width() * variant.height();
        Self {
            variant,
            crossing: cells.clone().map(through).collect(),
            lines,
            first_player_rows: cells.filter(|cell| (size - cell.row) % 2 == 1).collect(),
        }
    }

    pub fn has_gravity(&self) -> bool {
        self.variant.gravity() == Gravity::On
    }

    pub fn lines_through(&self, cell: Cell) -> &[usize] {
        &self.crossing[usize::from(cell.row * self.variant.width() + cell.column)]
    }

    /// The hash of the empty board, which tells the variants in a table apart.
    pub fn empty_hash(&self) -> Hash {
        let variant = self.variant;
        let name = u32::from_le_bytes([variant.width(), variant.height(), variant.line(), variant.gravity() as u8]);
        let plain = mix(name.into());
        Hash { plain, mirrored: plain }
    }

    pub fn hash_with(&self, hash: Hash, side: Side, cell: Cell) -> Hash {
        let opposite = Cell { column: self.variant.width() - 1 - cell.column, ..cell };
        Hash { plain: hash.plain ^ Self::key(side, cell), mirrored: hash.mirrored ^ Self::key(side, opposite) }
    }

    /// What a stone adds to a hash.
    pub fn key(side: Side, cell: Cell) -> u64 {
        mix(u64::from_le_bytes([cell.row, cell.column, side as u8, 0, 1, 0, 0, 0]))
    }
}

/// The hashes of a position and of its mirror image.
#[derive(Clone, Copy)]
pub struct Hash {
    pub plain: u64,
    mirrored: u64,
}

impl Hash {
    /// One hash that a position and its mirror image share.
    pub fn canonical(self) -> u64 {
        self.plain.min(self.mirrored)
    }
}
