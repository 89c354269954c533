//! Edits a room's board, its private copies and its old boards.

use std::sync::Arc;
use std::time::Duration;

use super::routes::{Route, Routes};
use super::{SyncError, Ticket};
use crate::clock::Clock;
use crate::discord::api::{ApiError, Body};
use crate::discord::message::Message;
use crate::discord::render::{self, View};
use crate::game::{Game, PlayerId};
use crate::room::{ChannelAccess, DeadRoute, Delivery, MessageId, MessageRef, Note, Origin, Revision, Room, RoomId};
use crate::service::{Deliveries, Matchmaking, Players, Rooms};
use crate::text;

const COPY_RETRY_PAUSE: Duration = Duration::from_secs(3);

/// How a try to edit the board ended.
enum Edit {
    /// It worked, or the sweep will try again.
    Sent,
    /// The board was deleted, was never posted, or is in an archived thread.
    NeedsNewMessage,
    /// The interaction that created the room was never answered.
    NeverAnswered,
    Impossible,
}

pub(super) struct Boards {
    pub(super) routes: Routes,
    pub(super) rooms: Arc<Rooms>,
    pub(super) deliveries: Arc<Deliveries>,
    pub(super) matchmaking: Arc<Matchmaking>,
    pub(super) players: Arc<Players>,
    pub(super) clock: Clock,
}

impl Boards {
    /// Makes one try. Normally the answer to a tap has shown `revision` already, and nothing is sent.
    pub(super) async fn redraw(&self, ticket: Ticket, revision: Revision) -> Result<(), SyncError> {
        ticket.wait_for_earlier().await;
        if self.deliveries.confirms(ticket.room(), revision) {
            Ok(())
        } else {
            Box::pin(self.draw(ticket, revision)).await
        }
    }

