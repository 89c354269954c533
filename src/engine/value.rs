//! What a position or a move is worth to the side that is to move.

use std::cmp::Ordering;

/// A win counts the winner's moves, from now up to and including the one that completes the line.
/// Values compare as a player would: a faster win and a slower loss are greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Value {
    LosesIn(u8),
    Draws,
    WinsIn(u8),
}

impl Value {
    /// The target that every win reaches, however slow it is.
    pub const ANY_WIN: Self = Self::WinsIn(u8::MAX);

    /// Win, draw or loss, whatever the distance: `Greater`, `Equal` or `Less`.
    pub fn result(self) -> Ordering {
        self.cmp(&Self::Draws)
    }

    /// The value of the move that led to a position of this value.
    pub const fn a_move_earlier(self) -> Self {
        match self {
            Self::LosesIn(moves) => Self::WinsIn(moves + 1),
            Self::Draws => Self::Draws,
            Self::WinsIn(moves) => Self::LosesIn(moves),
        }
    }

    /// A move is worth less than this value if the next position is worth at least the result to the opponent.
    pub(super) const fn refutation(self) -> Self {
        match self {
            Self::LosesIn(moves) => Self::WinsIn(moves.saturating_sub(1)),
            Self::Draws => Self::ANY_WIN,
            Self::WinsIn(moves) => Self::LosesIn(moves),
        }
    }

    fn rank(self) -> i16 {
        const BEYOND_ANY_GAME: i16 = 256;
        match self {
            Self::LosesIn(moves) => i16::from(moves) - BEYOND_ANY_GAME,
            Self::Draws => 0,
            Self::WinsIn(moves) => BEYOND_ANY_GAME - i16::from(moves),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Whether the search finished. The weaker of two is their `min`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Certainty {
    /// A win or a loss is forced, but may come sooner than stated. A draw means only that neither was found.
    Estimate,
    Exact,
}
