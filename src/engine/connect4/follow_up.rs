//! What the opponent can be sure of without a search, by answering each move right on top of it.
//!
//! That strategy shares out the empty cells in advance. Playable cells are all conceded to the
//! mover: those without a cell to pair with above come in an even number, and answer each other.
//!
//! - The second player gets the even rows (Allis's *claimeven*).
//! - The first player needs a threat on an odd row. He gets the odd rows in that column and the
//!   even rows elsewhere, and the mover has to play under the threat in the end.
//! - Without one he gets nothing, but can still block every upright four.
//!
//! If no four in the mover's share comes in time, the opponent does not lose.

use super::bits::{self, ACROSS, BOARD, BOTTOM, Bits, EVEN_ROWS, HEIGHT};
use super::board::Board;

/// The empty cells that fall to the opponent.
#[derive(Clone, Copy)]
pub struct FollowUp<'a> {
    board: &'a Board,
    claimed: Bits,
    /// Every cell if the opponent has a strategy, else none.
    applies: Bits,
}

impl<'a> FollowUp<'a> {
    /// `ply` is the board's, which a caller with several boards knows without counting.
    #[inline(always)]
    pub fn new(board: &'a Board, ply: i32) -> Self {
        let opponent_started = bits::all_if(ply & 1 == 1);
        let later = board.empty() & !board.playable();
        let odd_threats = board.opponent_threats & later & !EVEN_ROWS & opponent_started;
        let foot = bits::lowest(((odd_threats >> 2) | (odd_threats >> 4)) & BOTTOM);
        let odd_column = (foot << HEIGHT) - foot;
        let applies = !opponent_started | bits::all_if(foot != 0);
        Self { board, claimed: later & (EVEN_ROWS ^ odd_column) & applies, applies }
    }

    /// The opponent's threats among his cells, and the cells above, which play never reaches.
    #[inline(always)]
    fn closed(self) -> Bits {
        bits::and_above(self.board.opponent_threats & self.claimed)
    }

    /// The first cells of the mover's fours that the strategy fails to stop.
    #[inline(always)]
    pub fn unstopped(self) -> Bits {
        let opponent = self.board.opponent | self.claimed;
        let mover = self.board.mover | (BOARD & !opponent & !self.closed());
        let mut unstopped = bits::fours(mover, 1) & self.applies;
        for step in ACROSS {
            // A four is too late if the opponent has a parallel one beneath it.
            unstopped |= bits::fours(mover, step) & !bits::and_above(bits::fours(opponent, step));
        }
        unstopped
    }

    /// The least that the opponent scores, given that there are no [`Self::unstopped`].
    #[inline(always)]
    pub fn guaranteed_score(self) -> i32 {
        // The mover holds out until only the cell under each threat is left to play.
        let closed = self.closed();
        let by_threats = bits::count(closed | (closed >> 1)) / 2;
        // A four that is complete by row 6, 4 or 2 leaves 0, 2 or 4 cells above it unplayed.
        let wins_by_row = |row: usize| {
            let cells = self.board.opponent | (self.claimed & ((BOTTOM << row) - BOTTOM));
            let fours = ACROSS.iter().fold(0, |all, &step| all | bits::fours(cells, step));
            i32::from(fours != 0)
        };
        by_threats.max(wins_by_row(6) + wins_by_row(4) + wins_by_row(2))
    }
}
