//! A position as the solver stores it: the stones and the threats of both sides, as bitboards.

use super::bits::Bits;
use super::size::Size;
use crate::rules::{Cell, Cells, Position};

/// The *mover* is the side to move. A *threat* is an empty cell, playable or not, that would complete a four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board<S: Size> {
    pub mover: S::Bits,
    pub opponent: S::Bits,
    pub mover_threats: S::Bits,
    pub opponent_threats: S::Bits,
}

/// The result of playing all forced moves.
pub enum AfterForced<S: Size> {
    /// The game is over: the score for the side that was to move at the start.
    Over(i32),
    /// A *quiet* position: the mover cannot win at once, has nothing to block, and has a safe move.
    Quiet(Board<S>),
}

impl<S: Size> From<&Position> for Board<S> {
    fn from(position: &Position) -> Self {
        let mover = position.side_to_move();
        Self::new(Self::bits_of(position.stones(mover)), Self::bits_of(position.stones(!mover)))
    }
}

impl<S: Size> Board<S> {
    pub fn bits_of(cells: Cells) -> S::Bits {
        // Going through every cell needs no branch, so it is faster than going through the set.
        let mut bits = S::Bits::EMPTY;
        for column in 0..S::WIDTH {
            for row in 0..S::HEIGHT {
                let is_set = cells.contains(Cell { row: row as u8, column: column as u8 });
                bits |= S::Bits::truncate(is_set.into()) << (8 * column + S::HEIGHT - 1 - row);
            }
        }
        bits
    }

    pub fn new(mover: S::Bits, opponent: S::Bits) -> Self {
        let empty = S::BOARD ^ mover ^ opponent;
        Self {
            mover,
            opponent,
            mover_threats: mover.completions() & empty,
            opponent_threats: opponent.completions() & empty,
        }
    }

    #[inline(always)]
    pub fn filled(&self) -> S::Bits {
        self.mover | self.opponent
    }

    #[inline(always)]
    pub fn empty(&self) -> S::Bits {
        S::BOARD ^ self.filled()
    }

    #[inline(always)]
    pub fn ply(&self) -> i32 {
        self.filled().count()
    }

    #[inline(always)]
    pub fn playable(&self) -> S::Bits {
        (self.filled() + S::BOTTOM_ROW) & S::BOARD
    }

    /// The moves that are not directly under a threat of the opponent.
    #[inline(always)]
    pub fn safe_moves(&self) -> S::Bits {
        self.playable() & !(self.opponent_threats >> 1)
    }

    /// The threats that the mover has to block now.
    #[inline(always)]
    pub fn must_block(&self) -> S::Bits {
        self.playable() & self.opponent_threats
    }

    /// The score of a game that the last move has won or the next one will.
    pub fn decided(&self) -> Option<i32> {
        if (self.opponent.completions() & self.opponent).any() {
            Some(-S::win_at(self.ply()))
        } else {
            self.wins_at_once().then(|| S::win_at(self.ply() + 1))
        }
    }

    pub fn wins_at_once(&self) -> bool {
        (self.playable() & self.mover_threats).any()
    }

    /// Whether the game goes on and the mover has a choice to make: see [`AfterForced::Quiet`].
    pub fn is_quiet(&self) -> bool {
        self.decided().is_none() && self.must_block().is_empty() && self.safe_moves().any()
    }

    /// The position after a move that does not win.
    #[inline(always)]
    pub fn play(&self, cell: S::Bits) -> Self {
        let threats = (self.mover | cell).completions() & (self.empty() ^ cell);
        self.play_with_threats(cell, threats)
    }

    /// [`Self::play`] for a caller that knows the mover's threats after the move.
    #[inline(always)]
    pub fn play_with_threats(&self, cell: S::Bits, threats: S::Bits) -> Self {
        Self {
            mover: self.opponent,
            opponent: self.mover | cell,
            mover_threats: self.opponent_threats & !cell,
            opponent_threats: threats,
        }
    }

    /// Plays forced moves until there is a choice. The mover must have no win at once.
    #[inline(always)]
    pub fn play_forced_moves(mut self) -> AfterForced<S> {
        let mut sign = 1;
        loop {
            let (must_block, safe) = (self.must_block(), self.safe_moves());
            if must_block.is_empty() && safe.any() {
                return AfterForced::Quiet(self);
            }
            if (must_block & safe).is_empty() || must_block.has_several() {
                return AfterForced::Over(-sign * S::win_at(self.ply() + 2));
            }
            self = self.play(must_block);
            sign = -sign;
        }
    }

    /// The position with left and right exchanged.
    #[inline(always)]
    pub fn mirrored(&self) -> Self {
        Self {
            mover: self.mover.mirror(S::WIDTH),
            opponent: self.opponent.mirror(S::WIDTH),
            mover_threats: self.mover_threats.mirror(S::WIDTH),
            opponent_threats: self.opponent_threats.mirror(S::WIDTH),
        }
    }

    /// A number that only this position has: the mover's stones, plus one bit directly above the stones of each column.
    #[inline(always)]
    pub fn unmirrored_key(&self) -> S::Bits {
        self.mover + self.filled() + S::BOTTOM_ROW
    }

    /// A number that only this position and its mirror image have.
    #[inline(always)]
    pub fn key(&self) -> S::Bits {
        let key = self.unmirrored_key();
        key.min(key.mirror(S::WIDTH))
    }
}
