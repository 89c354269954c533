//! What the bot keeps in order to edit one of its messages later.

use std::fmt;
use std::ops::Not;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::MessageId;
use crate::game::Timestamp;

/// An interaction's token. It can edit the answer to that interaction without any permission in the channel.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    secret: String,
    expires_at: Timestamp,
    /// Set if the message to edit is a follow-up and not the first answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follow_up: Option<MessageId>,
    /// Whether Discord makes every message of this interaction private.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub posts_privately: bool,
}

impl Token {
    /// Discord allows 15 minutes. The difference is a margin for slow calls and wrong clocks.
    pub const LIFETIME: Duration = Duration::from_secs(14 * 60 + 30);

    pub fn new(secret: String, issued_at: Timestamp, posts_privately: bool) -> Self {
        Self { secret, expires_at: issued_at + Self::LIFETIME, follow_up: None, posts_privately }
    }

    pub fn secret(&self) -> &str {
        &self.secret
    }

    pub fn for_follow_up(&self, message: MessageId) -> Self {
        Self { follow_up: Some(message), ..self.clone() }
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Token").field("expires_at", &self.expires_at).finish_non_exhaustive()
    }
}

/// A message's id, if it is known, and the tokens that can edit it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageRef {
    pub id: Option<MessageId>,
    /// The newest first, and at most two. A token is stored before its tap is answered, and is useless if that fails.
    tokens: Vec<Token>,
}

impl MessageRef {
    pub fn new(id: Option<MessageId>, token: Option<Token>) -> Self {
        Self { id, tokens: token.into_iter().collect() }
    }

    pub fn valid_tokens(&self, now: Timestamp) -> impl Iterator<Item = &Token> {
        self.tokens.iter().filter(move |token| now < token.expires_at)
    }

    /// When the newest token expires.
    pub(super) fn expires_at(&self) -> Option<Timestamp> {
        self.tokens.iter().map(|token| token.expires_at).max()
    }

    /// Keeps the newest old token if `newer` is the same message. Otherwise it returns the old message.
    pub(super) fn replace(&mut self, newer: Self) -> Option<Self> {
        let old = std::mem::replace(self, newer);
        if old.id? != self.id? {
            return Some(old);
        }
        self.tokens.extend(old.tokens.into_iter().next());
        None
    }

    pub(super) fn remove_tokens(&mut self, is_dead: impl Fn(&Token) -> bool) {
        self.tokens.retain(|token| !is_dead(token));
    }
}
