//! Which move to search first: the one that a small network expects to give the cheapest proof.
//!
//! The order only ever changes the time that a search takes, never its result. The weights are
//! made by `examples/train_ordering`.

pub mod features;

use self::features::{Detail, FeatureSink, Features, OUTPUTS};
use super::bits::{self, WIDTH};
use super::board::Board;
use super::candidates::Candidate;

/// The sizes of the hidden layers. The large network also sees the detailed features.
pub const SMALL: usize = 16;
pub const LARGE: usize = 64;

/// Later positions are too cheap to repay the large network.
pub const LAST_LARGE_PLY: i32 = 21;

/// Keeps a row of weights within as few cache lines as it can have.
#[repr(C, align(64))]
struct Aligned<T: ?Sized>(T);

static SMALL_FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("small.bin"));
static LARGE_FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("large.bin"));
const SMALL_NETWORK: Network<SMALL> = Network::new(&SMALL_FILE.0);
const LARGE_NETWORK: Network<LARGE> = Network::new(&LARGE_FILE.0);

/// A weight for each hidden unit, in little-endian 16-bit fixed point.
type Row<const N: usize> = [[u8; 2]; N];

/// One hidden layer of `N` rectified units.
struct Network<const N: usize> {
    inputs: &'static [Row<N>],
    outputs: &'static [Row<N>],
}

impl<const N: usize> Network<N> {
    /// The file holds a row for each feature, then a row for each output.
    const fn new(bytes: &'static [u8]) -> Self {
        let rows = bytes.as_chunks().0.as_chunks().0;
        let (inputs, outputs) = rows.split_at(rows.len() - OUTPUTS);
        assert!(inputs.len() == features::BASIC || inputs.len() == features::DETAILED);
        Self { inputs, outputs }
    }

    #[inline(always)]
    fn rank(&self, board: &Board, target: i32, candidates: &[Candidate], open: u64) -> Ranking {
        let detail = Detail::of(self.inputs.len());
        let features = Features::new(board);
        let mut position = Hidden { inputs: self.inputs, sums: [0; N] };
        features.of_position(target, detail, &mut position);

        let mut ranking = Ranking::EMPTY;
        for index in bits::each(open).map(bits::index) {
            let mut hidden = position;
            let output = features.of_move(&candidates[index], detail, &mut hidden);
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

/// The indices of candidates, most promising first. Each is picked only when it is needed.
pub struct Ranking([i32; WIDTH]);

impl Ranking {
    const TAKEN: i32 = i32::MIN;
    const EMPTY: Self = Self([Self::TAKEN; WIDTH]);
    /// The low bits of a rank hold the index.
    const INDEX: i32 = 7;

    /// Ranks the candidates whose bits are set in `open`.
    #[inline(always)]
    pub fn new(board: &Board, target: i32, candidates: &[Candidate], open: u64) -> Self {
        if open.count_ones() < 2 {
            let mut ranking = Self::EMPTY;
            bits::each(open).for_each(|only| ranking.set(bits::index(only), 0));
            ranking
        } else if board.ply() <= LAST_LARGE_PLY {
            LARGE_NETWORK.rank(board, target, candidates, open)
        } else {
            SMALL_NETWORK.rank(board, target, candidates, open)
        }
    }

    #[inline(always)]
    fn set(&mut self, index: usize, priority: i32) {
        self.0[index] = (priority.max(Self::TAKEN / 2) & !Self::INDEX) | index as i32;
    }
}

impl Iterator for Ranking {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(Self::TAKEN, i32::max);
        let index = (best & Self::INDEX) as usize;
        self.0[index] = Self::TAKEN;
        (best != Self::TAKEN).then_some(index)
    }
}
