//! Keeping a game's message, its private copies and its former messages true.

use std::time::Duration;

use super::Route;
use crate::app::{Denial, Failure, Hold, Loss};
use crate::discord::Bot;
use crate::discord::line::SendError;
use crate::discord::render::{self, View};
use crate::discord::screen::Screen;
use crate::matches::{Match, PlayerId};
use crate::rooms::{Access, MatchId, Post, Room};
use crate::text;

/// With pauses that double up to [`LONGEST_PAUSE`], about a quarter of an hour.
const ATTEMPTS: u32 = 32;
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(40);

fn pause(attempt: u32, asked: Duration) -> Duration {
    SHORTEST_PAUSE.saturating_mul(1 << attempt).min(LONGEST_PAUSE).max(asked)
}

impl Bot {
    /// Loads the room anew for each attempt, so that only the newest board is ever sent.
    pub(super) async fn redraw(&self, hold: &Hold) {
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
        let body = || render::room(&room, View::public(&room)).body();
        let mut needs_new_message = room.post.message.is_none();
        for route in self.routes(&room, &room.post) {
            let loss = match (hold.show(room.version, self.edit(route, body())).await, route, room.post.message) {
                (Ok(()), ..) => return Ok(None),
                (Err(SendError::Later(wait)), ..) => return Ok(Some(wait)),
                (Err(SendError::Archived), ..) => {
                    needs_new_message = true;
                    break;
                }
                (Err(error @ SendError::Rejected(_)), ..) => {
                    tracing::error!(%error, match_id = room.id.0, "a board was rejected");
                    break;
                }
                (Err(SendError::ChannelGone), ..) => Loss::Channel(Access::Gone),
                (Err(SendError::MessageGone), _, Some(message)) => Loss::Message(message),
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
        // Nobody's clock is to run against a board that they cannot see. A new message also wakes a thread.
        let is_awaited = room.is_open() && room.game().is_some_and(Match::is_between_people);
        if needs_new_message
            && is_awaited
            && let Ok(message) = hold.show(room.version, self.send_to_channel(&room, 'r', body())).await
        {
            self.app.posted(&room, Post { message: Some(message), token: None }).await?;
        }
        hold.give_up_on(room.version);
        Ok(None)
    }

    /// Only its token can reach a private message. If this fails, the next tap on the copy shows the truth.
    pub(super) async fn redraw_copy(&self, id: MatchId, player: PlayerId) -> Result<(), SendError> {
        let Ok(room) = self.app.stored_room(id).await else { return Ok(()) };
        let Some((person, copy)) = room.person(player).and_then(|person| Some((person, person.copy.as_ref()?))) else {
            return Ok(());
        };
        let token = copy.post.valid_token(self.app.clock.now()).ok_or(SendError::TokenGone)?;
        let screen = render::room(&room, View { language: copy.language, style: person.style, picked_column: None });
        let edited =
            self.rest.try_edit_by_token(token.secret(), copy.post.message.map(Into::into), screen.body()).await;
        if edited.as_ref().is_err_and(|error| !matches!(error, SendError::Later(_))) {
            self.note(&room, Loss::Token(token.clone())).await;
        }
        edited
    }

    pub(super) async fn retire(&self, room: &Room, post: &Post) -> Result<(), SendError> {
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
}
