//! What `examples/train_five` needs: a player with other weights, and the network's input for a position.

use super::accumulator::Accumulator;
use super::board::Board;
use super::effort::Effort;
use super::fours::win_by_fours;
use super::lines::Geometry;
use super::network::Network;
pub use super::network::{CLIP, HIDDEN, ONE, SUM_DIVISOR, UNITS, WIDTH, layout};
pub use super::pattern::{DIRECTIONS, Pattern};
pub use super::score::Score;
use super::searcher::Searcher;
pub use super::searcher::Verdict;
use crate::engine::Budget;
use crate::rules::{Cell, Position, Variant};

/// A free cell, as the network sees it.
#[derive(Clone, Copy)]
pub struct Input {
    pub cell: Cell,
    /// With the mover's shape first.
    pub patterns: [Pattern; DIRECTIONS],
    /// Whether the search would consider a move here.
    pub is_candidate: bool,
}

/// Plays on one board size.
pub struct Player {
    geometry: Geometry,
    searcher: Searcher,
}

impl Player {
    /// `None` if the search does not play `variant`, or if `weights` has the wrong length.
    pub fn new(variant: Variant, weights: &[u8]) -> Option<Self> {
        let searcher = Searcher::with(Network::from_bytes(weights).filter(|_| super::plays(variant))?);
        Some(Self { geometry: Geometry::new(variant), searcher })
    }

    pub fn think(&mut self, position: &Position, seed: u64, nodes: u64) -> Verdict {
        self.searcher.best_move(
            &Board::new(&self.geometry, position),
            &Effort::UNLIMITED,
            seed,
            &mut Budget::nodes(nodes),
        )
    }

    /// `None` where the search does not ask the network, because there is a four or a win by fours.
    pub fn inputs(&self, position: &Position) -> Option<Vec<Input>> {
        let (board, network) = (Board::new(&self.geometry, position), self.searcher.network());
        let has_four = !(board.wins(board.mover) | board.wins(!board.mover)).is_empty();
        if has_four || win_by_fours(&board, &mut 0).is_some() {
            return None;
        }
        let (accumulator, moves) = (Accumulator::new(network, &board), board.moves(board.candidates()));
        let input = |cell| Input {
            cell,
            patterns: accumulator.neighbours[cell].map(|neighbours| network.pattern(neighbours).seen_by(board.mover)),
            is_candidate: moves.contains(cell),
        };
        Some(board.free.iter().map(input).collect())
    }
}
