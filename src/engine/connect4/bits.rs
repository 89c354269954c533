//! Bitboards: sets of cells as integers, with a byte for each column and a bit for each row from the bottom.
//!
//! Each column has at least one unused bit on top, so a shifted line cannot continue in the next column.
//! Nothing here branches, so a loop over the columns compiles to vector code.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Add, BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};

/// The shifts from a cell to its neighbour in the next column: horizontal, rising and falling.
pub const ACROSS: [u32; 3] = [8, 9, 7];

/// A set of cells: `u64` for up to eight columns, [`super::wide::Wide`] for nine. Sets of lines also use `u128`.
pub trait Bits:
    Copy
    + Default
    + Debug
    + Ord
    + Hash
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitOrAssign
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const EMPTY: Self;

    /// The low bits of `bits`.
    fn truncate(bits: u128) -> Self;

    /// The low and the high 64 bits.
    #[inline(always)]
    fn words(self) -> [u64; 2] {
        let bits: u128 = self.into();
        [bits as u64, (bits >> 64) as u64]
    }

    #[inline(always)]
    fn from_words([low, high]: [u64; 2]) -> Self {
        Self::truncate(u128::from(high) << 64 | u128::from(low))
    }

    /// The number of the first cell: eight times its column, plus its row.
    fn index(self) -> usize;

    fn count(self) -> i32;

    /// The first cell of the set, or the empty set.
    fn lowest(self) -> Self;

    /// Every cell or none, to choose without a branch.
    fn all_if(condition: bool) -> Self;

    /// The set with left and right exchanged, on a board of `width` columns.
    fn mirror(self, width: u32) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        !self.is_empty()
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        (self ^ self.lowest()).any()
    }

    /// Each cell as a set of its own, column by column.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.lowest();
            self = self ^ cell;
            cell.any().then_some(cell)
        })
    }

    /// The first cell of every four in the set that runs in the direction `step`.
    #[inline(always)]
    fn fours(self, step: u32) -> Self {
        let pairs = self & (self >> step);
        pairs & (pairs >> (2 * step))
    }

    /// Where one more stone would make a four with these stones. Includes taken cells and unused bits.
    #[inline(always)]
    fn completions(self) -> Self {
        let mut cells = (self << 1) & (self << 2) & (self << 3);
        for step in ACROSS {
            let (before, after) = (self << step, self >> step);
            cells |= before & (self << (2 * step)) & ((self << (3 * step)) | after);
            cells |= after & (self >> (2 * step)) & ((self >> (3 * step)) | before);
        }
        cells
    }
}

macro_rules! impl_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const EMPTY: Self = 0;

            #[inline(always)]
            fn truncate(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones().cast_signed()
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self.isolate_lowest_one()
            }

            #[inline(always)]
            fn all_if(condition: bool) -> Self {
                Self::from(condition).wrapping_neg()
            }

            #[inline(always)]
            fn mirror(self, width: u32) -> Self {
                self.swap_bytes() >> (Self::BITS - 8 * width)
            }
        }
    )*};
}

impl_bits!(u64, u128);
