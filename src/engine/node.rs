//! A position as the general searches hold it: with a count of the stones on every line.

use std::cmp::Reverse;

use super::grid::{Grid, Hash, MAX_LINES};
use crate::rules::{BySide, Cell, Cells, Position, Side};

/// What a line is worth to a side that has it to itself, by the number of its stones there.
const WORTH: [i16; 8] = [1, 3, 9, 27, 81, 243, 243, 243];
/// With gravity: a cell that would win, on a row that the order of the last moves hands to its owner.
const WORTH_OF_OWED_THREAT: i16 = 60;

/// The stones on one line, four bits for each side.
#[derive(Clone, Copy, Default)]
struct Tally(u8);

impl Tally {
    fn add(&mut self, side: Side) {
        self.0 += 1 << (4 * side as u8);
    }

    /// The stones of `side`, unless its opponent has spoilt the line.
    fn open_for(self, side: Side) -> Option<u8> {
        let both = self.0.rotate_right(4 * side as u32);
        (both < 16).then_some(both)
    }

    fn worth(self, side: Side) -> i16 {
        self.open_for(side).map_or(0, |stones| WORTH[usize::from(stones % 8)])
    }

    /// How far one more stone shifts the balance: it triples its own line or spoils the opponent's.
    fn gain(self, side: Side) -> i16 {
        2 * self.worth(side) + self.worth(!side)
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
    /// The worth of the mover's lines less that of the opponent's.
    balance: i16,
    tallies: [Tally; MAX_LINES],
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
            tallies: [Tally::default(); MAX_LINES],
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
        let lines = self.grid.lines.iter().zip(&self.tallies);
        lines.filter_map(move |(&line, tally)| Some((line, length - tally.open_for(side)?)))
    }

    /// How good the position looks for the mover, without any search.
    pub fn appraise(&self) -> i16 {
        if !self.grid.has_gravity() {
            return self.balance;
        }
        let owed = |side| {
            let (waiting, first) = (self.threats[side] - self.playable, self.grid.owed_to_first);
            let cells = if side == Side::First { waiting & first } else { waiting - first };
            cells.iter().map(|_| WORTH_OF_OWED_THREAT).sum::<i16>()
        };
        self.balance + owed(self.mover) - owed(!self.mover)
    }

    /// The moves in the order in which a search should try them.
    pub fn ranked(&self, moves: Cells) -> Vec<Cell> {
        let mut ranked = Vec::with_capacity(moves.len());
        ranked.extend(moves.iter().map(|cell| (Reverse(self.gain(cell)), cell)));
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, cell)| cell).collect()
    }

    fn gain(&self, cell: Cell) -> i16 {
        self.grid.lines_through(cell).iter().map(|&line| self.tallies[line].gain(self.mover)).sum()
    }

    /// Adds a stone on a cell that is no longer among the free ones, and says what its side gains.
    fn put(&mut self, side: Side, cell: Cell) -> i16 {
        self.stones[side] = self.stones[side] | Cells::only(cell);
        self.hash = self.grid.hash_with(self.hash, side, cell);
        let mut gain = 0;
        for &line in self.grid.lines_through(cell) {
            let tally = &mut self.tallies[line];
            gain += tally.gain(side);
            tally.add(side);
            if tally.open_for(side) == Some(self.grid.variant.line() - 1) {
                self.threats[side] = self.threats[side] | self.grid.lines[line];
            }
        }
        self.threats = BySide(self.threats.0.map(|cells| cells & self.free));
        gain
    }
}
