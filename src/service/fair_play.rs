//! Keeps the engine from advising a player about their own rated games.

use std::iter::successors;

use super::{App, Result};
use crate::game::PlayerId;
use crate::room::{RatingStatus, Room};
use crate::rules::{Cell, Cells, Gravity, Position, Side};

/// Nearly every game passes through the positions before this many moves, so they stay open to study.
const GUARDED_FROM_PLY: usize = 4;

/// The current positions of a player's live rated games.
#[derive(Default)]
pub(super) struct Guarded(Vec<Position>);

impl Guarded {
    pub(super) fn covers(&self, position: &Position) -> bool {
        position.ply() >= GUARDED_FROM_PLY && self.0.iter().any(|live| are_alike(live, position))
    }
}

impl App {
    /// From every server, wherever the player is asking.
    pub(super) async fn guarded_positions(&self, player: PlayerId) -> Result<Guarded> {
        let rooms = self.store.current_rooms(player).await?;
        let rated = rooms.iter().filter(|room| matches!(room.stakes, Some(RatingStatus::Rated { .. })));
        Ok(Guarded(rated.filter_map(Room::game).map(|game| *game.position()).collect()))
    }
}

/// The same but for a reflection or, on a square board where pieces do not fall, a rotation.
fn are_alike(one: &Position, other: &Position) -> bool {
    let variant = one.variant();
    let can_turn = variant.gravity() == Gravity::Off && variant.width() == variant.height();
    let stones = |position: &Position| Side::BOTH.map(|side| position.stones(side));
    let turn = |cells: Cells| -> Cells {
        cells.iter().map(|cell| Cell { row: cell.column, column: variant.width() - 1 - cell.row }).collect()
    };
    let turns = |image: &Position| successors(Some(stones(image)), |stones| can_turn.then(|| stones.map(turn))).take(4);
    variant == other.variant() && [*one, one.mirrored()].iter().flat_map(turns).any(|image| image == stones(other))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, History};

    fn position(board: Board, moves: &str) -> Position {
        *History::parse(board.variant(), moves).unwrap().position()
    }

    #[test]
    fn a_position_is_guarded_in_any_move_order_and_in_the_mirror() {
        let guarded = Guarded(vec![position(Board::Connect7x6, "1234")]);
        let covers = |board, moves| guarded.covers(&position(board, moves));
        assert!(["1234", "3214", "7654"].into_iter().all(|moves| covers(Board::Connect7x6, moves)));
        assert!(!["2143", "1235", "12345"].into_iter().any(|moves| covers(Board::Connect7x6, moves)));
        assert!(!covers(Board::Connect6x5, "1234"));
    }

    #[test]
    fn a_square_board_is_guarded_from_all_eight_sides() {
        let guarded = Guarded(vec![position(Board::TicTac3x3, "1259")]);
        for moves in ["1259", "3657", "9851", "7453", "3257", "1459", "7853", "9651"] {
            assert!(guarded.covers(&position(Board::TicTac3x3, moves)), "{moves}");
        }
        assert!(!guarded.covers(&position(Board::TicTac3x3, "1258")));
    }

    #[test]
    fn the_first_few_moves_are_open_to_all() {
        let opening = position(Board::Connect7x6, "444");
        assert!(!Guarded(vec![opening]).covers(&opening));
    }
}
