//! The small neural network that evaluates positions and ranks moves. `examples/train_five` makes its weights.
//!
//! A free cell has [`UNITS`] hidden units for each side: the sum of a row of weights for each of its four patterns,
//! clipped. They give the cell's rank as a move. Their sums over all free cells go through one more layer to give
//! the evaluation.

use std::array;

use super::pattern::{DIRECTIONS, Neighbours, Pattern};
use super::score::Score;
use crate::rules::{BySide, Side};

pub const UNITS: usize = 16;
/// The units of both sides.
pub const WIDTH: usize = 2 * UNITS;
pub const HIDDEN: usize = 32;
/// Weights and units are in fixed point, and this stands for 1.
pub const ONE: i16 = 128;
/// The largest value of a unit. The sum over 81 cells must fit in 16 bits.
pub const CLIP: i16 = 3 * ONE;
/// The hidden layer reads the sums of the units divided by this.
pub const SUM_DIVISOR: i16 = 8;

/// Where each part starts in the weight file, which holds little-endian 16-bit numbers.
/// The rows of the patterns come first. Wherever there are two sides, the mover is first.
pub mod layout {
    use super::{HIDDEN, Pattern, UNITS, WIDTH};

    pub const POLICY: usize = Pattern::COUNT * UNITS;
    pub const LAYER: usize = POLICY + WIDTH;
    pub const BIAS: usize = LAYER + HIDDEN * WIDTH;
    pub const OUTPUT: usize = BIAS + HIDDEN;
    pub const END: usize = OUTPUT + HIDDEN;
}

/// The first side's units, then the second side's.
/// Their sums cannot overflow. They use wrapping arithmetic because the checks make the tests slow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub struct Units(pub [i16; WIDTH]);

impl Units {
    pub const ZERO: Self = Self([0; WIDTH]);

    /// Inlined into a loop, this is vectorised across the loop's iterations, which is several times slower.
    #[inline(never)]
    fn dot(&self, weights: &Self) -> i32 {
        let products =
            self.0.iter().zip(&weights.0).map(|(&unit, &weight)| i32::from(unit).wrapping_mul(weight.into()));
        products.fold(0, i32::wrapping_add)
    }
}

/// The weights that depend on who is to move.
struct Head {
    policy: Units,
    layer: [Units; HIDDEN],
}

pub struct Network {
    patterns: Box<[Pattern; Neighbours::COUNT]>,
    rows: Vec<Units>,
    heads: BySide<Head>,
    bias: [i16; HIDDEN],
    output: [i16; HIDDEN],
}

impl Default for Network {
    fn default() -> Self {
        Self::from_bytes(include_bytes!("weights.bin")).expect("the weight file has the right length")
    }
}

impl Network {
    /// `None` if the file has the wrong length.
    pub fn from_bytes(file: &[u8]) -> Option<Self> {
        if file.len() != 2 * layout::END {
            return None;
        }
        let weights: Vec<i16> = file.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let units = |starts: BySide<usize>| Units(array::from_fn(|at| weights[starts.0[at / UNITS] + at % UNITS]));
        let row = |pattern: Pattern| units(BySide::from_fn(|side| pattern.seen_by(side).index() * UNITS));
        let head = |mover| {
            let units = |start| units(BySide::giving(mover, start, start + UNITS));
            Head { policy: units(layout::POLICY), layer: array::from_fn(|unit| units(layout::LAYER + unit * WIDTH)) }
        };
        Some(Self {
            patterns: Neighbours::all().map(Neighbours::pattern).collect::<Vec<_>>().try_into().ok()?,
            rows: Pattern::all().map(row).collect(),
            heads: BySide::from_fn(head),
            bias: array::from_fn(|unit| weights[layout::BIAS + unit]),
            output: array::from_fn(|unit| weights[layout::OUTPUT + unit]),
        })
    }

    #[inline]
    pub fn pattern(&self, neighbours: Neighbours) -> Pattern {
        self.patterns[neighbours.index()]
    }

    #[inline]
    pub fn units(&self, cell: [Neighbours; DIRECTIONS]) -> Units {
        let row = |direction: usize| &self.rows[self.pattern(cell[direction]).index()].0;
        let (across, down, falling, rising) = (row(0), row(1), row(2), row(3));
        let sum = |at: usize| across[at].wrapping_add(down[at]).wrapping_add(falling[at]).wrapping_add(rising[at]);
        Units(array::from_fn(|at| sum(at).clamp(0, CLIP)))
    }

    /// How likely a cell is to be the best move, as a logit in units of [`ONE`].
    #[inline]
    pub fn policy(&self, cell: [Neighbours; DIRECTIONS], mover: Side) -> i32 {
        self.units(cell).dot(&self.heads[mover].policy) / i32::from(ONE)
    }

    pub fn evaluate(&self, sums: &Units, mover: Side) -> Score {
        let one = i32::from(ONE);
        let mut logit = 0;
        for (unit, weights) in self.heads[mover].layer.iter().enumerate() {
            let input = sums.dot(weights) / (one * i32::from(SUM_DIVISOR)) + i32::from(self.bias[unit]);
            logit += input.max(0) * i32::from(self.output[unit]);
        }
        Score::evaluation(logit / (one * one / i32::from(Score::POINTS_PER_LOGIT)))
    }
}
