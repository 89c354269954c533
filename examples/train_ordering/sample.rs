//! A query that the search answers with yes, and what each move costs to prove it with.

use inarow::engine::connect4::training::Query;

/// A proof's size in eighths of a doubling. Moves without a proof come after all that have one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u8);

impl Cost {
    /// The search was stopped, as another move had been far cheaper.
    pub const GIVEN_UP: Self = Self(254);
    pub const FAILS: Self = Self(255);

    pub fn of(nodes: u64) -> Self {
        Self((8.0 * (nodes as f32 + 1.0).log2()) as u8)
    }

    /// The natural logarithm of how much more this costs than `best`, up to a limit.
    pub fn regret(self, best: Self) -> f32 {
        match self {
            Self::FAILS => 1.6,
            Self(cost) => (f32::from(cost - best.0) * std::f32::consts::LN_2 / 8.0).min(1.5),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub query: Query,
    /// By column.
    pub costs: [Cost; 7],
}

impl Sample {
    pub fn mirrored(mut self) -> Self {
        self.costs.reverse();
        Self { query: self.query.mirrored(), ..self }
    }

    pub fn to_bytes(self) -> [u8; 16] {
        let mut bytes = [0; 16];
        bytes[..8].copy_from_slice(&self.query.to_bytes());
        bytes[8..15].copy_from_slice(&self.costs.map(|cost| cost.0));
        bytes
    }

    pub fn from_bytes(bytes: &[u8; 16]) -> Self {
        let query = Query::from_bytes(std::array::from_fn(|index| bytes[index]));
        Self { query, costs: std::array::from_fn(|column| Cost(bytes[8 + column])) }
    }
}
