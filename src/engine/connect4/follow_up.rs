//! A bound on the score without a search: the opponent answers every move in the same column (*follow-up*).
//!
//! This strategy divides the empty cells in advance. The mover gets all playable cells. Some of them
//! have no cell to pair with above, but their number is even, so the opponent answers one with another.
//!
//! - With an even number of empty cells, the opponent gets the top row and every second row below it.
//!   This is Allis's *claimeven*: on 7x6 it gives the second player the even rows.
//!   With threats on the other rows in two columns, the rows are exchanged in both, as in the next case.
//! - With an odd number, the opponent needs a threat on one of the other rows (Allis's *odd threat*).
//!   In that column the rows are exchanged, and in the end the mover has to play under the threat.
//! - Without such a threat the opponent gets no cells, but can still block every vertical four.
//!
//! If the mover cannot complete a four in time with the remaining cells, the opponent does not lose.

use super::bits::{ACROSS, Bits};
use super::board::Board;
use super::size::Size;

#[derive(Clone, Copy)]
pub struct FollowUp<'a, S: Size> {
    board: &'a Board<S>,
    /// The empty cells that the opponent gets.
    claimed: S::Bits,
    /// Every cell if one of the first two cases applies, else none.
    applies: S::Bits,
}

impl<'a, S: Size> FollowUp<'a, S> {
    /// `ply` is that of the board. The caller knows it without counting the stones.
    #[inline(always)]
    pub fn new(board: &'a Board<S>, ply: i32) -> Self {
        let needs_threat = S::Bits::all_if((S::CELLS - ply) & 1 == 1);
        let later = board.empty() & !board.playable();
        let odd_threats = board.opponent_threats & later & !S::UPPER_ROWS;
        // The sum carries into the unused bit above each column that has such a threat.
        let marks = (odd_threats + S::BOARD) & (S::BOTTOM_ROW << S::HEIGHT);
        let first = marks.lowest();
        let second = (marks ^ first).lowest() & !needs_threat;
        let chosen = (first & (needs_threat | S::Bits::all_if(second.any()))) | second;
        let exchanged = chosen - (chosen >> S::HEIGHT);
        let applies = !needs_threat | S::Bits::all_if(marks.any());
        Self { board, claimed: later & (S::UPPER_ROWS ^ exchanged) & applies, applies }
    }

    /// The opponent's threats among the claimed cells, and the cells above them. The mover never gets these.
    #[inline(always)]
    fn closed(self) -> S::Bits {
        S::and_above(self.board.opponent_threats & self.claimed)
    }

    /// The first cells of the mover's fours that the strategy does not stop.
    #[inline(always)]
    pub fn unstopped(self) -> S::Bits {
        let opponent = self.board.opponent | self.claimed;
        let mover = self.board.mover | (S::BOARD & !opponent & !self.closed());
        let mut unstopped = mover.fours(1) & self.applies;
        for step in ACROSS {
            // A four comes too late if the opponent has a parallel one below it.
            unstopped |= mover.fours(step) & !S::and_above(opponent.fours(step));
        }
        unstopped
    }

    /// A lower bound on the opponent's score. It is valid only if [`Self::unstopped`] is empty.
    #[inline(always)]
    pub fn guaranteed_score(self) -> i32 {
        // The mover loses at the latest when only the cell under each threat is left to play.
        let closed = self.closed();
        let mut score = (closed | (closed >> 1)).count() / 2;
        // The mover has to stop earlier if the opponent gets another four: by two moves if the four
        // needs the last two cells that are open in a column, by four if it needs only the two below, and so on.
        let mut open = S::BOARD ^ closed;
        for _ in 0..S::HEIGHT / 2 {
            let cells = self.board.opponent | (self.claimed & open);
            score += i32::from(ACROSS.iter().fold(S::Bits::EMPTY, |all, &step| all | cells.fours(step)).any());
            open = open & (open >> 1) & (open >> 2);
        }
        score
    }
}
