//! Pings a player, and deletes the ping when they have moved. A result stays.

use std::sync::Arc;

use super::SyncError;
use super::routes::{Route, Routes};
use crate::discord::api::ApiError;
use crate::discord::render;
use crate::game::PlayerId;
use crate::room::{MessageId, MessageRef, PingKind, RoomId};
use crate::service::{Players, Rooms};

pub(super) struct Pings {
    pub(super) routes: Routes,
    pub(super) rooms: Arc<Rooms>,
    pub(super) players: Arc<Players>,
}

impl Pings {
    /// Only a new message notifies anyone. A follow-up is tried first, because it needs no permission in the channel.
    pub(super) async fn send(&self, id: RoomId, player: PlayerId, kind: PingKind) -> Result<(), SyncError> {
        let shown = self.rooms.get(id).await?;
        let is_result = kind == PingKind::GameOver;
        if !(shown.is_open() || is_result) || !self.players.preferences(player).await?.pings {
            return Ok(());
        }
        let body = || render::ping(&shown, player, kind, self.routes.api.tiles().as_deref()).body();
        let token = shown.display().board().valid_tokens(self.routes.clock.now()).find(|token| !token.posts_privately);
        let follow_up = match token {
            Some(token) => self.routes.api.follow_up(token.secret(), body()).await,
            None => Err(ApiError::TokenGone),
        };
        let message = if follow_up == Err(ApiError::TokenGone) {
            let index = shown.people().iter().position(|person| person.id == player).unwrap_or_default();
            let key = format!("p{index}{:x}", shown.version().0);
            MessageRef::new(Some(self.routes.post(&shown, &key, body()).await?), None)
        } else {
            MessageRef::new(Some(MessageId(follow_up?.get())), token.cloned())
        };
        if !is_result {
            self.rooms.update(id, |room| room.ping_posted(player, message.clone(), &shown)).await?;
        }
        Ok(())
    }

    pub(super) async fn delete(&self, id: RoomId, ping: &MessageRef) -> Result<(), SyncError> {
        let (room, api) = (self.rooms.get(id).await?, &self.routes.api);
        let Some(message) = ping.id else { return Ok(()) };
        let delete = |route| async move {
            match route {
                Route::Token(token) => api.delete_by_token(token.secret(), Some(message.into())).await,
                Route::Channel(channel, _) => api.delete_message(channel.into(), message.into()).await,
            }
        };
        Ok(self.routes.try_each(ping, &room, delete).await?)
    }
}
