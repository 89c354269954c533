//! The ways to reach a message without an interaction: first its tokens, then its channel.

use std::sync::Arc;

use crate::clock::Clock;
use crate::discord::api::{Api, ApiError, Body};
use crate::room::{ChannelAccess, ChannelId, DeadRoute, MessageId, MessageRef, Room, Token};
use crate::service::Rooms;

#[derive(Clone, Copy)]
pub(super) enum Route<'a> {
    Token(&'a Token),
    Channel(ChannelId, MessageId),
}

#[derive(Clone)]
pub(super) struct Routes {
    pub(super) api: Api,
    pub(super) rooms: Arc<Rooms>,
    pub(super) clock: Clock,
}

impl Routes {
    /// It leaves out the routes that Discord has refused.
    pub(super) fn to<'a>(&self, message: &'a MessageRef, room: &Room) -> impl Iterator<Item = Route<'a>> + use<'a> {
        let (access, location) = (room.display().access(), room.location());
        let tokens = message.valid_tokens(self.clock.now()).filter(move |_| access != ChannelAccess::Gone);
        let id =
            message.id.filter(|_| location.has_bot && matches!(access, ChannelAccess::Open | ChannelAccess::Muted));
        tokens.map(Route::Token).chain(id.map(|id| Route::Channel(location.channel, id)))
    }

    /// Runs `call` on each route until one works or fails for another reason than an expired token.
    pub(super) async fn try_each<'a, F: Future<Output = Result<(), ApiError>>>(
        &self,
        message: &'a MessageRef,
        room: &Room,
        call: impl Fn(Route<'a>) -> F,
    ) -> Result<(), ApiError> {
        for route in self.to(message, room) {
            match call(route).await {
                Err(ApiError::TokenGone) => {}
                outcome => return outcome,
            }
        }
        Ok(())
    }

    /// Posts in the room's channel. Discord posts only one message for each `key` of a room.
    pub(super) async fn post(&self, room: &Room, key: &str, body: Body) -> Result<MessageId, ApiError> {
        if !room.location().has_bot || room.display().access() != ChannelAccess::Open {
            return Err(ApiError::Forbidden);
        }
        let nonce = format!("{:x}{key}", room.id().0);
        let sent = self.api.create_message(room.location().channel.into(), &nonce, body).await;
        match sent {
            Err(ApiError::ChannelGone) => self.remove(room, DeadRoute::Channel(ChannelAccess::Gone)).await,
            Err(ApiError::Forbidden) => self.remove(room, DeadRoute::Channel(ChannelAccess::Muted)).await,
            _ => {}
        }
        Ok(MessageId(sent?.get()))
    }

    /// Records a refusal, so that the call is not repeated.
    pub(super) async fn remove(&self, room: &Room, dead: DeadRoute) {
        self.rooms.record(room.id(), |room| room.remove_route(&dead)).await;
    }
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
