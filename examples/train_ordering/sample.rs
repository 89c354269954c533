//! A training sample: a query whose answer is yes, and the size of the proof after each move.

use inarow::engine::connect4::training::{QUERY_BYTES, Query, Size};

const MAX_WIDTH: usize = 9;
pub const SAMPLE_BYTES: usize = QUERY_BYTES + MAX_WIDTH;

/// The cost of the move in each column.
pub type Costs = [Cost; MAX_WIDTH];

/// The size of a proof, as 8 times its base-2 logarithm. A move without a proof has a higher cost than any proof.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u8);

impl Cost {
    /// The search was stopped, as another move had been far cheaper.
    pub const GIVEN_UP: Self = Self(254);
    pub const FAILS: Self = Self(255);

    pub fn of(nodes: u64) -> Self {
        Self((8.0 * (nodes as f32 + 1.0).log2()) as u8)
    }

    pub fn nodes(self) -> f32 {
        (f32::from(self.0) / 8.0).exp2()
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
pub struct Sample<S: Size> {
    pub query: Query<S>,
    pub costs: Costs,
}

impl<S: Size> Sample<S> {
    pub fn best(&self) -> Cost {
        self.costs.into_iter().min().unwrap_or(Cost::FAILS)
    }

    pub fn mirrored(mut self) -> Self {
        self.costs[..S::WIDTH as usize].reverse();
        Self { query: self.query.mirrored(), ..self }
    }

    pub fn to_bytes(self) -> impl Iterator<Item = u8> {
        self.query.to_bytes().into_iter().chain(self.costs.map(|cost| cost.0))
    }

    pub fn from_bytes(bytes: &[u8; SAMPLE_BYTES]) -> Self {
        let query = Query::from_bytes(std::array::from_fn(|index| bytes[index]));
        Self { query, costs: std::array::from_fn(|column| Cost(bytes[QUERY_BYTES + column])) }
    }
}
