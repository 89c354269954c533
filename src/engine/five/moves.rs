//! The order in which a node tries its moves.

use super::lines::MAX_SIZE;
use crate::rules::{Cell, Cells};

/// The moves from the most likely to the least. Most nodes need only a few, so they are not sorted.
pub struct Moves {
    /// The policy of each move above its row and column, so that the largest number is the next move.
    keys: [i32; (MAX_SIZE * MAX_SIZE) as usize],
    len: usize,
    first: Option<Cell>,
    top_policy: i32,
}

impl Moves {
    /// `first` goes first if it is one of `moves`.
    #[inline]
    pub fn new(moves: Cells, first: Option<Cell>, policy: impl Fn(Cell) -> i32) -> Self {
        let first = first.filter(|&cell| moves.contains(cell));
        let mut list = Self { keys: [0; _], len: 0, first, top_policy: i32::MIN };
        for cell in moves.iter() {
            let policy = policy(cell);
            list.top_policy = list.top_policy.max(policy);
            if Some(cell) != first {
                list.keys[list.len] = policy << 8 | i32::from(cell.row << 4 | cell.column);
                list.len += 1;
            }
        }
        list
    }
}

impl Iterator for Moves {
    /// A move, and how far its policy is below the highest.
    type Item = (Cell, i32);

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(first) = self.first.take() {
            return Some((first, 0));
        }
        let (index, &key) = self.keys[..self.len].iter().enumerate().max_by_key(|&(_, &key)| key)?;
        self.len -= 1;
        self.keys[index] = self.keys[self.len];
        let [place, ..] = key.to_le_bytes();
        Some((Cell { row: place >> 4, column: place & 15 }, self.top_policy - (key >> 8)))
    }
}
