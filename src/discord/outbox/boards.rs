//! Keeping a game's message, its private copies and its former messages true.

use std::time::Duration;

use super::backoff::{Backoff, persistently};
use super::{Purpose, Route};
use crate::discord::Bot;
use crate::discord::api::ApiError;
use crate::discord::message::Message;
use crate::discord::render::{self, View};
use crate::game::{Game, PlayerId};
use crate::room::{Access, MessageRef, Room, RoomId, Version};
use crate::service::{Error, Hold, Loss, RequestError};
use crate::text;

impl Bot {
    /// Loads the room anew for each attempt, so that only the newest board is ever sent.
    pub(super) async fn redraw(&self, hold: &Hold) {
        let (backoff, mut first_repost) = (Backoff::new(), None);
        while hold.is_behind() {
            let pause = match self.try_redraw(hold, &mut first_repost).await {
                Ok(None) => return,
                Ok(Some(wait)) => backoff.pause(wait),
                Err(Error::Request(RequestError::UnknownGame)) => None,
                Err(failure) => {
                    failure.log();
                    backoff.pause(Duration::ZERO)
                }
            };
            match pause {
                Some(pause) => hold.rest(pause).await,
                None => return self.app.never_drawn(hold, None).await.unwrap_or_else(|failure| failure.log()),
            }
        }
    }

    /// How long to wait before trying again, if that is worth it.
    async fn try_redraw(&self, hold: &Hold, first_repost: &mut Option<Version>) -> Result<Option<Duration>, Error> {
        let room = self.app.room_to_draw(hold.id).await?;
        if !hold.is_alone() {
            // A click is being answered: that may do the job, and its token is void until then.
            return Ok(Some(Duration::ZERO));
        }
        let is_between_people = room.game().is_some_and(Game::is_between_people);
        let body = || render::room(&room, View::public(&room)).body();
        let mut needs_new_message = room.post.message.is_none();
        for route in self.routes(&room, &room.post) {
            let loss = match (hold.show(room.version, self.edit(route, body())).await, route, room.post.message) {
                (Ok(()), ..) => return Ok(None),
                (Err(ApiError::Later(wait)), ..) => return Ok(Some(wait)),
                (Err(ApiError::Archived), ..) => {
                    needs_new_message = true;
                    break;
                }
                (Err(error @ ApiError::Rejected(_)), ..) => {
                    tracing::error!(%error, match_id = room.id.0, "a board was rejected");
                    break;
                }
                (Err(ApiError::ChannelGone), ..) => Loss::Channel(Access::Gone),
                (Err(ApiError::MessageGone), _, Some(message)) => Loss::Message(message),
                // The process ended before its first answer.
                (Err(ApiError::TokenGone), _, None) if !is_between_people => {
                    self.app.never_posted(room.id, None).await?;
                    break;
                }
                (Err(_), Route::Token(token), _) => {
                    self.note(&room, Loss::Token(token.clone())).await;
                    continue;
                }
                (Err(_), Route::Channel(..), _) => Loss::Channel(Access::Refused),
            };
            needs_new_message = matches!(loss, Loss::Message(_));
            self.note(&room, loss).await;
            break;
        }
        // The opponent is waiting for this move or this result. A new message also wakes a thread.
        let has_just_ended = room.ended_at == Some(room.changed_at) && room.game().is_some_and(Game::counts);
        let is_awaited = is_between_people && (room.is_open() || has_just_ended);
        if needs_new_message && is_awaited {
            // A try that seemed to fail may have posted it. Discord then answers with that message, as it was.
            let version = *first_repost.get_or_insert(room.version);
            match hold.show(version, self.send_to_channel(&room, Purpose::Board(version), body())).await {
                Ok(message) => {
                    return self.app.posted(&room, None, MessageRef::new(Some(message), None)).await.map(|()| None);
                }
                Err(ApiError::Later(wait)) => return Ok(Some(wait)),
                Err(ApiError::Unreachable(_)) => return Ok(Some(Duration::ZERO)),
                Err(_) => {}
            }
        }
        self.app.never_drawn(hold, Some(room.version)).await.map(|()| None)
    }

    /// Only its token can reach a private message. If this fails, the next tap on the copy shows the truth.
    pub(super) async fn redraw_copy(&self, id: RoomId, player: PlayerId) -> Result<(), ApiError> {
        persistently(|| self.try_redraw_copy(id, player)).await
    }

    async fn try_redraw_copy(&self, id: RoomId, player: PlayerId) -> Result<(), ApiError> {
        let Ok(room) = self.app.stored_room(id).await else { return Ok(()) };
        let Some((person, copy)) = room.person(player).and_then(|person| Some((person, person.copy.as_ref()?))) else {
            return Ok(());
        };
        let token = copy.post.valid_tokens(self.app.clock.now()).next().ok_or(ApiError::TokenGone)?;
        let message = render::room(&room, View { language: copy.language, style: person.style, picked_column: None });
        let edited =
            self.rest.try_edit_by_token(token.secret(), copy.post.message.map(Into::into), message.body()).await;
        if edited.as_ref().is_err_and(|error| !matches!(error, ApiError::Later(_))) {
            self.note(&room, Loss::Token(token.clone())).await;
        }
        edited
    }

    pub(super) async fn retire(&self, room: &Room, post: &MessageRef) -> Result<(), ApiError> {
        let message = Message::from(text!(room.look.language, "board-has-moved", link = render::link(room)));
        persistently(|| async {
            for route in self.routes(room, post) {
                match self.edit(route, message.clone().body()).await {
                    Err(ApiError::TokenGone) => {}
                    outcome => return outcome,
                }
            }
            Ok(())
        })
        .await
    }
}
