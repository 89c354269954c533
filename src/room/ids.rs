//! The ids of a room and of the place where it is played.

use serde::{Deserialize, Serialize};

use crate::game::{PlayerId, Timestamp};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),+) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);
    )+};
}

ids!(
    /// Made by the bot, in the layout of a Discord snowflake: the time of creation, then 22 random bits.
    /// So a restored backup does not reuse the id of a game whose buttons are still in a channel.
    RoomId,
    /// Made like a room's id.
    TournamentId,
    GuildId,
    RoleId,
    ChannelId,
    /// A later message has a greater id.
    MessageId
);

impl RoomId {
    const EPOCH: Timestamp = Timestamp(1_420_070_400_000);
    const RANDOM_BITS: u32 = 22;

    pub fn new(now: Timestamp, random: u64) -> Self {
        let millis = u64::try_from(now.since(Self::EPOCH).as_millis()).unwrap_or_default();
        Self(millis << Self::RANDOM_BITS | random >> (u64::BITS - Self::RANDOM_BITS))
    }

    pub const fn created_at(self) -> Timestamp {
        snowflake_time(self.0)
    }
}

/// When an id in Discord's layout was made.
pub const fn snowflake_time(id: u64) -> Timestamp {
    Timestamp((id >> RoomId::RANDOM_BITS).cast_signed() + RoomId::EPOCH.0)
}

/// A person or a server: something that has data, causes load and can be blocked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Account {
    User(PlayerId),
    Server(GuildId),
}

impl Account {
    /// The accounts that something counts for, if this player does it in this server.
    pub fn both(player: PlayerId, guild: Option<GuildId>) -> impl Iterator<Item = Self> {
        std::iter::once(Self::User(player)).chain(guild.map(Self::Server))
    }
}

/// Increases with every write. If two writes start from the same version, only the first is saved.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(pub u32);

impl Version {
    pub const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// False where the app is installed only on a user's account.
    pub has_bot: bool,
}

impl Location {
    /// The server, if it has installed the bot. Only then does it have settings and leaderboards.
    pub fn guild_with_bot(self) -> Option<GuildId> {
        self.guild.filter(|_| self.has_bot)
    }
}
