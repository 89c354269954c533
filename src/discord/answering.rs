//! The calls that deliver a reply, whether or not it had to be deferred.

use super::caller::Caller;
use super::line::{Body, Callback, SendError};
use super::render::{self, View};
use super::reply::{First, Part, Reply};
use super::screen::Screen;
use crate::app::Loss;
use crate::rooms::{Access, MessageId, Post, PrivateCopy, Room};
use crate::text;

/// What the caller sees while a slow answer is being worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    /// Nothing. The answer may still rewrite the clicked message.
    Silent,
    /// A private "thinking" message, which the answer replaces.
    Placeholder,
}

/// Whether the interaction has had its first answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Unanswered,
    Deferred(Deferral),
    /// Discord refused the deferral as too late, and would count any further answer against the bot.
    Expired,
}

impl Caller<'_> {
    pub async fn defer(&self, deferral: Deferral) -> Result<(), SendError> {
        self.callback(match deferral {
            Deferral::Silent => Callback::DeferUpdate,
            Deferral::Placeholder => Callback::DeferPrivately,
        })
        .await
    }

    pub async fn callback(&self, answer: Callback) -> Result<(), SendError> {
        self.bot.rest.callback(self.origin.id, self.token(), answer).await
    }

    pub async fn send(&self, reply: Reply, progress: Progress) -> Result<(), SendError> {
        match (reply.first, progress) {
            (First::Private(screen), _) => self.tell(screen, progress).await,
            (First::Public(screen), Progress::Unanswered) => self.callback(Callback::Message(screen.body())).await,
            (First::Public(screen), Progress::Deferred(deferral)) => {
                self.publish_late(screen.body(), deferral).await.map(drop)
            }
            (First::Public(_), Progress::Expired) => Err(SendError::InteractionGone),
            (First::Update(screen), _) => match self.rewrite(screen.clone().body(), progress).await {
                Err(SendError::MessageGone | SendError::Forbidden | SendError::Archived) => {
                    self.tell(screen, progress).await
                }
                outcome => outcome,
            },
            (First::Redraw(room, screen), _) => self.redraw_board(&room, screen, progress).await,
            (First::Post(room, screen), _) => self.post_board(&room, screen.body(), progress).await,
        }?;
        let aside = match reply.aside {
            Some(aside) => Some(self.follow_up_privately(aside).await?),
            None => None,
        };
        if let Some((part, room)) = reply.copy {
            let copy =
                PrivateCopy { post: self.visit.post(aside.filter(|_| part == Part::Aside)), language: self.language };
            self.app.copied(&room, self.visit.player, copy).await.unwrap_or_else(|failure| failure.log());
        }
        Ok(())
    }

    async fn tell(&self, screen: Screen, progress: Progress) -> Result<(), SendError> {
        match progress {
            Progress::Unanswered => self.callback(Callback::Message(screen.private_body())).await,
            Progress::Deferred(Deferral::Silent) => self.follow_up_privately(screen).await.map(drop),
            Progress::Deferred(Deferral::Placeholder) => self.rewrite(screen.body(), progress).await,
            Progress::Expired => Err(SendError::InteractionGone),
        }
    }

    async fn follow_up_privately(&self, screen: Screen) -> Result<MessageId, SendError> {
        Ok(MessageId(self.bot.rest.follow_up(self.token(), screen.private_body()).await?.get()))
    }

    async fn redraw_board(&self, room: &Room, screen: Screen, progress: Progress) -> Result<(), SendError> {
        let outcome = self.hold(room.id).show(room.version, self.rewrite(screen.body(), progress)).await;
        let loss = match (&outcome, self.visit.click) {
            (Err(SendError::MessageGone), Some(click)) => Loss::Message(click.message),
            (Err(SendError::ChannelGone), _) => Loss::Channel(Access::Gone),
            (Err(SendError::Forbidden | SendError::Archived | SendError::InteractionGone), _) => {
                Loss::Token(self.visit.token.clone())
            }
            _ => return outcome,
        };
        self.bot.note(room, loss).await;
        let board = || render::room(room, View::public(room)).body();
        match outcome {
            // An archived thread takes no edit, but a new message wakes it.
            Err(SendError::Archived) if self.post_board(room, board(), progress).await.is_ok() => Ok(()),
            Err(SendError::Forbidden | SendError::Archived | SendError::MessageGone) => {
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
            Progress::Deferred(_) => self.bot.rest.edit_original(self.token(), body).await.map(drop),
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
                Progress::Deferred(deferral) => {
                    let message = self.publish_late(body, deferral).await?;
                    Post::new(Some(message), Some(self.visit.token.for_follow_up(message)))
                }
                Progress::Expired => return Err(SendError::InteractionGone),
            })
        };
        let posted = self.hold(room.id).show(room.version, call).await;
        let noted = match &posted {
            Ok(post) => self.app.posted(room, Some(self.visit.player), post.clone()).await,
            Err(_) if room.id == self.visit.id => self.app.never_posted(room.id, self.held_game()).await,
            Err(_) => Ok(()),
        };
        // The next click on the message teaches the same.
        noted.unwrap_or_else(|failure| failure.log());
        posted.map(drop)
    }

    /// A placeholder is private for good, and would swallow the first follow-up unless filled.
    async fn publish_late(&self, body: Body, deferral: Deferral) -> Result<MessageId, SendError> {
        let (rest, token) = (&self.bot.rest, self.token());
        if deferral == Deferral::Placeholder {
            rest.edit_original(token, Screen::from(text!(self.language, "sorry-for-the-wait")).body()).await?;
        }
        Ok(MessageId(rest.follow_up(token, body).await?.get()))
    }

    fn token(&self) -> &str {
        self.visit.token.secret()
    }
}
