//! Calls that answer no interaction: redraws, pings and tidying. Each tries the token first, then the channel.

use std::time::Duration;

use super::Bot;
use super::line::{Body, SendError};
use super::render::{self, View};
use super::screen::Screen;
use crate::app::{Denial, Failure, Hold, Loss, Notice};
use crate::matches::PlayerId;
use crate::rooms::{Access, ChannelId, MessageId, Nudge, Post, Room, Token};
use crate::text;

/// With pauses that double up to [`LONGEST_PAUSE`], about a quarter of an hour.
const ATTEMPTS: u32 = 32;
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(40);

#[derive(Clone, Copy)]
enum Route<'a> {
    Token(&'a Token),
    Channel(ChannelId, MessageId),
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

fn pause(attempt: u32, asked: Duration) -> Duration {
    SHORTEST_PAUSE.saturating_mul(1 << attempt).min(LONGEST_PAUSE).max(asked)
}

fn channel_is_open(room: &Room) -> bool {
    room.place.has_bot && matches!(room.access, Access::Open | Access::Muted)
}

impl Bot {
    pub async fn deliver(&self, notice: Notice) {
        let outcome = match notice {
            Notice::Redraw(hold) => return self.redraw(&hold).await,
            Notice::Retire(room, post) => self.retire(&room, &post).await,
            Notice::Ping(room, player, nudge) => self.ping(&room, player, nudge).await,
            Notice::DeletePing(room, post) => self.delete_ping(&room, &post).await,
        };
        if let Err(error) = outcome {
            tracing::debug!(%error, "gave up on a ping or an old message");
        }
    }

    fn routes<'a>(&self, room: &Room, post: &'a Post) -> impl Iterator<Item = Route<'a>> + use<'a> {
        let token = post.valid_token(self.app.clock.now()).filter(|_| room.access != Access::Gone);
        let message = post.message.filter(|_| channel_is_open(room));
        token.map(Route::Token).into_iter().chain(message.map(|message| Route::Channel(room.place.channel, message)))
    }

    async fn edit(&self, route: Route<'_>, body: Body) -> Result<(), SendError> {
        match route {
            Route::Token(token) => self.rest.try_edit_original(token.secret(), body).await,
            Route::Channel(channel, message) => self.rest.try_edit_message(channel.into(), message.into(), body).await,
        }
    }

    /// Loads the room anew for each attempt, so that only the newest board is ever sent.
    async fn redraw(&self, hold: &Hold) {
        for attempt in 0..ATTEMPTS {
            if !hold.is_behind() {
                return;
            }
            match self.try_redraw(hold).await {
                Ok(None) => return,
                Ok(Some(wait)) => hold.rest(pause(attempt, wait)).await,
                Err(Failure::Denied(Denial::UnknownGame)) => break,
                Err(failure) => {
                    failure.log();
                    hold.rest(pause(attempt, Duration::ZERO)).await;
                }
            }
        }
        hold.give_up();
    }

    /// How long to wait before trying again, if that is worth it.
    async fn try_redraw(&self, hold: &Hold) -> Result<Option<Duration>, Failure> {
        let room = self.app.stored_room(hold.id).await?;
        if !hold.is_alone() {
            // A click is being answered: that may do the job, and its token is void until then.
            return Ok(Some(Duration::ZERO));
        }
        for route in self.routes(&room, &room.post) {
            let body = render::room(&room, View::public(&room)).body();
            let loss = match (hold.show(room.version, self.edit(route, body)).await, route, room.post.message) {
                (Ok(()), ..) => return Ok(None),
                (Err(SendError::Later(wait)), ..) => return Ok(Some(wait)),
                (Err(SendError::ChannelGone), ..) => Loss::Channel(Access::Gone),
                (Err(SendError::MessageGone), _, Some(message)) => Loss::Message(message),
                (Err(error @ SendError::Rejected(_)), ..) => {
                    tracing::error!(%error, match_id = room.id.0, "a board was rejected");
                    break;
                }
                (Err(_), Route::Token(token), _) => Loss::Token(token.clone()),
                (Err(_), Route::Channel(..), _) => Loss::Channel(Access::Refused),
            };
            let is_final = !matches!(loss, Loss::Token(_));
            self.app.lost(room.id, loss).await.unwrap_or_else(|failure| failure.log());
            if is_final {
                break;
            }
        }
        hold.give_up_on(room.version);
        Ok(None)
    }

    async fn retire(&self, room: &Room, post: &Post) -> Result<(), SendError> {
        let screen = Screen::from(text!(room.look.language, "board-has-moved", link = render::link(room)));
        for attempt in 0..ATTEMPTS {
            let mut outcome = Ok(());
            for route in self.routes(room, post) {
                outcome = self.edit(route, screen.clone().body()).await;
                if outcome != Err(SendError::TokenGone) {
                    break;
                }
            }
            let Err(SendError::Later(wait)) = outcome else { return outcome };
            tokio::time::sleep(pause(attempt, wait)).await;
        }
        Ok(())
    }

    /// Only a new message notifies anyone. A follow-up is one, and needs no permission in the channel.
    async fn ping(&self, room: &Room, player: PlayerId, nudge: Nudge) -> Result<(), SendError> {
        if !self.app.preferences(player).await.is_ok_and(|preferences| preferences.pings) {
            return Ok(());
        }
        let screen = render::ping(room, player, nudge);
        let mut token = room.post.valid_token(self.app.clock.now());
        let followed = match token {
            Some(token) => self.rest.follow_up(token.secret(), screen.clone().body()).await,
            None => Err(SendError::TokenGone),
        };
        let sent = match followed {
            Err(SendError::TokenGone) if channel_is_open(room) && room.access != Access::Muted => {
                token = None;
                let nonce = format!("{:x}{:x}", room.id.0, room.version.0);
                self.rest.create_message(room.place.channel.into(), &nonce, screen.body()).await
            }
            outcome => outcome,
        };
        let access = match sent {
            Err(SendError::ChannelGone) => Some(Access::Gone),
            Err(SendError::Forbidden) if token.is_none() => Some(Access::Muted),
            _ => None,
        };
        if let Some(access) = access {
            self.app.lost(room.id, Loss::Channel(access)).await.unwrap_or_else(|failure| failure.log());
        }
        let post = Post { message: Some(MessageId(sent?.get())), token: token.cloned() };
        self.app.pinged(room.id, player, post).await.unwrap_or_else(|failure| failure.log());
        Ok(())
    }

    async fn delete_ping(&self, room: &Room, post: &Post) -> Result<(), SendError> {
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
