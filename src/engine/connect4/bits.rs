//! Sets of cells as 64-bit words: a byte for each column, a bit for each row from the bottom.
//!
//! The two spare bits above each column keep shifted lines from running into the next one.
//! Nothing here branches, so that a loop over the columns compiles to vector code.

/// A set of cells.
pub type Bits = u64;

pub const WIDTH: usize = 7;
pub const HEIGHT: usize = 6;
pub const CELLS: i32 = 42;

pub const BOTTOM: Bits = 0x0001_0101_0101_0101;
pub const FIRST_COLUMN: Bits = 0b11_1111;
pub const BOARD: Bits = BOTTOM * FIRST_COLUMN;
/// Rows 2, 4 and 6, counted from 1 at the bottom.
pub const EVEN_ROWS: Bits = BOTTOM * 0b10_1010;

/// The shifts from a cell to its neighbour in the next column: level, rising and falling.
pub const ACROSS: [u32; 3] = [8, 9, 7];

/// Each cell of the set on its own, column by column.
#[inline(always)]
pub fn each(mut cells: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let cell = lowest(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// The first cell of the set, if it has one.
#[inline(always)]
pub fn lowest(cells: Bits) -> Bits {
    cells.isolate_lowest_one()
}

/// The number of a single cell: eight times its column, plus its row.
#[inline(always)]
pub fn index(cell: Bits) -> usize {
    cell.trailing_zeros() as usize
}

#[inline(always)]
pub fn count(cells: Bits) -> i32 {
    cells.count_ones().cast_signed()
}

/// Every cell or none, to choose without a branch.
#[inline(always)]
pub fn all_if(condition: bool) -> Bits {
    Bits::from(condition).wrapping_neg()
}

#[inline(always)]
pub fn mirror(cells: Bits) -> Bits {
    cells.swap_bytes() >> 8
}

/// The cells and everything above them.
#[inline(always)]
pub fn and_above(cells: Bits) -> Bits {
    (((BOTTOM << HEIGHT) - cells) | cells) & BOARD
}

/// The first cell of every four in the set that runs in the direction `step`.
#[inline(always)]
pub const fn fours(cells: Bits, step: u32) -> Bits {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// Where one more stone would give `stones` a four. Includes taken cells and spare bits.
#[inline(always)]
pub fn completions(stones: Bits) -> Bits {
    let mut cells = (stones << 1) & (stones << 2) & (stones << 3);
    for step in ACROSS {
        let (before, after) = (stones << step, stones >> step);
        cells |= before & (stones << (2 * step)) & ((stones << (3 * step)) | after);
        cells |= after & (stones >> (2 * step)) & ((stones >> (3 * step)) | before);
    }
    cells
}
