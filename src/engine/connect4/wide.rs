//! A bitboard for nine columns, as two 64-bit words. Unlike `u128`, the compiler can put these in vector registers.

use std::ops::{Add, BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};

use super::bits::Bits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wide {
    high: u64,
    low: u64,
}

impl Wide {
    #[inline(always)]
    pub const fn new(bits: u128) -> Self {
        Self { high: (bits >> 64) as u64, low: bits as u64 }
    }
}

impl From<Wide> for u128 {
    #[inline(always)]
    fn from(bits: Wide) -> Self {
        Self::from(bits.high) << 64 | Self::from(bits.low)
    }
}

/// Each word is computed on its own. This is right for sums and differences too, because the solver
/// never lets them carry from one column to the next.
macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { high: self.high.$method(other.high), low: self.low.$method(other.low) }
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor, Add add, Sub sub);

impl BitOrAssign for Wide {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { high: !self.high, low: !self.low }
    }
}

impl Shl<u32> for Wide {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        let carried = self.low.unbounded_shr(64_u32.wrapping_sub(by)) | self.low.unbounded_shl(by.wrapping_sub(64));
        Self { high: self.high.unbounded_shl(by) | carried, low: self.low.unbounded_shl(by) }
    }
}

impl Shr<u32> for Wide {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        let carried = self.high.unbounded_shl(64_u32.wrapping_sub(by)) | self.high.unbounded_shr(by.wrapping_sub(64));
        Self { high: self.high.unbounded_shr(by), low: self.low.unbounded_shr(by) | carried }
    }
}

impl Bits for Wide {
    const EMPTY: Self = Self::new(0);

    #[inline(always)]
    fn truncate(bits: u128) -> Self {
        Self::new(bits)
    }

    #[inline(always)]
    fn words(self) -> [u64; 2] {
        [self.low, self.high]
    }

    #[inline(always)]
    fn from_words([low, high]: [u64; 2]) -> Self {
        Self { high, low }
    }

    #[inline(always)]
    fn index(self) -> usize {
        u128::from(self).index()
    }

    #[inline(always)]
    fn count(self) -> i32 {
        self.high.count() + self.low.count()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self { high: self.high.lowest() & u64::all_if(self.low == 0), low: self.low.lowest() }
    }

    #[inline(always)]
    fn all_if(condition: bool) -> Self {
        Self { high: u64::all_if(condition), low: u64::all_if(condition) }
    }

    #[inline(always)]
    fn mirror(self, width: u32) -> Self {
        Self::new(u128::from(self).mirror(width))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.high | self.low == 0
    }
}
