//! What can be read off a position without searching: wins, forced replies, forks and hopeless attacks.

use std::ops::BitOr;

use super::node::Node;
use crate::rules::{Cell, Cells, Side};

impl Node<'_> {
    /// The cells on which `side` would win at once if it were to move.
    pub fn wins(&self, side: Side) -> Cells {
        self.threats[side] & self.playable
    }

    /// The moves after which the opponent cannot win at once.
    pub fn safe_moves(&self) -> Cells {
        let to_block = self.wins(!self.mover);
        let moves = match to_block.iter().take(2).count() {
            0 => self.playable,
            1 => to_block,
            _ => Cells::EMPTY,
        };
        let below = |cell: Cell| Cell { row: cell.row + 1, ..cell };
        moves - (self.threats[!self.mover] - self.playable).iter().map(below).collect()
    }

    /// The free cells of the lines that `side` could complete with at most `stones` more.
    pub fn within(&self, side: Side, stones: u8) -> Cells {
        let near = self.open_lines(side).filter(|&(_, lacking)| lacking <= stones);
        near.map(|(line, _)| line).fold(Cells::EMPTY, BitOr::bitor) & self.free
    }

    /// If `side` can make two threats with one stone: the cells that stop every such fork.
    /// Forks are left to the search where there is gravity.
    pub fn fork_stoppers(&self, side: Side) -> Option<Cells> {
        if self.grid.has_gravity() {
            return None;
        }
        let gaps: Vec<Cells> =
            self.open_lines(side).filter(|&(_, lacking)| lacking == 2).map(|(line, _)| line & self.free).collect();
        let stoppers = |cell: Cell| {
            let touched = gaps.iter().copied().filter(|gap| gap.contains(cell)).fold(Cells::EMPTY, BitOr::bitor);
            match touched.len() - 1 {
                0 | 1 => None,
                2 => Some(touched),
                _ => Some(Cells::only(cell)),
            }
        };
        let candidates = gaps.iter().copied().fold(Cells::EMPTY, BitOr::bitor);
        candidates.iter().filter_map(stoppers).reduce(|all, these| all & these)
    }

    /// If the opponent threatens to win or to fork: the only moves that may hold, a threat of one's own among them.
    pub fn parries(&self) -> Option<Cells> {
        if self.wins(!self.mover).is_empty() {
            self.fork_stoppers(!self.mover).map(|stoppers| stoppers | self.within(self.mover, 2))
        } else {
            Some(self.safe_moves())
        }
    }

    /// Whether the mover, with gravity and `moves` more stones, gets no line against an opponent who only follows:
    /// on top of each stone, or from one column with an odd number of free cells to another.
    pub fn is_shadowed(&self, moves: u8) -> bool {
        let mut reachable = self.free;
        if self.free.len().is_multiple_of(2) {
            reachable = reachable & (self.grid.lower_of_pairs | self.playable);
        }
        self.open_lines(self.mover)
            .all(|(line, lacking)| lacking > moves || !((line & self.free) - reachable).is_empty())
    }

    /// Whether the mover, without gravity, can spoil every line that the opponent could complete in `moves`.
    /// By Erdős and Selfridge it can if those lines, each halved for every stone it lacks, add up to less than one.
    pub fn can_spoil_all(&self, moves: u8) -> bool {
        const ONE: u32 = 1 << 16;
        let in_reach = self.open_lines(!self.mover).filter(|&(_, lacking)| lacking <= moves);
        in_reach.map(|(_, lacking)| ONE >> lacking).sum::<u32>() < ONE
    }
}
