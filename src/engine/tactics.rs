//! Tactics that need no search: immediate wins, forced replies, forks and attacks that cannot succeed.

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
        let near = self.open_lines(side).filter(|&(_, missing)| missing <= stones);
        near.map(|(line, _)| line).fold(Cells::EMPTY, BitOr::bitor) & self.free
    }

    /// If `side` can make two threats with one stone: the cells that stop every such fork.
    /// Forks are left to the search where there is gravity.
    pub fn fork_blocks(&self, side: Side) -> Option<Cells> {
        if self.grid.has_gravity() {
            return None;
        }
        let gaps: Vec<Cells> =
            self.open_lines(side).filter(|&(_, missing)| missing == 2).map(|(line, _)| line & self.free).collect();
        let blocks = |cell: Cell| {
            let touched = gaps.iter().copied().filter(|gap| gap.contains(cell)).fold(Cells::EMPTY, BitOr::bitor);
            match touched.len() - 1 {
                0 | 1 => None,
                2 => Some(touched),
                _ => Some(Cells::only(cell)),
            }
        };
        let candidates = gaps.iter().copied().fold(Cells::EMPTY, BitOr::bitor);
        candidates.iter().filter_map(blocks).reduce(|all, these| all & these)
    }

    /// If the opponent threatens to win or to fork: the moves that block it or make a counter-threat.
    pub fn defences(&self) -> Option<Cells> {
        if self.wins(!self.mover).is_empty() {
            self.fork_blocks(!self.mover).map(|blocks| blocks | self.within(self.mover, 2))
        } else {
            Some(self.safe_moves())
        }
    }

    /// Whether the mover, without gravity, can block every line that the opponent could complete in `moves`.
    /// The Erdős-Selfridge theorem says that it can if the sum of 2^-(missing stones) over those lines is below 1.
    pub fn can_block_all_lines(&self, moves: u8) -> bool {
        const ONE: u32 = 1 << 16;
        let in_reach = self.open_lines(!self.mover).filter(|&(_, missing)| missing <= moves);
        in_reach.map(|(_, missing)| ONE >> missing).sum::<u32>() < ONE
    }
}
