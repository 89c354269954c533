//! The node limits of the exact searches, on the boards where they may not finish.

use strum::VariantArray;

use crate::rules::{Board, Position};

/// Whether every move of the top level is proved best on this board.
pub fn plays_perfectly(board: Board) -> bool {
    match board {
        Board::Connect7x6 | Board::Connect6x5 | Board::TicTac3x3 | Board::TicTac4x4 | Board::TicTac5x5 => true,
        Board::Connect8x7 | Board::Connect9x7 | Board::TicTac7x7 | Board::TicTac9x9 => false,
    }
}

/// The limits for one position, in nodes. They are low or 0 where a search is unlikely to finish.
/// In Connect Four, `proof` and `monte_carlo` together take about 0.8 s, and `review` just under 5 s.
#[derive(Clone, Copy)]
pub struct Limits {
    /// For the proof of the top level's move.
    pub proof: u64,
    /// For the values of all moves in a review.
    pub review: u64,
    /// For the Monte Carlo search that guesses a Connect Four move when a short proof does not finish.
    pub monte_carlo: u64,
}

impl Limits {
    pub fn of(position: &Position) -> Self {
        let board = Board::VARIANTS.iter().copied().find(|board| board.variant() == position.variant());
        let (proof, review, monte_carlo) = match (board, position.ply()) {
            (Some(board), _) if plays_perfectly(board) => (u64::MAX, u64::MAX, 0),
            (Some(Board::Connect8x7), 0..6) | (Some(Board::Connect9x7), 0..12) => (50_000, 0, 1_400_000),
            (Some(Board::Connect8x7), 6..12) => (2_200_000, 0, 400_000),
            (Some(Board::Connect8x7), _) => (2_500_000, 16_000_000, 150_000),
            (Some(Board::Connect9x7), 12..20) => (950_000, 0, 350_000),
            (Some(Board::Connect9x7), _) => (1_050_000, 7_000_000, 150_000),
            _ if position.free().len() <= 36 => (300_000, 300_000, 0),
            _ => (0, 0, 0),
        };
        Self { proof, review, monte_carlo }
    }
}
