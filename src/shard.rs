//! Discord's shards: which one a server belongs to, and which ones this process runs.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shard {
    pub id: u32,
    /// How many shards there are over all processes.
    pub count: u32,
}

impl Shard {
    /// What happens outside any server arrives on shard 0.
    pub fn serves(self, guild: Option<u64>) -> bool {
        (guild.unwrap_or(0) >> 22).checked_rem(self.count.into()) == Some(self.id.into())
    }
}

/// One process's share: `first` to `last`, inclusive.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub count: u32,
}

impl Shards {
    pub fn all(count: u32) -> Self {
        Self { first: 0, last: count.saturating_sub(1), count }
    }

    /// Two shares that both have every shard serve the same servers, whatever their counts.
    pub fn serves_the_same_as(self, other: Self) -> bool {
        self == other || [self, other].iter().all(|&shards| shards == Self::all(shards.count))
    }

    pub fn iter(self) -> impl Iterator<Item = Shard> {
        (self.first..=self.last).map(move |id| Shard { id, count: self.count })
    }
}
