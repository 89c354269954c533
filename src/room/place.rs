//! Where a game is played, and the handles on the messages that show it.

use std::fmt;
use std::ops::Not;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::Timestamp;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),+) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);
    )+};
}

ids!(
    /// The id of the interaction that began the match, so unique across processes and restored backups.
    RoomId,
    GuildId,
    ChannelId,
    /// A later message has a greater id.
    MessageId
);

impl RoomId {
    /// When Discord issued the interaction with this id.
    pub const fn issued_at(self) -> Timestamp {
        const DISCORD_EPOCH: i64 = 1_420_070_400_000;
        Timestamp((self.0 >> 22).cast_signed() + DISCORD_EPOCH)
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
    /// The message that it is kept for, if that is not its first answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follow_up: Option<MessageId>,
    /// Discord would show whatever it posts only to the player who sent it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub posts_privately: bool,
}

impl Token {
    /// Discord allows 15 minutes; the rest is a margin for slow calls and wrong clocks.
    pub const LIFETIME: Duration = Duration::from_secs(14 * 60 + 30);

    pub fn new(secret: String, issued_at: Timestamp) -> Self {
        Self { secret, expires_at: issued_at + Self::LIFETIME, follow_up: None, posts_privately: false }
    }

    pub fn secret(&self) -> &str {
        &self.secret
    }

    pub fn is(&self, other: &Self) -> bool {
        self.secret == other.secret
    }

    pub fn for_follow_up(&self, message: MessageId) -> Self {
        Self { follow_up: Some(message), ..self.clone() }
    }

    pub fn posting_privately(self, posts_privately: bool) -> Self {
        Self { posts_privately, ..self }
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Token").field("expires_at", &self.expires_at).finish_non_exhaustive()
    }
}

/// The ways to reach one of the bot's messages.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageRef {
    pub message: Option<MessageId>,
    pub token: Option<Token>,
    /// The token before. A tap's token is stored before the tap is answered, and is void if that fails.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spare: Option<Token>,
}

impl MessageRef {
    pub const fn new(message: Option<MessageId>, token: Option<Token>) -> Self {
        Self { message, token, spare: None }
    }

    /// The newer first.
    pub fn valid_tokens(&self, now: Timestamp) -> impl Iterator<Item = &Token> {
        self.token.iter().chain(&self.spare).filter(move |token| now < token.expires_at)
    }

    /// Whether its token came with a later interaction than `other`'s.
    pub fn outlasts(&self, other: &Self) -> bool {
        let expiry = |post: &Self| post.token.as_ref().map(|token| token.expires_at);
        expiry(self) > expiry(other)
    }

    pub(super) fn replace_with(&mut self, newer: Self) {
        let is_same_message = self.message.is_some() && self.message == newer.message;
        *self = Self { spare: self.token.take().filter(|_| is_same_message), ..newer };
    }

    pub(super) fn drop_token(&mut self, void: &Token) {
        self.spare.take_if(|held| held.is(void));
        if self.token.as_ref().is_some_and(|held| held.is(void)) {
            self.token = self.spare.take();
        }
    }
}