    async fn draw(&self, ticket: Ticket, revision: Revision) -> Result<(), SyncError> {
        let room = self.rooms.get(ticket.room()).await?;
        // A newer revision has its own redraw.
        let Some(first) = room.display().unconfirmed_since().filter(|_| room.display().revision() == revision) else {
            return Ok(());
        };
        let between_people = room.game().filter(|game| game.is_between_people());
        let is_awaited = |game: &Game| room.is_open() || (game.both_have_moved() && room.display().has_unseen_turn());
        match self.edit(&ticket, &room).await {
            Edit::Sent => return Ok(()),
            Edit::NeverAnswered if between_people.is_none() && room.is_open() => {
                return Ok(self.matchmaking.cancel_unposted(room.id()).await?);
            }
            Edit::NeedsNewMessage | Edit::NeverAnswered if between_people.is_some_and(is_awaited) => {
                match self.post(&room, first).await {
                    Err(SyncError::Api(ApiError::Later(_) | ApiError::Unreachable(_))) | Ok(()) => return Ok(()),
                    Err(SyncError::Api(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            _ => {}
        }
        self.rooms.update(room.id(), |room| room.give_up_redraw(revision)).await?;
        Ok(())
    }

    async fn edit(&self, ticket: &Ticket, room: &Room) -> Edit {
        let (board, api) = (room.display().board(), &self.routes.api);
        for route in self.routes.to(board, room) {
            let call = async {
                match route {
                    Route::Token(token) => {
                        api.try_edit_by_token(token.secret(), token.follow_up.map(Into::into), self.body(room)).await
                    }
                    Route::Channel(channel, id) => {
                        api.try_edit_message(channel.into(), id.into(), self.body(room)).await
                    }
                }
            };
            let (dead, outcome) =
                match (ticket.draw(room, board.id, &self.deliveries, &self.clock, call).await, route, board.id) {
                    (Ok(()) | Err(ApiError::Later(_)), ..) => return Edit::Sent,
                    (Err(ApiError::Archived), ..) => return Edit::NeedsNewMessage,
                    (Err(error @ ApiError::Rejected(_)), ..) => {
                        tracing::error!(%error, room = room.id().0, "a board was rejected");
                        return Edit::Impossible;
                    }
                    (Err(ApiError::ChannelGone), ..) => {
                        (DeadRoute::Channel(ChannelAccess::Gone), Some(Edit::Impossible))
                    }
                    (Err(ApiError::MessageGone), _, Some(id)) => (DeadRoute::Message(id), Some(Edit::NeedsNewMessage)),
                    (Err(ApiError::TokenGone), Route::Token(token), None) => {
                        (DeadRoute::Token(token.clone()), Some(Edit::NeverAnswered))
                    }
                    (Err(_), Route::Token(token), _) => (DeadRoute::Token(token.clone()), None),
                    (Err(_), Route::Channel(..), _) => {
                        (DeadRoute::Channel(ChannelAccess::Refused), Some(Edit::Impossible))
                    }
                };
            self.routes.remove(room, dead).await;
            if let Some(outcome) = outcome {
                return outcome;
            }
        }
        if board.id.is_none() { Edit::NeedsNewMessage } else { Edit::Impossible }
    }

    /// A try that seemed to fail may have posted the board. So all tries for one board use the same key.
    async fn post(&self, room: &Room, first: Revision) -> Result<(), SyncError> {
        let (key, board) = (format!("r{:02x}{:x}", room.display().boards(), first.0), self.new_board(room).await?);
        let posted = match (self.routes.post(room, &key, board.clone().body()).await, room.origin()) {
            (Err(ApiError::Forbidden), Origin::Rematch(previous)) if room.display().boards() == 0 => {
                self.post_under(&self.rooms.get(previous).await?, board).await
            }
            (posted, _) => posted.map(|id| MessageRef::new(Some(id), None)),
        };
        let now = self.clock.now();
        if let Err(ApiError::Later(wait)) = posted {
            self.deliveries.record(room.id(), Delivery::Unconfirmed { retry_at: now + wait }, now);
        }
        let message = posted?;
        // If an older revision used this key, Discord may have returned that older message.
        let shown = (first == room.display().revision()).then_some(room);
        self.rooms.record(room.id(), |room| room.board_posted(message.clone(), shown, now)).await;
        Ok(())
    }

    /// A game's first board in a channel pings its players, because no tap of theirs has brought it.
    async fn new_board(&self, room: &Room) -> Result<Message, SyncError> {
        let tiles = self.routes.api.tiles();
        let view = View::public(room, tiles.as_deref());
        let is_first = room.display().boards() == 0;
        if !(is_first || room.note() == Some(Note::Relocated)) || !room.is_open() {
            return Ok(render::room(room, view));
        }
        let pings = self.players.wanting_pings(room.people().iter().map(|person| person.id).collect()).await?;
        Ok(if is_first {
            render::first_board(room, view, pings)
        } else {
            Message { pings, ..render::room(room, view) }
        })
    }

    /// Follows up the last tap in the game before. That needs no permission, so a series goes on wherever it began.
    async fn post_under(&self, previous: &Room, board: Message) -> Result<MessageRef, ApiError> {
        let token = self.routes.public_token(previous).ok_or(ApiError::TokenGone)?;
        let id = MessageId(self.routes.api.follow_up(token.secret(), board.body()).await?.get());
        Ok(MessageRef::new(Some(id), Some(token.for_follow_up(id))))
    }

    /// Only a token can edit a private message. So the tries end when the token expires.
    pub(super) async fn redraw_copy(&self, ticket: Ticket, player: PlayerId) -> Result<(), SyncError> {
        ticket.wait_for_earlier().await;
        let room = self.rooms.get(ticket.room()).await?;
        let Some((person, copy)) = room.person(player).zip(room.display().copy_of(player)) else { return Ok(()) };
        let token = copy.message.valid_tokens(self.clock.now()).next().ok_or(ApiError::TokenGone)?;
        let tiles = self.routes.api.tiles();
        let view = View { language: copy.language, style: person.style, ..View::public(&room, tiles.as_deref()) };
        let message = render::room(&room, view);
        let edited =
            self.routes.api.edit_by_token(token.secret(), copy.message.id.map(Into::into), message.body()).await;
        match edited {
            Ok(()) => {}
            Err(ApiError::Later(_) | ApiError::Unreachable(_)) => {
                self.rooms.record(room.id(), |room| room.retry_copy(player, self.clock.now() + COPY_RETRY_PAUSE)).await;
            }
            Err(_) => self.routes.remove(&room, DeadRoute::Token(token.clone())).await,
        }
        Ok(edited?)
    }

    /// Replaces an old board with a link to the new one.
    pub(super) async fn retire(&self, id: RoomId, old: &MessageRef) -> Result<(), SyncError> {
        let (room, api) = (&self.rooms.get(id).await?, &self.routes.api);
        let edit = |route| async move {
            let body =
                Message::from(text!(room.appearance().language, "board-has-moved", link = render::link(room))).body();
            match route {
                Route::Token(token) => api.edit_by_token(token.secret(), token.follow_up.map(Into::into), body).await,
                Route::Channel(channel, id) => api.edit_message(channel.into(), id.into(), body).await,
            }
        };
        Ok(self.routes.try_each(old, room, edit).await?)
    }

    fn body(&self, room: &Room) -> Body {
        render::room(room, View::public(room, self.routes.api.tiles().as_deref())).body()
    }
}
