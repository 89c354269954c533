//! Balanced openings: a few moves that are on the board before the players make their own.
//!
//! `examples/build_openings.rs` makes the list, and `docs/engine.md` says what is known about each board's.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::rules::{Board, Cell, History, Position};

/// A line holds a board's size and an opening. Both sides have made the same number of moves in it.
const LIST: &str = include_str!("openings.txt");

/// A lot that picks one opening of any board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening(u32);

impl Opening {
    /// `lot` is a random number.
    pub const fn drawn(lot: u32) -> Self {
        Self(lot)
    }

    /// The list is in random order, so this is as good as a new lot, and repeats nothing within a series.
    pub const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }

    pub fn moves(self, board: Board) -> History {
        let moves = listed(board).nth(self.0 as usize % listed(board).count());
        moves.and_then(|moves| History::parse(board.variant(), moves).ok()).expect("the list holds only legal moves")
    }
}

fn listed(board: Board) -> impl Iterator<Item = &'static str> {
    LIST.lines().filter_map(move |line| line.strip_prefix(board.size()))
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
pub(super) const fn is_zero(opening_moves: &usize) -> bool {
    *opening_moves == 0
}

impl Game {
    /// The position that the players were given, unless that was the empty board.
    pub fn opening_position(&self) -> Option<Position> {
        (self.opening_moves > 0).then(|| *self.history.until(self.opening_moves).position())
    }

    /// The moves after the opening.
    pub fn own_moves(&self) -> &[Cell] {
        self.history.moves().get(self.opening_moves..).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;
    use crate::engine::{Budget, Engine, Value, plays_perfectly};
    use crate::game::Ending;
    use crate::rules::Side;

    fn positions(board: Board) -> impl Iterator<Item = Position> {
        (0..).map(move |lot| *Opening(lot).moves(board).position()).take(listed(board).count())
    }

    #[test]
    fn every_board_has_different_openings_with_the_first_side_to_move() {
        for &board in Board::VARIANTS {
            let different: HashSet<Position> = positions(board).collect();
            assert!(different.len() == listed(board).count() && different.len() >= 12, "{board:?}");
            for position in different {
                assert!(position.ply() > 0 && position.side_to_move() == Side::First);
                assert_eq!(Ending::on_board(&position), None);
            }
        }
    }

    #[test]
    fn every_opening_is_a_proved_draw_where_the_engine_plays_perfectly() {
        let mut engine = Engine::new();
        for board in Board::VARIANTS.iter().copied().filter(|&board| plays_perfectly(board)) {
            for (position, moves) in positions(board).zip(listed(board)) {
                assert_eq!(engine.value(&position, &mut Budget::unlimited()), Ok(Value::Draws), "{board:?}{moves}");
            }
        }
    }
}
