//! The network's input for one position. A new stone changes only the cells that share a line with it.

use super::board::Board;
use super::lines::ByCell;
use super::network::{Network, Units};
use super::pattern::{DIRECTIONS, Neighbours};
use crate::rules::{Cells, Side};

#[derive(Clone)]
pub struct Accumulator {
    /// Up to date only for free cells.
    pub neighbours: ByCell<[Neighbours; DIRECTIONS]>,
    /// The sums of the units of all free cells.
    pub sums: Units,
    free: Cells,
}

impl Accumulator {
    pub fn new(network: &Network, board: &Board) -> Self {
        let free = board.geometry.grid.variant.cells();
        let mut empty = Self { neighbours: board.geometry.edges, sums: Units::ZERO, free };
        for cell in free.iter() {
            exchange(&mut empty.sums, &Units::ZERO, &network.units(empty.neighbours[cell]));
        }
        empty.catch_up(network, board);
        empty
    }

    /// Adds the stones that were played since the last update. The search calls this only where it needs the network.
    pub fn catch_up(&mut self, network: &Network, board: &Board) {
        let mut sums = self.sums;
        for stone in (self.free - board.free).iter() {
            let side = if board.stones[Side::First].contains(stone) { Side::First } else { Side::Second };
            exchange(&mut sums, &network.units(self.neighbours[stone]), &Units::ZERO);
            for cell in (board.geometry.star[stone] & board.free).iter() {
                let before = self.neighbours[cell];
                let after = Neighbours::with(before, cell, stone, side);
                self.neighbours[cell] = after;
                exchange(&mut sums, &network.units(before), &network.units(after));
            }
        }
        (self.sums, self.free) = (sums, board.free);
    }
}

#[inline]
fn exchange(sums: &mut Units, old: &Units, new: &Units) {
    for ((sum, old), new) in sums.0.iter_mut().zip(&old.0).zip(&new.0) {
        *sum = sum.wrapping_add(*new).wrapping_sub(*old);
    }
}
