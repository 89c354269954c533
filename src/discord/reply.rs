//! What a handler wants said, and the calls that say it.

use super::caller::Caller;
use super::line::{Body, Callback, SendError};
use super::render::{self, View};
use super::screen::Screen;
use crate::app::Loss;
use crate::matches::PlayerId;
use crate::rooms::{Access, BoardStyle, MessageId, Post, Room};
use crate::text;

pub struct Reply {
    first: First,
    /// A private follow-up.
    aside: Option<Screen>,
}

enum First {
    Private(Screen),
    Public(Screen),
    /// Rewrites the clicked message.
    Update(Screen),
    /// Rewrites the game's own message.
    Redraw(Box<Room>, Screen),
    /// A new public message that becomes the game's own.
    Post(Box<Room>, Screen),
}

/// Whether the interaction has had its first answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Unanswered,
    Deferred,
    /// Discord refused the deferral as too late, and would count any further answer against the bot.
    Expired,
}

impl Reply {
    pub fn private(screen: impl Into<Screen>) -> Self {
        Self { first: First::Private(screen.into()), aside: None }
    }

    pub fn public(screen: impl Into<Screen>) -> Self {
        Self { first: First::Public(screen.into()), aside: None }
    }

    pub fn update(screen: impl Into<Screen>) -> Self {
        Self { first: First::Update(screen.into()), aside: None }
    }

    pub fn with_aside(self, aside: Screen) -> Self {
        Self { aside: Some(aside), ..self }
    }

    /// Lets a new game's message notify one person.
    pub fn pinging(mut self, player: Option<PlayerId>) -> Self {
        if let First::Post(_, screen) = &mut self.first {
            screen.ping = player;
        }
        self
    }
}

