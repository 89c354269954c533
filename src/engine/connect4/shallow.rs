//! The last moves before a target runs out, where looking is cheaper than ordering or remembering.
//!
//! A target is a deadline: one side, the attacker, has to win by a certain move.

use super::bits::{self, BOARD, BOTTOM, Bits, CELLS};
use super::board::{AfterForced, Board};

/// The most plies before the deadline that [`reaches`] looks through.
pub const MAX_PLIES: i32 = 4;

/// The plies from `ply` up to the attacker's last chance. Odd if the mover is the attacker.
#[inline(always)]
pub fn plies_left(ply: i32, target: i32) -> i32 {
    let plies = CELLS + 2 - ply - 2 * target.max(1 - target);
    plies - ((plies ^ i32::from(target > 0)) & 1)
}

/// Whether the mover of a quiet position reaches `target`, with 3 or 4 plies left.
#[inline(always)]
pub fn reaches(board: &Board, target: i32) -> bool {
    if target > 0 {
        return wins_in_two(board);
    }
    let moves = board.safe_moves();
    if bits::each(moves).any(|cell| is_harmless(board.opponent, board.filled() | cell)) {
        return true;
    }
    for cell in bits::each(moves) {
        let next = board.play(cell);
        let holds = match next.play_forced_moves() {
            AfterForced::Over(score) => -score >= target,
            AfterForced::Quiet(quiet) => quiet.filled() != next.filled() || !wins_in_two(&next),
        };
        if holds {
            return true;
        }
    }
    false
}

#[inline(always)]
fn wins_in_two(board: &Board) -> bool {
    for cell in bits::each(board.safe_moves()) {
        let next = board.play(cell);
        let (must_block, safe) = (next.must_block(), next.safe_moves());
        if must_block != bits::lowest(must_block) || must_block & !safe != 0 || (safe == 0 && next.empty() != 0) {
            return true;
        }
    }
    false
}

/// A quick way to rule out a win in two: even with a stone on every playable cell, the attacker
/// has no line through two of them, no two threats in a stack, and no zugzwang.
#[inline(always)]
fn is_harmless(attacker: Bits, filled: Bits) -> bool {
    let playable = (filled + BOTTOM) & BOARD;
    let threats = bits::completions(attacker | playable) & (BOARD ^ filled);
    let safe = playable & !(threats >> 1);
    (threats & (playable | ((playable << 1) & (threats >> 1))) == 0) & (safe != bits::lowest(safe))
}
