//! A direct search of the last plies before a deadline. It is cheaper there than move ordering and tables.
//!
//! Every target score is a deadline: one side, the *attacker*, has to win by a certain move.

use super::bits::Bits;
use super::board::{AfterForced, Board};
use super::score::plies_to_win;
use super::size::Size;

/// The most plies before the deadline that [`reaches`] can search.
pub const MAX_PLIES: i32 = 4;

/// The plies from `ply` to the deadline of `target`. The number is odd if the mover is the attacker.
#[inline(always)]
pub fn plies_left<S: Size>(ply: i32, target: i32) -> i32 {
    plies_to_win(S::CELLS - ply, target - i32::from(target <= 0))
}

/// Whether the mover of a quiet position reaches `target`, with 3 or 4 plies left.
#[inline(always)]
pub fn reaches<S: Size>(board: &Board<S>, target: i32) -> bool {
    if target > 0 {
        return wins_in_two(board);
    }
    let moves = board.safe_moves();
    if moves.each().any(|cell| cannot_win_in_two::<S>(board.opponent, board.filled() | cell)) {
        return true;
    }
    for cell in moves.each() {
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
fn wins_in_two<S: Size>(board: &Board<S>) -> bool {
    for cell in board.safe_moves().each() {
        let next = board.play(cell);
        let (must_block, safe) = (next.must_block(), next.safe_moves());
        if must_block.has_several() || (must_block & !safe).any() || (safe.is_empty() && next.empty().any()) {
            return true;
        }
    }
    false
}

/// A quick test that may miss cases. Even with a stone on every playable cell, the attacker would
/// have no playable threat, no two threats directly above each other, and no zugzwang.
#[inline(always)]
fn cannot_win_in_two<S: Size>(attacker: S::Bits, filled: S::Bits) -> bool {
    let playable = (filled + S::BOTTOM_ROW) & S::BOARD;
    let threats = (attacker | playable).completions() & (S::BOARD ^ filled);
    let safe = playable & !(threats >> 1);
    (threats & (playable | ((playable << 1) & (threats >> 1)))).is_empty() & safe.has_several()
}