impl Caller<'_> {
    /// Draws the room over the clicked message, be it the game's own or a copy.
    pub fn redraw(&self, room: Room, picked_column: Option<u8>) -> Reply {
        let is_private = self.visit.click.is_some_and(|click| click.private);
        let view = View { picked_column, ..if is_private { self.own_view(&room) } else { View::public(&room) } };
        let (screen, aside) = (render::room(&room, view), self.text_copy(&room).filter(|_| !is_private));
        let first = if self.visit.is_on_board_of(&room) {
            First::Redraw(Box::new(room), screen)
        } else {
            First::Update(screen)
        };
        Reply { first, aside }
    }

    /// In the game's own channel, its new message. Anywhere else, a private copy.
    pub fn post(&self, room: Room) -> Reply {
        if !self.visit.is_in_channel_of(&room) {
            return Reply::private(render::room(&room, self.own_view(&room)));
        }
        let (screen, aside) = (render::room(&room, View::public(&room)), self.text_copy(&room));
        Reply { first: First::Post(Box::new(room), screen), aside }
    }

    fn own_view(&self, room: &Room) -> View {
        let style = room.person(self.visit.player).map(|person| person.style).unwrap_or_default();
        View { language: self.language, style, picked_column: None }
    }

    /// The board in words, for a player who has asked for that.
    fn text_copy(&self, room: &Room) -> Option<Screen> {
        let view = self.own_view(room);
        (view.style == BoardStyle::Text && room.game().is_some()).then(|| render::room(room, view))
    }

    pub async fn defer(&self) -> Result<(), SendError> {
        self.callback(if self.visit.click.is_some() { Callback::DeferUpdate } else { Callback::DeferPrivately }).await
    }

    pub async fn callback(&self, answer: Callback) -> Result<(), SendError> {
        self.bot.rest.callback(self.origin.id, self.token(), answer).await
    }

    pub async fn send(&self, reply: Reply, progress: Progress) -> Result<(), SendError> {
        match (reply.first, progress) {
            (First::Private(screen), _) => self.tell(screen, progress).await,
            (First::Public(screen), Progress::Unanswered) => self.callback(Callback::Message(screen.body())).await,
            (First::Public(screen), Progress::Deferred) => self.publish_late(screen.body()).await.map(drop),
            (First::Public(_), Progress::Expired) => Err(SendError::InteractionGone),
            (First::Update(screen), _) => match self.rewrite(screen.clone().body(), progress).await {
                Err(SendError::MessageGone | SendError::Forbidden) => self.tell(screen, progress).await,
                outcome => outcome,
            },
            (First::Redraw(room, screen), _) => self.redraw_board(&room, screen, progress).await,
            (First::Post(room, screen), _) => self.post_board(&room, screen.body(), progress).await,
        }?;
        match reply.aside {
            Some(aside) => self.follow_up_privately(aside).await,
            None => Ok(()),
        }
    }

    async fn tell(&self, screen: Screen, progress: Progress) -> Result<(), SendError> {
        match progress {
            Progress::Unanswered => self.callback(Callback::Message(screen.private_body())).await,
            Progress::Deferred if self.visit.click.is_some() => self.follow_up_privately(screen).await,
            Progress::Deferred => self.rewrite(screen.body(), progress).await,
            Progress::Expired => Err(SendError::InteractionGone),
        }
    }

    async fn follow_up_privately(&self, screen: Screen) -> Result<(), SendError> {
        self.bot.rest.follow_up(self.token(), screen.private_body()).await.map(drop)
    }

    async fn redraw_board(&self, room: &Room, screen: Screen, progress: Progress) -> Result<(), SendError> {
        let outcome = self.hold(room.id).show(room.version, self.rewrite(screen.body(), progress)).await;
        let loss = match (&outcome, self.visit.click) {
            (Err(SendError::MessageGone), Some(click)) => Loss::Message(click.message),
            (Err(SendError::ChannelGone), _) => Loss::Channel(Access::Gone),
            (Err(SendError::Forbidden | SendError::InteractionGone), _) => Loss::Token(self.visit.token.clone()),
            _ => return outcome,
        };
        self.app.lost(room.id, loss).await.unwrap_or_else(|failure| failure.log());
        let board = || render::room(room, View::public(room)).body();
        match outcome {
            // An archived thread takes no edit, but a new message wakes it.
            Err(SendError::Forbidden) if self.post_board(room, board(), progress).await.is_ok() => Ok(()),
            Err(SendError::Forbidden | SendError::MessageGone) => {
                let mut copy = render::room(room, self.own_view(room));
                copy.content = format!("{}\n{}", copy.content, text!(self.language, "board-is-out-of-reach"));
                self.tell(copy, progress).await
            }
            outcome => outcome,
        }
    }

    async fn rewrite(&self, body: Body, progress: Progress) -> Result<(), SendError> {
        match progress {
            Progress::Unanswered => self.callback(Callback::Update(body)).await,
            Progress::Deferred => self.bot.rest.edit_original(self.token(), body).await.map(drop),
            Progress::Expired => Err(SendError::InteractionGone),
        }
    }

    async fn post_board(&self, room: &Room, body: Body, progress: Progress) -> Result<(), SendError> {
        let call = async {
            Ok(match progress {
                Progress::Unanswered => {
                    let message = self.bot.rest.callback_message(self.origin.id, self.token(), body).await?;
                    self.visit.post(Some(MessageId(message.get())))
                }
                // The token edits the deferred answer, which this message is not.
                Progress::Deferred => Post { message: Some(self.publish_late(body).await?), token: None },
                Progress::Expired => return Err(SendError::InteractionGone),
            })
        };
        let posted = self.hold(room.id).show(room.version, call).await;
        let noted = match &posted {
            Ok(post) => self.app.posted(room, post.clone()).await,
            Err(_) if room.id == self.visit.id => self.app.never_posted(room.id).await,
            Err(_) => Ok(()),
        };
        // The next click on the message teaches the same.
        noted.unwrap_or_else(|failure| failure.log());
        posted.map(drop)
    }

    /// A deferred command's placeholder is private for good, and would swallow the first follow-up unless filled.
    async fn publish_late(&self, body: Body) -> Result<MessageId, SendError> {
        let (rest, token) = (&self.bot.rest, self.token());
        if self.visit.click.is_none() {
            rest.edit_original(token, Screen::from(text!(self.language, "sorry-for-the-wait")).body()).await?;
        }
        Ok(MessageId(rest.follow_up(token, body).await?.get()))
    }

    fn token(&self) -> &str {
        self.visit.token.secret()
    }
}
