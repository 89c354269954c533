//! A position for the prover and the lookahead. It counts the stones on every line.

use std::cmp::Reverse;

use super::grid::{Grid, Hash, MAX_LINES};
use crate::rules::{BySide, Cell, Cells, Position, Side};

/// The value of a line that holds stones of only one side, by the number of those stones.
const LINE_VALUE: [i16; 8] = [1, 3, 9, 27, 81, 243, 243, 243];
/// With gravity: the value of a threat on a row that favours its owner. See [`Grid::first_player_rows`].
const GOOD_THREAT_VALUE: i16 = 60;

/// The stones on one line, four bits for each side.
#[derive(Clone, Copy, Default)]
struct LineCount(u8);

impl LineCount {
    fn add(&mut self, side: Side) {
        self.0 += 1 << (4 * side as u8);
    }

    /// The stones of `side`, or `None` if the opponent has a stone on the line.
    fn open_for(self, side: Side) -> Option<u8> {
        let both = self.0.rotate_right(4 * side as u32);
        (both < 16).then_some(both)
    }

    fn value(self, side: Side) -> i16 {
        self.open_for(side).map_or(0, |stones| LINE_VALUE[usize::from(stones % 8)])
    }

    /// What one more stone gains: it triples the value of an own line, or blocks a line of the opponent.
    fn gain(self, side: Side) -> i16 {
        2 * self.value(side) + self.value(!side)
    }
}

/// The searches never play a winning move, so a node holds no finished line.
#[derive(Clone)]
pub struct Node<'g> {
    pub grid: &'g Grid,
    pub mover: Side,
    pub stones: BySide<Cells>,
    pub free: Cells,
    pub playable: Cells,
    /// The free cells that would complete a line, playable or not.
    pub threats: BySide<Cells>,
    pub hash: Hash,
    /// The value of the mover's lines minus the value of the opponent's lines.
    balance: i16,
    counts: [LineCount; MAX_LINES],
}

impl<'g> Node<'g> {
    pub fn new(grid: &'g Grid, position: &Position) -> Self {
        let mut node = Self {
            grid,
            mover: position.side_to_move(),
            stones: BySide::default(),
            free: position.free(),
            playable: position.legal_moves(),
            threats: BySide::default(),
            hash: grid.empty_hash(),
            balance: 0,
            counts: [LineCount::default(); MAX_LINES],
        };
        for side in Side::BOTH {
            for cell in position.stones(side).iter() {
                let gain = node.put(side, cell);
                node.balance += if side == node.mover { gain } else { -gain };
            }
        }
        node
    }

    pub fn play(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.mover = !self.mover;
        next.free = self.free - Cells::only(cell);
        next.playable = (self.playable | Cells::only(Cell { row: cell.row.wrapping_sub(1), ..cell })) & next.free;
        next.balance = -self.balance - next.put(self.mover, cell);
        next
    }

    pub fn hash_after(&self, cell: Cell) -> Hash {
        self.grid.hash_with(self.hash, self.mover, cell)
    }

    /// Each line that `side` can still complete, with the number of stones that it lacks.
    pub fn open_lines(&self, side: Side) -> impl Iterator<Item = (Cells, u8)> {
        let length = self.grid.variant.line();
        let lines = self.grid.lines.iter().zip(&self.counts);
        lines.filter_map(move |(&line, count)| Some((line, length - count.open_for(side)?)))
    }

    /// The static evaluation, for the mover.
    pub fn evaluate(&self) -> i16 {
        if !self.grid.has_gravity() {
            return self.balance;
        }
        let threat_value = |side| {
            let (later, first) = (self.threats[side] - self.playable, self.grid.first_player_rows);
            let cells = if side == Side::First { later & first } else { later - first };
            cells.iter().map(|_| GOOD_THREAT_VALUE).sum::<i16>()
        };
        self.balance + threat_value(self.mover) - threat_value(!self.mover)
    }

    /// The moves in the order in which a search should try them.
    pub fn ranked(&self, moves: Cells) -> Vec<Cell> {
        let mut ranked = Vec::with_capacity(moves.len());
        ranked.extend(moves.iter().map(|cell| (Reverse(self.gain(cell)), cell)));
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, cell)| cell).collect()
    }

    fn gain(&self, cell: Cell) -> i16 {
        self.grid.lines_through(cell).iter().map(|&line| self.counts[line].gain(self.mover)).sum()
    }

    /// Adds a stone and returns what its side gains. The caller must first remove the cell from `free`.
    fn put(&mut self, side: Side, cell: Cell) -> i16 {
        self.stones[side] = self.stones[side] | Cells::only(cell);
        self.hash = self.grid.hash_with(self.hash, side, cell);
        let mut gain = 0;
        for &line in self.grid.lines_through(cell) {
            let count = &mut self.counts[line];
            gain += count.gain(side);
            count.add(side);
            if count.open_for(side) == Some(self.grid.variant.line() - 1) {
                self.threats[side] = self.threats[side] | self.grid.lines[line];
            }
        }
        self.threats = BySide(self.threats.0.map(|cells| cells & self.free));
        gain
    }
}
