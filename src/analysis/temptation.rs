//! The moves that a casual player looks at first. A puzzle is only worth solving if they fail.
//!
//! A change here changes the puzzles.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::engine::connect4::VARIANT;
use crate::rules::{Cell, Cells, Position, Side};

static LINES: LazyLock<Vec<Cells>> = LazyLock::new(|| VARIANT.lines().collect());

/// The most central moves and the strongest-looking attacks, among the moves that do not lose at once.
pub fn tempting_moves(position: &Position) -> Cells {
    let (side, centre) = (position.side_to_move(), VARIANT.width() / 2);
    let is_safe = |&cell: &Cell| !can_win(&position.play_unchecked(cell), !side);
    let safe: Cells = position.legal_moves().iter().filter(is_safe).collect();
    let central = best_by(safe, |cell| Reverse(cell.column.abs_diff(centre)));
    central | best_by(safe, |cell| (threatens(position, cell), appeal(position, cell)))
}

/// Whether the move threatens to win with the player's next move.
fn threatens(position: &Position, cell: Cell) -> bool {
    can_win(&position.play_unchecked(cell), position.side_to_move())
}

/// Whether `side` would complete a line if it were to move.
fn can_win(position: &Position, side: Side) -> bool {
    let wins = |cell| !(position.stones(side) | Cells::only(cell)).in_runs_of(VARIANT.line()).is_empty();
    position.legal_moves().iter().any(wins)
}

/// How good a move looks without thinking ahead: a point for each open line that it extends or blocks, and one for
/// each stone in those lines.
pub fn appeal(position: &Position, cell: Cell) -> usize {
    let stones = |line: Cells| Side::BOTH.map(|side| (line & position.stones(side)).len());
    let lines = LINES.iter().copied().filter(|line| line.contains(cell)).map(stones);
    lines.filter(|stones| stones.contains(&0)).map(|[first, second]| 1 + first + second).sum()
}

fn best_by<K: Ord + Copy>(moves: Cells, key: impl Fn(Cell) -> K) -> Cells {
    let keyed: Vec<(K, Cell)> = moves.iter().map(|cell| (key(cell), cell)).collect();
    let best = keyed.iter().map(|&(key, _)| key).max();
    keyed.into_iter().filter(|&(key, _)| Some(key) == best).map(|(_, cell)| cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::History;

    fn tempting_columns(moves: &str) -> Vec<u8> {
        let game = History::parse(VARIANT, moves).unwrap();
        let mut columns: Vec<u8> = tempting_moves(game.position()).iter().map(|cell| cell.column + 1).collect();
        columns.sort_unstable();
        columns
    }

    #[test]
    fn the_centre_and_a_threat_are_tempting_unless_they_lose_at_once() {
        assert_eq!(tempting_columns("1717"), [1, 4]);
        assert_eq!(tempting_columns("171767"), [7]);
    }
}
