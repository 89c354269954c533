//! The history heuristic: which moves have lately reached their target in similar positions.
//!
//! The networks know what is good in general. This corrects them for the position that is being solved.

use crate::engine::connect4::bits::Bits;
use crate::engine::connect4::board::Board;
use crate::engine::connect4::size::Size;

/// More than the number of any cell, and a power of two so that no bounds check is needed.
const CELLS: usize = 128;
const THREAT_BITS: u32 = 8;
const THREAT_ROWS: usize = 1 << THREAT_BITS;
const ROWS: usize = THREAT_ROWS + CELLS;
/// A rating moves a quarter of the way to this after a success, and to its negative after a failure.
const BEST_RATING: i32 = 127;
/// What one point of a rating adds to a logit, in fixed point.
const WEIGHT: i32 = 480;

/// For each player and context, a rating of each cell.
pub struct MoveHistory(Box<[[i8; CELLS]]>);

/// Two ways in which positions are similar: they have the same threats, or the same move led to them.
#[derive(Clone, Copy)]
pub struct Context {
    rows: [usize; 2],
}

impl Context {
    #[inline(always)]
    pub fn new<S: Size>(board: &Board<S>, last_move: S::Bits) -> Self {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let hash = [board.mover_threats, board.opponent_threats].into_iter().fold(0, |hash: u64, threats| {
            let threats: u128 = threats.into();
            (hash.rotate_left(32) ^ threats as u64 ^ (threats >> u64::BITS) as u64).wrapping_mul(ODD)
        });
        let rows = [(hash >> (u64::BITS - THREAT_BITS)) as usize, THREAT_ROWS + last_move.index() % CELLS];
        let player = usize::from(board.ply() & 1 == 1);
        Self { rows: rows.map(|row| player * ROWS + row) }
    }
}

impl Default for MoveHistory {
    fn default() -> Self {
        Self(vec![[0; CELLS]; 2 * ROWS].into())
    }
}

impl MoveHistory {
    /// What to add to the priority of the move on `cell`.
    #[inline(always)]
    pub fn bonus(&self, context: Context, cell: impl Bits) -> i32 {
        let [first, second] = context.rows.map(|row| i32::from(self.0[row][cell.index() % CELLS]));
        WEIGHT * (first + second)
    }

    /// Records that `cell` reached the target after the moves in `failed` did not.
    #[inline(always)]
    pub fn record<B: Bits>(&mut self, context: Context, cell: B, failed: B) {
        self.shift(context, cell, BEST_RATING);
        for cell in failed.each() {
            self.shift(context, cell, -BEST_RATING);
        }
    }

    #[inline(always)]
    fn shift(&mut self, context: Context, cell: impl Bits, towards: i32) {
        for row in context.rows {
            let rating = &mut self.0[row][cell.index() % CELLS];
            *rating += ((towards - i32::from(*rating)) >> 2) as i8;
        }
    }
}
