//! Calls that answer no interaction: redraws, pings and tidying. Each tries the token first, then the channel.

mod backoff;
mod boards;
mod pings;

use std::sync::Arc;

use super::Bot;
use super::api::{ApiError, Body};
use crate::room::{Access, ChannelId, MessageId, MessageRef, Room, Token, Version};
use crate::service::{Loss, Notice};

#[derive(Clone, Copy)]
enum Route<'a> {
    Token(&'a Token),
    Channel(ChannelId, MessageId),
}

/// What a new message is, and for which version of its room. Discord posts each only once.
#[derive(Clone, Copy)]
enum Purpose {
    Board(Version),
    Ping(Version),
}

impl From<ChannelId> for serenity::model::id::ChannelId {
    fn from(id: ChannelId) -> Self {
        Self::new(id.0)
    }
}

impl From<MessageId> for serenity::model::id::MessageId {
    fn from(id: MessageId) -> Self {
        Self::new(id.0)
    }
}

fn channel_is_open(room: &Room) -> bool {
    room.place.has_bot && matches!(room.access, Access::Open | Access::Muted)
}

impl Bot {
    pub async fn deliver(self: Arc<Self>, notice: Notice) {
        let outcome = match notice {
            Notice::Redraw(hold) => return self.redraw(&hold).await,
            Notice::Retire(room, post) => self.retire(&room, &post).await,
            Notice::RedrawCopy(id, player) => self.redraw_copy(id, player).await,
            Notice::Ping(id, player, nudge) => self.ping(id, player, nudge).await,
            Notice::DeletePing(room, post) => self.delete_ping(&room, &post).await,
        };
        if let Err(error) = outcome {
            tracing::debug!(%error, "gave up on a ping, a copy or an old message");
        }
    }

    fn routes<'a>(&self, room: &Room, post: &'a MessageRef) -> impl Iterator<Item = Route<'a>> + use<'a> {
        let is_gone = room.access == Access::Gone;
        let tokens = post.valid_tokens(self.app.clock.now()).filter(move |_| !is_gone);
        let message = post.message.filter(|_| channel_is_open(room));
        tokens.map(Route::Token).chain(message.map(|message| Route::Channel(room.place.channel, message)))
    }

    async fn edit(&self, route: Route<'_>, body: Body) -> Result<(), ApiError> {
        match route {
            Route::Token(token) => {
                self.rest.try_edit_by_token(token.secret(), token.follow_up.map(Into::into), body).await
            }
            Route::Channel(channel, message) => self.rest.try_edit_message(channel.into(), message.into(), body).await,
        }
    }

    /// Posts through the channel, and notes a refusal so that it is not met again.
    async fn send_to_channel(&self, room: &Room, purpose: Purpose, body: Body) -> Result<MessageId, ApiError> {
        if !channel_is_open(room) || room.access == Access::Muted {
            return Err(ApiError::Forbidden);
        }
        let nonce = match purpose {
            Purpose::Board(version) => format!("{:x}r{:x}", room.id.0, version.0),
            Purpose::Ping(version) => format!("{:x}p{:x}", room.id.0, version.0),
        };
        let sent = self.rest.create_message(room.place.channel.into(), &nonce, body).await;
        match sent {
            Err(ApiError::ChannelGone) => self.note(room, Loss::Channel(Access::Gone)).await,
            Err(ApiError::Forbidden) => self.note(room, Loss::Channel(Access::Muted)).await,
            _ => {}
        }
        Ok(MessageId(sent?.get()))
    }

    pub(super) async fn note(&self, room: &Room, loss: Loss) {
        self.app.lost(room.id, loss).await.unwrap_or_else(|failure| failure.log());
    }
}
