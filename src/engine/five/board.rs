//! A position that knows its threats. It keeps the lines of each side sorted by their number of stones.
//!
//! A *four* is a line that lacks one stone. A *fork* is a move that leaves two cells to win on.

use super::lines::{Geometry, Lines};
use crate::rules::{BySide, Cell, Cells, Position, Side};

/// The searches never play a winning move, so a board holds no finished line.
#[derive(Clone)]
pub struct Board<'g> {
    pub geometry: &'g Geometry,
    pub mover: Side,
    pub stones: BySide<Cells>,
    pub free: Cells,
    pub ply: u8,
    pub hash: u64,
    /// Any cell if no move has been played on this board.
    pub last_move: Cell,
    /// Entry `n` holds the lines with more than `n` stones of the side.
    more_than: BySide<[Lines; 4]>,
}

impl<'g> Board<'g> {
    pub fn new(geometry: &'g Geometry, position: &Position) -> Self {
        let mut board = Self {
            geometry,
            mover: position.side_to_move(),
            stones: BySide::default(),
            free: position.variant().cells(),
            ply: 0,
            hash: geometry.grid.empty_hash().plain,
            last_move: Cell { row: 0, column: 0 },
            more_than: BySide::default(),
        };
        for side in Side::BOTH {
            position.stones(side).iter().for_each(|cell| board.put(side, cell));
        }
        board
    }

    #[inline]
    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.play(cell);
        next
    }

    #[inline]
    pub fn play(&mut self, cell: Cell) {
        self.put(self.mover, cell);
        (self.mover, self.last_move) = (!self.mover, cell);
    }

    #[inline]
    fn put(&mut self, side: Side, cell: Cell) {
        self.stones[side] = self.stones[side] | Cells::only(cell);
        self.free = self.free - Cells::only(cell);
        self.ply += 1;
        self.hash ^= self.geometry.keys[side][cell];
        let through = self.geometry.through[cell];
        let [one, two, three, four] = self.more_than[side];
        self.more_than[side] = [one | through, two | one & through, three | two & through, four | three & through];
    }

    /// The lines that either side can still complete.
    pub fn open_lines(&self) -> Lines {
        self.geometry.all - (self.more_than[Side::First][0] & self.more_than[Side::Second][0])
    }

    /// The lines on which one more stone of `side` makes a four. It must have no four yet.
    #[inline]
    pub fn threes(&self, side: Side) -> Lines {
        self.more_than[side][2] - self.more_than[!side][0]
    }

    /// The cells on which `side` would win at once if it were to move.
    #[inline]
    pub fn wins(&self, side: Side) -> Cells {
        self.free_cells(self.more_than[side][3] - self.more_than[!side][0])
    }

    #[inline]
    pub fn free_cells(&self, lines: Lines) -> Cells {
        let mut cells = Cells::EMPTY;
        self.geometry.for_each(lines, |line| cells = cells | line);
        cells & self.free
    }

    /// The cells on which `side` could win after a stone on `cell`. It must have no four yet.
    #[inline]
    pub fn wins_after(&self, side: Side, cell: Cell) -> Cells {
        self.free_cells(self.threes(side) & self.geometry.through[cell]) - Cells::only(cell)
    }

    /// The moves that a search must try when neither side has a four.
    /// If the opponent threatens a fork, they are the moves that stop every fork or make a four.
    pub fn candidates(&self) -> Candidates {
        let mut blocks = self.free;
        let mut is_threatened = false;
        for cell in self.free_cells(self.threes(!self.mover)).iter() {
            let wins = self.wins_after(!self.mover, cell);
            if has_several(wins) {
                is_threatened = true;
                blocks = blocks & (Cells::only(cell) | if wins.len() == 2 { wins } else { Cells::EMPTY });
            }
        }
        if is_threatened {
            Candidates::Defences(blocks | self.free_cells(self.threes(self.mover)))
        } else {
            Candidates::Any
        }
    }

    pub fn moves(&self, candidates: Candidates) -> Cells {
        match candidates {
            Candidates::Defences(cells) => cells,
            Candidates::Any => self.free,
        }
    }

    /// Whether `cell` is on no open line. A stone there is never better than another.
    #[inline]
    pub fn is_dead(&self, cell: Cell) -> bool {
        (self.geometry.through[cell] & self.open_lines()).is_empty()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Candidates {
    Any,
    /// Every other move loses to a fork.
    Defences(Cells),
}

/// Faster than counting, on processors without an instruction for that.
pub fn has_several(cells: Cells) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) != 0
}
