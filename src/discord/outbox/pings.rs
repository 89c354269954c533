//! Notifying a player, and clearing the notification away.

use super::{Purpose, Route};
use crate::discord::api::ApiError;
use crate::discord::{Bot, render};
use crate::game::PlayerId;
use crate::room::{MessageId, MessageRef, PingKind, Room, RoomId};

impl Bot {
    /// Only a new message notifies anyone. A follow-up is one, and needs no permission in the channel.
    pub(super) async fn ping(&self, id: RoomId, player: PlayerId, nudge: PingKind) -> Result<(), ApiError> {
        let room = match tokio::try_join!(self.app.stored_room(id), self.app.preferences(player)) {
            Ok((room, preferences)) if preferences.pings && room.is_open() => room,
            _ => return Ok(()),
        };
        let body = || render::ping(&room, player, nudge).body();
        let token = room.post.valid_tokens(self.app.clock.now()).find(|token| !token.posts_privately);
        let followed = match token {
            Some(token) => self.rest.follow_up(token.secret(), body()).await,
            None => Err(ApiError::TokenGone),
        };
        let post = match followed {
            Err(ApiError::TokenGone) => {
                MessageRef::new(Some(self.send_to_channel(&room, Purpose::Ping(room.version), body()).await?), None)
            }
            followed => MessageRef::new(Some(MessageId(followed?.get())), token.cloned()),
        };
        self.app.pinged(&room, player, post).await.unwrap_or_else(|failure| failure.log());
        Ok(())
    }

    pub(super) async fn delete_ping(&self, room: &Room, post: &MessageRef) -> Result<(), ApiError> {
        let Some(message) = post.message else { return Ok(()) };
        for route in self.routes(room, post) {
            let outcome = match route {
                Route::Token(token) => self.rest.delete_by_token(token.secret(), Some(message.into())).await,
                Route::Channel(channel, _) => self.rest.delete_message(channel.into(), message.into()).await,
            };
            if outcome != Err(ApiError::TokenGone) {
                return outcome;
            }
        }
        Ok(())
    }
}
