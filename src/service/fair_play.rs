//! Keeps the engine from advising a player about their live games: by hints, by reviews, or by its own moves.

use std::iter::successors;
use std::sync::Arc;
use std::time::Duration;

use super::Result;
use crate::clock::Clock;
use crate::game::{Game, PlayerId};
use crate::room::{Room, RoomId};
use crate::rules::{BySide, Cell, Cells, Gravity, Position, Side};
use crate::store::RoomStore;

/// Positions with fewer moves occur in almost every game, so they are not guarded.
const GUARDED_FROM_PLY: usize = 3;
/// Otherwise a player could try each move elsewhere, and ask about the result.
const GUARDED_MOVES_AHEAD: usize = 2;
/// Far longer than the pause between two games of a series.
const GUARDED_AFTER_GAME: Duration = Duration::from_mins(10);

#[derive(Default)]
pub(super) struct GuardedPositions {
    /// The positions of a player's live games, each with the side that they play.
    live: Vec<(Position, Side)>,
    /// The openings that they are playing, or will play again from the other side.
    openings: Vec<Position>,
}

impl GuardedPositions {
    fn new(live: impl IntoIterator<Item = (Position, Side)>) -> Self {
        let live = live.into_iter().filter(|(position, _)| position.ply() >= GUARDED_FROM_PLY).collect();
        Self { live, openings: Vec::new() }
    }

    fn all(&self) -> impl Iterator<Item = &Position> {
        self.live.iter().map(|(live, _)| live).chain(&self.openings)
    }

    /// For hints, reviews and undo.
    pub(super) fn forbids_advice(&self, position: &Position) -> bool {
        self.all().any(|guarded| leads_to(guarded, position, GUARDED_MOVES_AHEAD))
    }

    /// Every move of a game says something about its opening.
    pub(super) fn forbids_review(&self, game: &Game) -> bool {
        let is_guarded = |opening: Position| self.openings.iter().any(|guarded| leads_to(guarded, &opening, 0));
        (will_replay_opening(game) && !game.assisted) || game.opening_position().is_some_and(is_guarded)
    }

    /// For pasted games, which a player can cut short at will: the values one move earlier give a live position away.
    pub(super) fn forbids_analysis(&self, position: &Position) -> bool {
        self.forbids_advice(position) || self.all().any(|guarded| leads_to(position, guarded, 1))
    }

    /// Only where it is the player's turn, so that they can always lift the guard by moving there.
    pub(super) fn forbids_engine_move(&self, position: &Position) -> bool {
        self.live.iter().any(|(live, side)| live.side_to_move() == *side && leads_to(live, position, 0))
    }
}

#[derive(Clone)]
pub(super) struct FairPlay {
    pub(super) store: Arc<RoomStore>,
    pub(super) clock: Clock,
}

impl FairPlay {
    /// They come from the player's other games in all servers. A game in which they have taken help needs no guard.
    pub(super) async fn guarded_positions(
        &self,
        player: PlayerId,
        asked_in: impl Into<Option<RoomId>>,
    ) -> Result<GuardedPositions> {
        let mut guarded = self.live_positions(player, asked_in.into()).await?;
        let recent = self.store.finished_since(player, self.clock.now() - GUARDED_AFTER_GAME).await?;
        let waiting = recent.iter().filter_map(Room::game).filter(|game| will_replay_opening(game));
        guarded.openings.extend(waiting.filter_map(Game::opening_position));
        Ok(guarded)
    }

    /// Leaves out the series that are between two games, which saves a query for each move.
    pub(super) async fn live_positions(&self, player: PlayerId, asked_in: Option<RoomId>) -> Result<GuardedPositions> {
        let rooms = self.store.live_of(player, asked_in).await?;
        let games = || rooms.iter().filter_map(Room::game).filter(|game| !game.assisted);
        let live = games().filter_map(|game| Some((*game.position(), game.side_played_by(player)?)));
        let openings = games().filter_map(Game::opening_position).collect();
        Ok(GuardedPositions { openings, ..GuardedPositions::new(live) })
    }
}

fn will_replay_opening(game: &Game) -> bool {
    game.is_between_games() && game.repeats_opening_next()
}

/// Whether `later` is a symmetric image of `position` with at most `moves` more pieces.
fn leads_to(position: &Position, later: &Position, moves: usize) -> bool {
    let is_part = |image: BySide<Cells>| Side::BOTH.iter().all(|&side| (image[side] - later.stones(side)).is_empty());
    position.variant() == later.variant() && later.ply() <= position.ply() + moves && images(position).any(is_part)
}

/// The pieces and their mirror image. On a square board without gravity, also their rotations.
fn images(position: &Position) -> impl Iterator<Item = BySide<Cells>> {
    let variant = position.variant();
    let can_rotate = variant.gravity() == Gravity::Off && variant.width() == variant.height();
    let rotate = move |cells: Cells| -> Cells {
        cells.iter().map(|cell| Cell { row: cell.column, column: variant.width() - 1 - cell.row }).collect()
    };
    [*position, position.mirrored()].into_iter().flat_map(move |image| {
        let stones = BySide::from_fn(|side| image.stones(side));
        successors(Some(stones), move |stones| can_rotate.then(|| BySide(stones.0.map(rotate)))).take(4)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, History};

    fn position(board: Board, moves: &str) -> Position {
        *History::parse(board.variant(), moves).unwrap().position()
    }

    fn guard(board: Board, moves: &str, side: Side) -> GuardedPositions {
        GuardedPositions::new([(position(board, moves), side)])
    }

    #[test]
    fn advice_is_guarded_in_any_move_order_in_the_mirror_and_two_moves_ahead() {
        let guarded = guard(Board::Connect7x6, "1234", Side::Second);
        let forbids = |board, moves| guarded.forbids_advice(&position(board, moves));
        assert!(["1234", "3214", "7654", "12345", "765411"].into_iter().all(|moves| forbids(Board::Connect7x6, moves)));
        assert!(!["2143", "1235", "123", "1234567"].into_iter().any(|moves| forbids(Board::Connect7x6, moves)));
        assert!(!forbids(Board::Connect6x5, "1234"));
    }

    #[test]
    fn the_engine_avoids_only_the_position_in_which_the_player_is_to_move() {
        let forbids = |side, moves| {
            guard(Board::Connect7x6, "123", side).forbids_engine_move(&position(Board::Connect7x6, moves))
        };
        assert!(forbids(Side::Second, "123") && forbids(Side::Second, "567"));
        assert!(!forbids(Side::First, "123") && !forbids(Side::Second, "12344"));
    }

    #[test]
    fn a_square_board_is_guarded_from_all_eight_sides() {
        let guarded = guard(Board::TicTac3x3, "1259", Side::First);
        for moves in ["1259", "3657", "9851", "7453", "3257", "1459", "7853", "9651"] {
            assert!(guarded.forbids_engine_move(&position(Board::TicTac3x3, moves)), "{moves}");
        }
        assert!(!guarded.forbids_advice(&position(Board::TicTac3x3, "1258")));
    }

    #[test]
    fn the_first_three_moves_are_open_to_all() {
        let guarded = guard(Board::Connect7x6, "44", Side::First);
        assert!(!["44", "4444"].into_iter().any(|moves| guarded.forbids_advice(&position(Board::Connect7x6, moves))));
    }
}
