//! The solver's own copy of the rules: a 7x6 position with both sides' threats.

use super::bits::{self, BOARD, BOTTOM, Bits, CELLS, HEIGHT};
use crate::rules::{Cell, Position};

/// The score for a four made with move number `ply`; 0 if the board is full before then.
#[inline(always)]
pub fn win_at(ply: i32) -> i32 {
    ((CELLS + 2 - ply) >> 1).max(0)
}

/// A position. The *mover* is to play and the *opponent* has just played.
/// A *threat* is an empty cell, playable or not, that would complete a four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub mover: Bits,
    pub opponent: Bits,
    pub mover_threats: Bits,
    pub opponent_threats: Bits,
}

/// Where a string of forced moves leads.
pub enum AfterForced {
    /// The game is over: the score for the side that was to move at the start.
    Over(i32),
    /// The mover cannot win at once, has nothing to block, and has a safe move.
    Quiet(Board),
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        let bit = |cell: Cell| 1 << (8 * usize::from(cell.column) + HEIGHT - 1 - usize::from(cell.row));
        let stones = |side| position.stones(side).iter().map(bit).sum();
        let mover = position.side_to_move();
        Self::new(stones(mover), stones(!mover))
    }
}

impl Board {
    pub fn new(mover: Bits, opponent: Bits) -> Self {
        let empty = BOARD ^ mover ^ opponent;
        Self {
            mover,
            opponent,
            mover_threats: bits::completions(mover) & empty,
            opponent_threats: bits::completions(opponent) & empty,
        }
    }

    #[inline(always)]
    pub fn filled(&self) -> Bits {
        self.mover | self.opponent
    }

    #[inline(always)]
    pub fn empty(&self) -> Bits {
        BOARD ^ self.filled()
    }

    #[inline(always)]
    pub fn ply(&self) -> i32 {
        bits::count(self.filled())
    }

    #[inline(always)]
    pub fn playable(&self) -> Bits {
        (self.filled() + BOTTOM) & BOARD
    }

    /// The moves that do not open a threat of the opponent's.
    #[inline(always)]
    pub fn safe_moves(&self) -> Bits {
        self.playable() & !(self.opponent_threats >> 1)
    }

    /// The threats that the mover has to block now.
    #[inline(always)]
    pub fn must_block(&self) -> Bits {
        self.playable() & self.opponent_threats
    }

    /// The score of a game that the last move has won or the next one will.
    pub fn decided(&self) -> Option<i32> {
        if bits::completions(self.opponent) & self.opponent != 0 {
            Some(-win_at(self.ply()))
        } else {
            self.wins_at_once().then(|| win_at(self.ply() + 1))
        }
    }

    pub fn wins_at_once(&self) -> bool {
        self.playable() & self.mover_threats != 0
    }

    /// Whether the game goes on and the mover has a choice to make: see [`AfterForced::Quiet`].
    pub fn is_quiet(&self) -> bool {
        self.decided().is_none() && self.must_block() == 0 && self.safe_moves() != 0
    }

    /// The position after a move that does not win.
    #[inline(always)]
    pub fn play(&self, cell: Bits) -> Self {
        let threats = bits::completions(self.mover | cell) & (self.empty() ^ cell);
        self.play_with_threats(cell, threats)
    }

    /// [`Self::play`] for a caller that knows the mover's threats after the move.
    #[inline(always)]
    pub fn play_with_threats(&self, cell: Bits, threats: Bits) -> Self {
        Self {
            mover: self.opponent,
            opponent: self.mover | cell,
            mover_threats: self.opponent_threats & !cell,
            opponent_threats: threats,
        }
    }

    /// Plays forced moves until there is a choice. The mover must have no win at once.
    #[inline(always)]
    pub fn play_forced_moves(mut self) -> AfterForced {
        let mut sign = 1;
        loop {
            let (must_block, safe) = (self.must_block(), self.safe_moves());
            if must_block == 0 && safe != 0 {
                return AfterForced::Quiet(self);
            }
            if must_block & safe == 0 || must_block != bits::lowest(must_block) {
                return AfterForced::Over(-sign * win_at(self.ply() + 2));
            }
            self = self.play(must_block);
            sign = -sign;
        }
    }

    /// 55 bits that only this position and its mirror image have: the mover's stones, and a
    /// mark on top of each column.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let key = self.mover + self.filled() + BOTTOM;
        key.min(bits::mirror(key))
    }
}
