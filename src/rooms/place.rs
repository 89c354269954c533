//! Where a game is played, and the handles on the messages that show it.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::matches::Timestamp;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),+) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);
    )+};
}

ids!(
    /// The id of the interaction that began the match, so unique across processes and restored backups.
    MatchId,
    GuildId,
    ChannelId,
    /// A later message has a greater id.
    MessageId
);

impl MatchId {
    /// When Discord issued the interaction with this id.
    pub const fn issued_at(self) -> Timestamp {
        const DISCORD_EPOCH: i64 = 1_420_070_400_000;
        Timestamp((self.0 >> 22).cast_signed() + DISCORD_EPOCH)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// False where the app is installed only on a user's account.
    pub has_bot: bool,
}

impl Place {
    /// The server whose settings and leaderboards apply here.
    pub fn league(self) -> Option<GuildId> {
        self.guild.filter(|_| self.has_bot)
    }
}

/// What Discord last said about the bot's own calls to a channel. A refused call is never repeated unprompted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    #[default]
    Open,
    /// A new message was refused. Editing an old one takes fewer permissions, so that may still work.
    Muted,
    Refused,
    Gone,
}

/// An interaction's token, which can edit its answer without any permission in the channel.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    secret: String,
    expires_at: Timestamp,
}

impl Token {
    /// Discord allows 15 minutes; the rest is a margin for slow calls and wrong clocks.
    pub const LIFETIME: Duration = Duration::from_secs(14 * 60 + 30);

    pub fn new(secret: String, issued_at: Timestamp) -> Self {
        Self { secret, expires_at: issued_at + Self::LIFETIME }
    }

    pub fn secret(&self) -> &str {
        &self.secret
    }

    pub fn is_valid(&self, now: Timestamp) -> bool {
        now < self.expires_at
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Token").field("expires_at", &self.expires_at).finish_non_exhaustive()
    }
}

/// The two ways to reach one of the bot's messages.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub message: Option<MessageId>,
    pub token: Option<Token>,
}

impl Post {
    pub fn valid_token(&self, now: Timestamp) -> Option<&Token> {
        self.token.as_ref().filter(|token| token.is_valid(now))
    }
}
