//! Sends a [`Reply`], before or after a deferral, and records what Discord said about it.

use super::api::{Api, ApiError, Body, Callback};
use super::context::Context;
use super::message::Message;
use super::render::{self, View};
use super::reply::{FirstAnswer, Part, Reply};
use crate::clock::Clock;
use crate::room::{ChannelAccess, DeadRoute, Events, MessageId, MessageRef, PrivateCopy, Room, RoomId};
use crate::text;

/// What the player sees while a slow answer is prepared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    /// Nothing. The answer may still replace the clicked message.
    Silent,
    /// A private "thinking" message, which the answer replaces.
    Placeholder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Unanswered,
    Deferred(Deferral),
    /// The deferral was too late. Discord would count any further call as invalid.
    Expired,
}

pub struct Responder<'a> {
    pub api: &'a Api,
    pub ctx: &'a Context<'a>,
    pub clock: &'a Clock,
    pub progress: Progress,
}

impl Responder<'_> {
    pub async fn defer(&mut self, deferral: Deferral) {
        let callback = match deferral {
            Deferral::Silent => Callback::DeferUpdate,
            Deferral::Placeholder => Callback::DeferPrivately,
        };
        self.progress = match self.callback(callback).await {
            Ok(()) => Progress::Deferred(deferral),
            Err(ApiError::InteractionGone) => Progress::Expired,
            Err(_) => Progress::Unanswered,
        };
    }

    pub async fn send(&self, reply: Reply) -> Result<(), ApiError> {
        match (reply.first, self.progress) {
            (FirstAnswer::Private(message), _) => self.send_private(message).await,
            (FirstAnswer::Hint(room, message), _) => self.send_hint(room, message).await,
            (FirstAnswer::Public(message), Progress::Unanswered) => {
                self.callback(Callback::Message(message.body())).await
            }
            (FirstAnswer::Public(message), _) => self.send_public(message.body()).await.map(drop),
            (FirstAnswer::Update(message), _) => match self.update(message.clone().body()).await {
                Err(ApiError::MessageGone | ApiError::Forbidden | ApiError::Archived) => {
                    self.send_private(message).await
                }
                outcome => outcome,
            },
            (FirstAnswer::UpdateBoard(room, message), _) => self.update_board(&room, message.body()).await,
            (FirstAnswer::PostBoard(room, message), _) => self.post_board(&room, message.body()).await,
            (FirstAnswer::PostPrivateBoard(room, message), _) => self.post_board(&room, message.private_body()).await,
        }?;
        let follow_up = match reply.follow_up {
            Some(message) => Some(self.follow_up(message.private_body()).await?),
            None => None,
        };
        if let Some((part, shown)) = reply.copy.filter(|(_, shown)| shown.is_open()) {
            let Context { request, language, .. } = self.ctx;
            let message = request.message_ref(follow_up.filter(|_| part == Part::FollowUp));
            let copy = PrivateCopy { player: request.player, message, language: *language, retry_at: None };
            self.record_shown(&shown, |room| room.copy_posted(copy.clone(), &shown)).await;
        }
        Ok(())
    }

    pub async fn remove_route(&self, room: RoomId, dead: &DeadRoute) {
        self.ctx.services.rooms.record(room, |room| room.remove_route(dead)).await;
    }

    async fn update_board(&self, room: &Room, body: Body) -> Result<(), ApiError> {
        let Context { request, services, .. } = self.ctx;
        let message = request.click.map(|click| click.message);
        let ticket = self.ctx.ticket(room.id());
        let outcome = ticket.draw(room, message, &services.deliveries, self.clock, self.update(body)).await;
        let dead = match (&outcome, message) {
            (Err(ApiError::MessageGone), Some(message)) => DeadRoute::Message(message),
            (Err(ApiError::ChannelGone), _) => DeadRoute::Channel(ChannelAccess::Gone),
            (Err(ApiError::Forbidden | ApiError::Archived | ApiError::InteractionGone), _) => {
                DeadRoute::Token(request.token.clone())
            }
            _ => return outcome,
        };
        self.remove_route(room.id(), &dead).await;
        let board = || render::room(room, View::public(room, self.ctx.tiles())).body();
        match outcome {
            // A message in an archived thread cannot be edited, but a new message reopens the thread.
            Err(ApiError::Archived) if self.post_board(room, board()).await.is_ok() => Ok(()),
            Err(ApiError::Forbidden | ApiError::Archived | ApiError::MessageGone) => {
                let copy = render::room(room, self.ctx.own_view(room));
                self.send_private(copy.with_line(&text!(self.ctx.language, "board-is-out-of-reach"))).await
            }
            outcome => outcome,
        }
    }

    async fn post_board(&self, shown: &Room, body: Body) -> Result<(), ApiError> {
        // A tap on the new board is answered only after it has been recorded.
        let post = async {
            let message = self.send_public(body).await?;
            self.record_shown(shown, |room| room.board_posted(message.clone(), Some(shown), self.clock.now())).await;
            Ok(())
        };
        let (posted, _) = self.ctx.ticket(shown.id()).call(self.clock, shown.display().revision(), post).await;
        if posted.is_err() && self.ctx.has_created(shown) {
            self.ctx.services.matchmaking.cancel_unposted(shown.id()).await.unwrap_or_else(|error| error.log());
        }
        posted
    }

    /// Saves `change`, and that the player has seen `shown`.
    async fn record_shown(&self, shown: &Room, change: impl Fn(&mut Room) -> Events) {
        let record =
            |room: &mut Room| [change(room), room.shown_to(self.ctx.request.player, shown, self.clock.now())].concat();
        self.ctx.services.rooms.record(shown.id(), record).await;
    }

    async fn update(&self, body: Body) -> Result<(), ApiError> {
        match self.progress {
            Progress::Unanswered => self.callback(Callback::Update(body)).await,
            Progress::Deferred(_) => self.api.edit_original(&self.ctx.info.token, body).await.map(drop),
            Progress::Expired => Err(ApiError::InteractionGone),
        }
    }

    async fn send_private(&self, message: Message) -> Result<(), ApiError> {
        match self.progress {
            Progress::Unanswered => self.callback(Callback::Message(message.private_body())).await,
            Progress::Deferred(Deferral::Silent) => self.follow_up(message.private_body()).await.map(drop),
            Progress::Deferred(Deferral::Placeholder) | Progress::Expired => self.update(message.body()).await,
        }
    }

    /// The last hint is deleted and not edited: the player may have dismissed it, and Discord does not report that.
    async fn send_hint(&self, room: RoomId, message: Message) -> Result<(), ApiError> {
        let Context { request, services, .. } = self.ctx;
        let follow_up = match self.progress {
            Progress::Deferred(Deferral::Silent) => Some(self.follow_up(message.private_body()).await?),
            _ => self.send_private(message).await.map(|()| None)?,
        };
        let Some(last) = services.hints.replace_message(room, request.message_ref(follow_up)) else { return Ok(()) };
        if let Some(token) = last.valid_tokens(self.clock.now()).next()
            && let Err(error) = self.api.delete_by_token(token.secret(), last.id.map(Into::into)).await
        {
            tracing::debug!(%error, room = room.0, "an old hint was not deleted");
        }
        Ok(())
    }

    async fn send_public(&self, body: Body) -> Result<MessageRef, ApiError> {
        let Context { info, request, language, .. } = self.ctx;
        match self.progress {
            Progress::Unanswered => {
                let id = self.api.callback_message(info.id, &info.token, body).await?;
                return Ok(request.message_ref(Some(MessageId(id.get()))));
            }
            // Discord would put the first follow-up into an empty placeholder, which stays private.
            Progress::Deferred(Deferral::Placeholder) => {
                self.update(Message::from(text!(*language, "sorry-for-the-wait")).body()).await?;
            }
            Progress::Deferred(Deferral::Silent) => {}
            Progress::Expired => return Err(ApiError::InteractionGone),
        }
        let id = self.follow_up(body).await?;
        Ok(MessageRef::new(Some(id), Some(request.token.for_follow_up(id))))
    }

    async fn follow_up(&self, body: Body) -> Result<MessageId, ApiError> {
        Ok(MessageId(self.api.follow_up(&self.ctx.info.token, body).await?.get()))
    }

    async fn callback(&self, answer: Callback) -> Result<(), ApiError> {
        self.api.callback(self.ctx.info.id, &self.ctx.info.token, answer).await
    }
}
