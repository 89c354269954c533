//! The two sides, and a container with one value for each side.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// A side, named by its move order. Only the display code gives it a colour or a mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Whose turn it is once `ply` moves have been played.
    pub const fn at_ply(ply: usize) -> Self {
        Self::BOTH[ply % 2]
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }

    /// Gives `own` to `side` and `other` to its opponent.
    pub fn giving(side: Side, own: T, other: T) -> Self {
        Self(if side == Side::First { [own, other] } else { [other, own] })
    }

    pub fn swapped(self) -> Self {
        let [first, second] = self.0;
        Self([second, first])
    }

    pub fn find(&self, mut wanted: impl FnMut(&T) -> bool) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| wanted(&self[side]))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
