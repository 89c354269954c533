//! Notifying a player, and clearing the notification away.

use super::{Purpose, Route};
use crate::discord::line::SendError;
use crate::discord::{Bot, render};
use crate::matches::PlayerId;
use crate::rooms::{MatchId, MessageId, Nudge, Post, Room};

impl Bot {
    /// Only a new message notifies anyone. A follow-up is one, and needs no permission in the channel.
    pub(super) async fn ping(&self, id: MatchId, player: PlayerId, nudge: Nudge) -> Result<(), SendError> {
        let room = match tokio::try_join!(self.app.stored_room(id), self.app.preferences(player)) {
            Ok((room, preferences)) if preferences.pings && room.is_open() => room,
            _ => return Ok(()),
        };
        let body = || render::ping(&room, player, nudge).body();
        let token = room.post.valid_tokens(self.app.clock.now()).find(|token| !token.posts_privately);
        let followed = match token {
            Some(token) => self.rest.follow_up(token.secret(), body()).await,
            None => Err(SendError::TokenGone),
        };
        let post = match followed {
            Err(SendError::TokenGone) => {
                Post::new(Some(self.send_to_channel(&room, Purpose::Ping(room.version), body()).await?), None)
            }
            followed => Post::new(Some(MessageId(followed?.get())), token.cloned()),
        };
        self.app.pinged(&room, player, post).await.unwrap_or_else(|failure| failure.log());
        Ok(())
    }

    pub(super) async fn delete_ping(&self, room: &Room, post: &Post) -> Result<(), SendError> {
        let Some(message) = post.message else { return Ok(()) };
        for route in self.routes(room, post) {
            let outcome = match route {
                Route::Token(token) => self.rest.delete_by_token(token.secret(), Some(message.into())).await,
                Route::Channel(channel, _) => self.rest.delete_message(channel.into(), message.into()).await,
            };
            if outcome != Err(SendError::TokenGone) {
                return outcome;
            }
        }
        Ok(())
    }
}
