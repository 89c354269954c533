//! Keeps the engine from advising a player about their own rated games.

use std::iter::successors;
use std::sync::Arc;

use super::Result;
use crate::game::PlayerId;
use crate::room::{RatingStatus, Room};
use crate::rules::{Cell, Cells, Gravity, Position, Side};
use crate::store::RoomStore;

/// Positions with fewer moves occur in almost every game, so they are not guarded.
const GUARDED_FROM_PLY: usize = 4;

/// The current positions of a player's live rated games.
#[derive(Default)]
pub(super) struct GuardedPositions(Vec<Position>);

impl GuardedPositions {
    pub(super) fn contains(&self, position: &Position) -> bool {
        position.ply() >= GUARDED_FROM_PLY && self.0.iter().any(|live| are_alike(live, position))
    }
}

#[derive(Clone)]
pub(super) struct FairPlay {
    pub(super) store: Arc<RoomStore>,
}

impl FairPlay {
    /// They come from all servers, wherever the player is asking.
    pub(super) async fn guarded_positions(&self, player: PlayerId) -> Result<GuardedPositions> {
        let rooms = self.store.open_of(player).await?;
        let rated = rooms.iter().filter(|room| matches!(room.rating(), Some(RatingStatus::Rated { .. })));
        Ok(GuardedPositions(rated.filter_map(Room::game).map(|game| *game.position()).collect()))
    }
}

/// Whether they are equal after mirroring. On a square board without gravity, also after rotating.
fn are_alike(one: &Position, other: &Position) -> bool {
    let variant = one.variant();
    let can_rotate = variant.gravity() == Gravity::Off && variant.width() == variant.height();
    let stones = |position: &Position| Side::BOTH.map(|side| position.stones(side));
    let rotate = |cells: Cells| -> Cells {
        cells.iter().map(|cell| Cell { row: cell.column, column: variant.width() - 1 - cell.row }).collect()
    };
    let rotations =
        |image: &Position| successors(Some(stones(image)), |stones| can_rotate.then(|| stones.map(rotate))).take(4);
    variant == other.variant() && [*one, one.mirrored()].iter().flat_map(rotations).any(|image| image == stones(other))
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
        let guarded = GuardedPositions(vec![position(Board::Connect7x6, "1234")]);
        let contains = |board, moves| guarded.contains(&position(board, moves));
        assert!(["1234", "3214", "7654"].into_iter().all(|moves| contains(Board::Connect7x6, moves)));
        assert!(!["2143", "1235", "12345"].into_iter().any(|moves| contains(Board::Connect7x6, moves)));
        assert!(!contains(Board::Connect6x5, "1234"));
    }

    #[test]
    fn a_square_board_is_guarded_from_all_eight_sides() {
        let guarded = GuardedPositions(vec![position(Board::TicTac3x3, "1259")]);
        for moves in ["1259", "3657", "9851", "7453", "3257", "1459", "7853", "9651"] {
            assert!(guarded.contains(&position(Board::TicTac3x3, moves)), "{moves}");
        }
        assert!(!guarded.contains(&position(Board::TicTac3x3, "1258")));
    }

    #[test]
    fn the_first_few_moves_are_open_to_all() {
        let opening = position(Board::Connect7x6, "444");
        assert!(!GuardedPositions(vec![opening]).contains(&opening));
    }
}
