//! The board sizes that the solver is compiled for, with their masks and their tuning.

use std::fmt::Debug;

use super::bits::Bits;
use super::ordering::network::{WeightFile, weights};
use super::wide::Wide;
use crate::rules::{Gravity, Variant};

/// One board size, of up to 9 columns and 7 rows. The search is generic over it, so every mask is a constant.
pub trait Size: Copy + Default + Debug + Eq + Send + Sync + 'static {
    type Bits: Bits;
    /// A bit for each horizontal or diagonal line.
    type Lines: Bits;
    /// An array with an element for each column, rounded up to fill vector registers.
    type PerColumn<T: Copy + Default>: Copy + Default + AsRef<[T]> + AsMut<[T]>;

    const WIDTH: u32;
    const HEIGHT: u32;
    const BOTTOM_ROW: Self::Bits;
    const BOARD: Self::Bits;
    /// The top row and every second row below it. On 7x6 these are the even rows.
    const UPPER_ROWS: Self::Bits;
    const TUNING: Tuning;

    const CELLS: i32 = (Self::WIDTH * Self::HEIGHT) as i32;
    const VARIANT: Variant = Variant::new(Self::WIDTH as u8, Self::HEIGHT as u8, 4, Gravity::On).unwrap();

    /// The score for a four that is made with move number `ply`; 0 if the board is full before then.
    #[inline(always)]
    fn win_at(ply: i32) -> i32 {
        super::score::win_at(Self::CELLS, ply)
    }

    /// The cells and all cells above them.
    #[inline(always)]
    fn and_above(cells: Self::Bits) -> Self::Bits {
        (((Self::BOTTOM_ROW << Self::HEIGHT) - cells) | cells) & Self::BOARD
    }
}

/// The settings of one size. They change the speed of the solver and never a score.
pub struct Tuning {
    pub small_network: WeightFile,
    pub large_network: WeightFile,
    /// Only the sizes on which a proof may not finish have one.
    pub value_network: Option<WeightFile>,
    /// The last ply that uses the large network. Later searches are too small to pay for it.
    pub last_large_ply: i32,
    /// The last ply whose positions go to the early table.
    pub last_early_ply: i32,
    pub early_table_bytes: usize,
    pub late_table_bytes: usize,
}

/// The bitboard that has `column` in each of `width` columns.
pub const fn in_each_column(column: u8, width: u32) -> u128 {
    u128::from_le_bytes([column; 16]) >> (u128::BITS - 8 * width)
}

pub const fn low_word(bits: u128) -> u64 {
    bits as u64
}

/// Defines a size from its bitboard type, the function that makes one from a `u128`, and its type for lines.
macro_rules! size {
    ($name:ident: $width:literal x $height:literal, $bits:ty, $to_bits:path, $lines:ty, $tuning:expr) => {
        #[derive(Clone, Copy, Default, Debug, PartialEq, Eq)]
        pub struct $name;

        impl Size for $name {
            type Bits = $bits;
            type Lines = $lines;
            type PerColumn<T: Copy + Default> = [T; if $width > 8 { $width } else { 8 }];

            const WIDTH: u32 = $width;
            const HEIGHT: u32 = $height;
            const BOTTOM_ROW: $bits = $to_bits(in_each_column(1, $width));
            const BOARD: $bits = $to_bits(in_each_column((1 << $height) - 1, $width));
            const UPPER_ROWS: $bits = $to_bits(in_each_column(0b1010_1010 >> (8 - $height), $width));
            const TUNING: Tuning = $tuning;
        }
    };
}
#[cfg(test)]
pub(super) use size;

size!(Size6x5: 6 x 5, u64, low_word, u64, Tuning {
    small_network: weights!("6x5-small"),
    large_network: weights!("6x5-large"),
    value_network: None,
    last_large_ply: 11,
    last_early_ply: 13,
    early_table_bytes: 1 << 19,
    late_table_bytes: 1 << 19,
});
size!(Size7x6: 7 x 6, u64, low_word, u64, Tuning {
    small_network: weights!("7x6-small"),
    large_network: weights!("7x6-large"),
    value_network: None,
    last_large_ply: 21,
    last_early_ply: 23,
    early_table_bytes: 4 << 20,
    late_table_bytes: 1 << 20,
});
size!(Size8x7: 8 x 7, u64, low_word, u128, Tuning {
    small_network: weights!("8x7-small"),
    large_network: weights!("8x7-large"),
    value_network: Some(weights!("8x7-value")),
    last_large_ply: 33,
    last_early_ply: 32,
    early_table_bytes: 16 << 20,
    late_table_bytes: 1 << 20,
});
size!(Size9x7: 9 x 7, Wide, Wide::new, u128, Tuning {
    small_network: weights!("9x7-small"),
    large_network: weights!("9x7-large"),
    value_network: Some(weights!("9x7-value")),
    last_large_ply: 42,
    last_early_ply: 39,
    early_table_bytes: 8 << 20,
    late_table_bytes: 1 << 20,
});
