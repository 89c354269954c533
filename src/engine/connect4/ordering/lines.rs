//! Sets of horizontal and diagonal lines, with one bit for each line.

use crate::engine::connect4::bits::{ACROSS, Bits};
use crate::engine::connect4::size::{Size, in_each_column};

/// How many bits a set needs: a byte for each column in which a line can start, for each of its two halves.
pub const fn line_bits<S: Size>() -> u32 {
    2 * 8 * (S::WIDTH - 3)
}

/// Packs the first cells of lines. Horizontal lines go in the low half and diagonal lines in the high half.
#[inline(always)]
const fn pack<S: Size>([horizontal, rising, falling]: [u128; 3]) -> u128 {
    // With seven rows, a rising and a falling line can start in the same cell.
    let falling = falling << S::HEIGHT.saturating_sub(6);
    horizontal | (rising | falling) << (line_bits::<S>() / 2)
}

/// The lines through the cell with the number `index`.
#[inline(always)]
pub fn through<S: Size>(index: usize) -> S::Lines {
    S::Lines::truncate(const { &lines_through_each_cell::<S>() }[index % 128])
}

const fn lines_through_each_cell<S: Size>() -> [u128; 128] {
    let board = in_each_column((1 << S::HEIGHT) - 1, S::WIDTH);
    let mut through = [0; 128];
    let mut index = 0;
    while index < through.len() {
        let mut starts = [0; 3];
        let mut direction = 0;
        while direction < ACROSS.len() {
            let (cell, step) = (1 << index, ACROSS[direction]);
            let near = cell | cell >> step | cell >> (2 * step) | cell >> (3 * step);
            starts[direction] = near & board & board >> step & board >> (2 * step) & board >> (3 * step);
            direction += 1;
        }
        through[index] = pack::<S>(starts);
        index += 1;
    }
    through
}

/// The lines that a player can still complete and that have one or two of the player's stones.
#[derive(Clone, Copy)]
pub struct OpenLines<S: Size> {
    pub singles: S::Lines,
    pub pairs: S::Lines,
}

impl<S: Size> OpenLines<S> {
    #[inline(always)]
    pub fn new(stones: S::Bits, opposing: S::Bits) -> Self {
        let (mut singles, mut pairs) = ([0; 3], [0; 3]);
        for (direction, step) in ACROSS.into_iter().enumerate() {
            let open = (S::BOARD ^ opposing).fours(step);
            let (one, two) = (stones ^ (stones >> step), stones & (stones >> step));
            let (far_one, far_two) = (one >> (2 * step), two >> (2 * step));
            let odd = one ^ far_one;
            let several = two | far_two | (one & far_one);
            singles[direction] = (open & odd & !several).into();
            pairs[direction] = (open & !odd & several).into();
        }
        Self { singles: S::Lines::truncate(pack::<S>(singles)), pairs: S::Lines::truncate(pack::<S>(pairs)) }
    }
}
