//! The search for a win by fours alone (known as VCF). Every reply is forced, so a win that it finds is proved.

use super::board::{Board, has_several};
use super::score::Score;
use crate::rules::{Cell, Cells};

/// The first move and the score of a win for the mover, which may not be the fastest.
/// Neither side may have a four. Each four that is tried adds one to `nodes`.
pub fn win_by_fours(board: &Board, nodes: &mut u64) -> Option<(Cell, Score)> {
    try_fours(board, board.free_cells(board.threes(board.mover)), nodes)
}

fn try_fours(board: &Board, fours: Cells, nodes: &mut u64) -> Option<(Cell, Score)> {
    if let Some(fork) = fours.iter().find(|&cell| has_several(board.wins_after(board.mover, cell))) {
        return Some((fork, Score::win_in(board, 2)));
    }
    fours.iter().find_map(|cell| Some((cell, try_four(board, cell, nodes)?)))
}

fn try_four(board: &Board, cell: Cell, nodes: &mut u64) -> Option<Score> {
    *nodes += 1;
    let block = board.wins_after(board.mover, cell).iter().next()?;
    let mut next = board.after(cell);
    next.play(block);
    let (threes, to_block) = (next.threes(next.mover), next.wins(!next.mover));
    let fours = match to_block {
        // Only fours that use the last stone are tried. This misses few wins, and saves trying every order.
        Cells::EMPTY => next.free_cells(threes & next.geometry.through[cell]),
        _ if has_several(to_block) => return None,
        _ => next.free_cells(threes) & to_block,
    };
    try_fours(&next, fours, nodes).map(|(_, score)| score)
}
