//! Move ordering: a small neural network predicts which move has the smallest proof.
//!
//! The order changes the time that a search takes, never its result. The weights are made by
//! `examples/train_ordering`.

pub mod features;
mod lines;

use self::features::{Detail, FeatureSink, Features};
use super::bits::Bits;
use super::board::Board;
use super::candidates::{Candidate, Candidates};
use super::size::Size;

/// The numbers of hidden units. The large network also gets the detailed features.
pub const SMALL: usize = 16;
pub const LARGE: usize = 64;

/// Aligns the weights, so that a row touches as few cache lines as possible.
#[repr(C, align(64))]
pub struct Aligned<T: ?Sized>(pub T);

/// The weight files of one size. Each has a row for each feature, then a row for each output.
pub struct Networks {
    pub small: &'static Aligned<[u8]>,
    pub large: &'static Aligned<[u8]>,
}

/// Embeds the files of one size. The paths are relative to `size.rs`.
macro_rules! networks {
    ($size:literal) => {{
        use $crate::engine::connect4::ordering::Aligned;
        static SMALL: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!("weights/", $size, "-small.bin")));
        static LARGE: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!("weights/", $size, "-large.bin")));
        Networks { small: SMALL, large: LARGE }
    }};
}
pub(super) use networks;

/// A weight for each hidden unit, in little-endian 16-bit fixed point.
type Row<const N: usize> = [[u8; 2]; N];

/// One hidden layer of `N` rectified linear units.
struct Network<const N: usize> {
    inputs: &'static [Row<N>],
    outputs: &'static [Row<N>],
    detail: Detail,
}

impl<const N: usize> Network<N> {
    const fn new<S: Size>(file: &'static Aligned<[u8]>, detail: Detail) -> Self {
        let rows = file.0.as_chunks().0.as_chunks().0;
        let (inputs, outputs) = rows.split_at(features::inputs::<S>(detail));
        assert!(outputs.len() == features::outputs::<S>(), "the weight file has the wrong length");
        Self { inputs, outputs, detail }
    }

    #[inline(always)]
    fn rank<S: Size>(&self, board: &Board<S>, target: i32, candidates: &[Candidate<S>], open: u64) -> Ranking<S> {
        let features = Features::new(board);
        let mut position = Hidden { inputs: self.inputs, sums: [0; N] };
        features.of_position(target, self.detail, &mut position);

        let mut ranking = Ranking::empty();
        for index in open.each().map(Bits::index) {
            let mut hidden = position;
            let output = features.of_move(&candidates[index], self.detail, &mut hidden);
            let mut priority = 0_i32;
            for (sum, weight) in hidden.sums.into_iter().zip(&self.outputs[output]) {
                priority = priority.wrapping_add(i32::from(sum.max(0)) * i32::from(i16::from_le_bytes(*weight)));
            }
            ranking.set(index, priority);
        }
        ranking
    }
}

#[derive(Clone, Copy)]
struct Hidden<const N: usize> {
    inputs: &'static [Row<N>],
    sums: [i16; N],
}

impl<const N: usize> FeatureSink for Hidden<N> {
    #[inline(always)]
    fn add(&mut self, feature: usize) {
        for (sum, weight) in self.sums.iter_mut().zip(&self.inputs[feature]) {
            *sum = sum.wrapping_add(i16::from_le_bytes(*weight));
        }
    }
}

/// The indices of candidates, highest priority first. Each is selected only when it is needed.
pub struct Ranking<S: Size>(S::PerColumn<i32>);

impl<S: Size> Ranking<S> {
    const TAKEN: i32 = i32::MIN;
    /// The low bits of a priority hold the index.
    const INDEX: i32 = S::WIDTH.next_power_of_two() as i32 - 1;

    /// Ranks the candidates whose bits are set in `open`.
    #[inline(always)]
    pub fn new(board: &Board<S>, target: i32, candidates: &[Candidate<S>], open: u64) -> Self {
        if open.count_ones() < 2 {
            let mut ranking = Self::empty();
            open.each().for_each(|only| ranking.set(only.index(), 0));
            ranking
        } else if board.ply() <= S::TUNING.last_large_ply {
            const { Network::<LARGE>::new::<S>(S::TUNING.networks.large, Detail::Full) }
                .rank(board, target, candidates, open)
        } else {
            const { Network::<SMALL>::new::<S>(S::TUNING.networks.small, Detail::Basic) }
                .rank(board, target, candidates, open)
        }
    }

    /// Generates the moves into `candidates` and ranks them. `None` if a move reaches `target` without a search.
    #[inline(always)]
    pub fn of_all_moves(board: &Board<S>, target: i32, candidates: &mut Candidates<S>) -> Option<Self> {
        if candidates.generate(board, target) >= target {
            return None;
        }
        let candidates = candidates.as_slice();
        Some(Self::new(board, target, candidates, (1 << candidates.len()) - 1))
    }

    #[inline(always)]
    fn empty() -> Self {
        let mut priorities = S::PerColumn::default();
        priorities.as_mut().fill(Self::TAKEN);
        Self(priorities)
    }

    #[inline(always)]
    fn set(&mut self, index: usize, priority: i32) {
        self.0.as_mut()[index] = (priority.max(Self::TAKEN / 2) & !Self::INDEX) | index as i32;
    }
}

impl<S: Size> Iterator for Ranking<S> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let priorities = self.0.as_mut();
        let best = priorities.iter().copied().fold(Self::TAKEN, i32::max);
        let index = (best & Self::INDEX) as usize;
        priorities[index] = Self::TAKEN;
        (best != Self::TAKEN).then_some(index)
    }
}
