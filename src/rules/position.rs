//! A position: which moves are legal, what they lead to, and who has won.

use super::{Aim, BySide, Cell, Cells, Gravity, Side, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Side),
    Draw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("that is not a move")]
    Unreadable,
    #[error("that is off the board")]
    OffBoard,
    #[error("that column is full")]
    ColumnFull,
    #[error("that cell is taken")]
    CellTaken,
    #[error("the game is already over")]
    GameOver,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    stones: BySide<Cells>,
}

impl Position {
    pub fn empty(variant: Variant) -> Self {
        Self { variant, stones: BySide::default() }
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    pub fn stones(&self, side: Side) -> Cells {
        self.stones[side]
    }

    pub fn at(&self, cell: Cell) -> Option<Side> {
        self.stones.find(|stones| stones.contains(cell))
    }

    /// How many moves have been played.
    pub fn ply(&self) -> usize {
        self.taken().len()
    }

    pub fn side_to_move(&self) -> Side {
        Side::at_ply(self.ply())
    }

    pub fn free(&self) -> Cells {
        self.variant.cells() - self.taken()
    }

    /// The cells where the next piece can land. Empty when the game is over.
    pub fn legal_moves(&self) -> Cells {
        let free = self.free();
        match self.variant.gravity() {
            _ if self.outcome().is_some() => Cells::EMPTY,
            Gravity::On => free - free.above(),
            Gravity::Off => free,
        }
    }

    /// Checks that a player's move is legal, and returns the cell where the piece lands.
    pub fn resolve(&self, aim: Aim) -> Result<Cell, IllegalMove> {
        let legal = self.legal_moves();
        if legal.is_empty() {
            return Err(IllegalMove::GameOver);
        }
        match (self.variant.gravity(), aim) {
            (Gravity::On, Aim::Column(column) | Aim::Cell(Cell { column, .. })) if column < self.variant.width() => {
                legal.iter().find(|cell| cell.column == column).ok_or(IllegalMove::ColumnFull)
            }
            (Gravity::Off, Aim::Cell(cell)) if legal.contains(cell) => Ok(cell),
            (Gravity::Off, Aim::Cell(cell)) if self.at(cell).is_some() => Err(IllegalMove::CellTaken),
            (Gravity::Off, Aim::Column(_)) => Err(IllegalMove::Unreadable),
            _ => Err(IllegalMove::OffBoard),
        }
    }

    /// The position after `cell`, which must be one of [`Self::legal_moves`].
    pub fn play_unchecked(mut self, cell: Cell) -> Self {
        let side = self.side_to_move();
        self.stones[side] = self.stones[side] | Cells::only(cell);
        self
    }

    /// A win or a full board. A blocked board is not an outcome: see [`Self::is_blocked`].
    pub fn outcome(&self) -> Option<Outcome> {
        if self.winning_cells().is_empty() {
            self.free().is_empty().then_some(Outcome::Draw)
        } else {
            Some(Outcome::Win(!self.side_to_move()))
        }
    }

    /// Every cell of every line that the last move completed.
    pub fn winning_cells(&self) -> Cells {
        self.stones[!self.side_to_move()].in_runs_of(self.variant.line())
    }

    /// Whether every line holds pieces of both sides, so that nobody can win.
    pub fn is_blocked(&self) -> bool {
        let free = self.free();
        self.stones.0.iter().all(|&own| (own | free).in_runs_of(self.variant.line()).is_empty())
    }

    /// Whether `side` could still win, if the other side played to help.
    pub fn can_be_won_by(&self, side: Side) -> bool {
        // Near the end, the order of the moves matters too.
        const SEARCHED_FREE_CELLS: usize = 8;
        if let Some(outcome) = self.outcome() {
            return outcome == Outcome::Win(side);
        }
        let free = self.free();
        let moves_left = if self.side_to_move() == side { free.len().div_ceil(2) } else { free.len() / 2 };
        let is_in_reach = |line: Cells| (line & self.stones[!side]).is_empty() && (line & free).len() <= moves_left;
        self.variant.lines().any(is_in_reach)
            && (free.len() > SEARCHED_FREE_CELLS
                || self.legal_moves().iter().any(|cell| self.play_unchecked(cell).can_be_won_by(side)))
    }

    /// The position with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let mirror = |cell: Cell| Cell { column: self.variant.width() - 1 - cell.column, ..cell };
        Self { stones: BySide::from_fn(|side| self.stones[side].iter().map(mirror).collect()), ..*self }
    }

    fn taken(&self) -> Cells {
        self.stones[Side::First] | self.stones[Side::Second]
    }
}
