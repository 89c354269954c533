//! The neural networks: their weight files, and the integer arithmetic that gives each move a logit.

use super::features::{self, Detail, FeatureSink, Features};
use crate::engine::connect4::bits::Bits;
use crate::engine::connect4::board::Board;
use crate::engine::connect4::candidates::Candidate;
use crate::engine::connect4::size::Size;

/// The numbers of hidden units. All but the small network get the detailed features.
pub const SMALL: usize = 16;
pub const LARGE: usize = 64;
pub const VALUE: usize = 256;
/// What a logit of 1 is in fixed point.
pub const LOGIT_ONE: i32 = 1 << 16;

/// Aligns the weights, so that a row touches as few cache lines as possible.
#[repr(C, align(64))]
pub struct Aligned<T: ?Sized>(pub T);

/// A weight file has a row for each feature, then a row for each output.
pub type WeightFile = &'static Aligned<[u8]>;

/// Embeds a weight file. The path is relative to `size.rs`.
macro_rules! weights {
    ($name:literal) => {{
        use $crate::engine::connect4::ordering::network::{Aligned, WeightFile};
        static FILE: WeightFile = &Aligned(*include_bytes!(concat!("weights/", $name, ".bin")));
        FILE
    }};
}
pub(in crate::engine::connect4) use weights;

/// A weight for each hidden unit, in little-endian 16-bit fixed point.
type Row<const N: usize> = [[u8; 2]; N];

/// One hidden layer of `N` rectified linear units.
#[derive(Clone, Copy)]
pub struct Network<'a, const N: usize> {
    inputs: &'a [Row<N>],
    outputs: &'a [Row<N>],
    detail: Detail,
}

impl<'a, const N: usize> Network<'a, N> {
    pub const fn new<S: Size>(file: &'a [u8], detail: Detail) -> Self {
        let rows = file.as_chunks().0.as_chunks().0;
        let (inputs, outputs) = rows.split_at(features::inputs::<S>(detail));
        assert!(outputs.len() == features::outputs::<S>(), "the weight file has the wrong length");
        Self { inputs, outputs, detail }
    }

    /// Calls `each` with the index and the logit of every candidate whose bit is set in `open`.
    #[inline(always)]
    pub fn evaluate<S: Size>(
        &self,
        board: &Board<S>,
        target: i32,
        candidates: &[Candidate<S>],
        open: u64,
        mut each: impl FnMut(usize, i32),
    ) {
        let features = Features::new(board);
        let mut position = Hidden { inputs: self.inputs, sums: [0; N] };
        features.of_position(target, self.detail, &mut position);

        for index in open.each().map(Bits::index) {
            let mut hidden = position;
            let output = features.of_move(&candidates[index], self.detail, &mut hidden);
            let mut logit = 0_i32;
            for (sum, weight) in hidden.sums.into_iter().zip(&self.outputs[output]) {
                logit = logit.wrapping_add(i32::from(sum.max(0)) * i32::from(i16::from_le_bytes(*weight)));
            }
            each(index, logit);
        }
    }
}

#[derive(Clone, Copy)]
struct Hidden<'a, const N: usize> {
    inputs: &'a [Row<N>],
    sums: [i16; N],
}

impl<const N: usize> FeatureSink for Hidden<'_, N> {
    #[inline(always)]
    fn add(&mut self, feature: usize) {
        for (sum, weight) in self.sums.iter_mut().zip(&self.inputs[feature]) {
            *sum = sum.wrapping_add(i16::from_le_bytes(*weight));
        }
    }
}
