//! Compares the solver, and each of its pruning rules, with plain searches on every size.

mod moves;
mod pruning;
mod scores;

use std::collections::HashMap;
use std::sync::OnceLock;

use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::bits::Bits;
use super::board::{AfterForced, Board};
use super::size::Size;
use crate::engine::Value;
use crate::engine::tests::Minimax;
use crate::rules::{Position, Side};

/// Makes a test for each size from each of these generic functions.
macro_rules! on_every_size {
    ($($test:ident),* $(,)?) => {
        on_every_size!(@ on_6x5 Size6x5 $($test)*);
        on_every_size!(@ on_7x6 Size7x6 $($test)*);
        on_every_size!(@ on_8x7 Size8x7 $($test)*);
        on_every_size!(@ on_9x7 Size9x7 $($test)*);
    };
    (@ $module:ident $size:ident $($test:ident)*) => {
        mod $module {
            $(#[test]
            fn $test() {
                super::$test::<$crate::engine::connect4::size::$size>();
            })*
        }
    };
}
use on_every_size;

fn score_of(value: Value, position: &Position) -> i32 {
    // The first player has one stone more if the number of cells is odd.
    let stones = |side| position.variant().cells().len().midpoint(usize::from(side == Side::First));
    let win = |side, moves| 1 + (stones(side) - position.stones(side).len()) as i32 - i32::from(moves);
    match value {
        Value::WinsIn(moves) => win(position.side_to_move(), moves),
        Value::Draws => 0,
        Value::LosesIn(moves) => -win(!position.side_to_move(), moves),
    }
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().iter().map(|cell| position.play_unchecked(cell))
}

/// A position with `free` cells left, after random moves that do not end the game by forced moves.
fn careful_game<S: Size>(seed: u64, free: usize) -> Position {
    let mut rng = StdRng::seed_from_u64(seed);
    let (mut board, mut columns) = (Board::<S>::default(), Vec::new());
    while columns.len() + free < S::CELLS as usize {
        let moves = if board.must_block().any() { board.must_block() } else { board.safe_moves() };
        let goes_on = |&cell: &S::Bits| matches!(board.play(cell).play_forced_moves(), AfterForced::Quiet(_));
        if let Some(cell) = moves.each().filter(goes_on).choose(&mut rng) {
            board = board.play(cell);
            columns.push(cell.index() / 8);
        } else {
            (board, columns) = Default::default();
        }
    }
    columns.into_iter().fold(Position::empty(S::VARIANT), |position, column| {
        position.play_unchecked(position.legal_moves().iter().find(|cell| usize::from(cell.column) == column).unwrap())
    })
}

/// Seeded quiet boards whose numbers of free cells go round through `free`.
fn quiet_boards<S: Size>(free: std::ops::Range<usize>) -> impl Iterator<Item = (Position, Board<S>)> {
    let positions = (0..).zip(free.cycle()).map(|(seed, free)| careful_game::<S>(seed, free));
    positions.map(|position| (position, Board::from(&position))).filter(|(_, board)| board.is_quiet())
}

/// Every position that can follow from 60 endgames, with its true score.
fn endgames<S: Size>() -> &'static [(Position, i32)] {
    static BY_WIDTH: [OnceLock<Vec<(Position, i32)>>; 10] = [const { OnceLock::new() }; _];
    BY_WIDTH[S::WIDTH as usize].get_or_init(|| {
        let mut minimax = Minimax::default();
        for seed in 0..60 {
            minimax.value(&careful_game::<S>(seed, if S::WIDTH == 7 { 13 } else { 12 }));
        }
        let mut scored: Vec<_> =
            minimax.0.iter().map(|(position, &value)| (*position, score_of(value, position))).collect();
        scored.sort_by_cached_key(|(position, _)| Side::BOTH.map(|side| position.stones(side).bits()));
        scored
    })
}

fn quiet_endgames<S: Size>() -> impl Iterator<Item = (Board<S>, i32)> {
    let boards = endgames::<S>().iter().map(|(position, score)| (Board::from(position), *score));
    boards.filter(|(board, _)| board.is_quiet())
}

/// Alpha-beta with no other pruning, for positions that are too early for [`Minimax`].
/// It uses [`Board`], which another test compares with the rules.
fn plainly_reaches<S: Size>(board: &Board<S>, target: i32, seen: &mut HashMap<(S::Bits, S::Bits, i32), bool>) -> bool {
    let ply = board.ply();
    if board.wins_at_once() || board.empty().is_empty() || target > S::win_at(ply + 3) {
        return target <= if board.wins_at_once() { S::win_at(ply + 1) } else { 0 };
    }
    let key = (board.mover, board.opponent, target);
    if let Some(&known) = seen.get(&key) {
        return known;
    }
    let reaches = board.playable().each().any(|cell| !plainly_reaches(&board.play(cell), 1 - target, seen));
    seen.insert(key, reaches);
    reaches
}
