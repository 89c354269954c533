//! The calls that deliver a reply, whether or not it had to be deferred.

use super::api::{ApiError, Body, Callback};
use super::context::Context;
use super::message::Message;
use super::render::{self, View};
use super::reply::{First, Part, Reply};
use crate::room::{Access, MessageId, MessageRef, PrivateCopy, Room};
use crate::service::Loss;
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

impl Context<'_> {
    pub async fn defer(&self, deferral: Deferral) -> Result<(), ApiError> {
        self.callback(match deferral {
            Deferral::Silent => Callback::DeferUpdate,
            Deferral::Placeholder => Callback::DeferPrivately,
        })
        .await
    }

    pub async fn callback(&self, answer: Callback) -> Result<(), ApiError> {
        self.bot.rest.callback(self.info.id, self.token(), answer).await
    }

    pub async fn send(&self, reply: Reply, progress: Progress) -> Result<(), ApiError> {
        match (reply.first, progress) {
            (First::Private(message), _) => self.tell(message, progress).await,
            (First::Public(message), Progress::Unanswered) => self.callback(Callback::Message(message.body())).await,
            (First::Public(message), Progress::Deferred(deferral)) => {
                self.publish_late(message.body(), deferral).await.map(drop)
            }
            (First::Public(_), Progress::Expired) => Err(ApiError::InteractionGone),
            (First::Update(message), _) => match self.rewrite(message.clone().body(), progress).await {
                Err(ApiError::MessageGone | ApiError::Forbidden | ApiError::Archived) => {
                    self.tell(message, progress).await
                }
                outcome => outcome,
            },
            (First::Redraw(room, message), _) => self.redraw_board(&room, message, progress).await,
            (First::Post(room, message), _) => self.post_board(&room, message.body(), progress).await,
        }?;
        let aside = match reply.aside {
            Some(aside) => Some(self.follow_up_privately(aside).await?),
            None => None,
        };
        if let Some((part, room)) = reply.copy {
            let copy =
                PrivateCopy { post: self.request.post(aside.filter(|_| part == Part::Aside)), language: self.language };
            self.app.copied(&room, self.request.player, copy).await.unwrap_or_else(|failure| failure.log());
        }
        Ok(())
    }

    async fn tell(&self, message: Message, progress: Progress) -> Result<(), ApiError> {
        match progress {
            Progress::Unanswered => self.callback(Callback::Message(message.private_body())).await,
            Progress::Deferred(Deferral::Silent) => self.follow_up_privately(message).await.map(drop),
            Progress::Deferred(Deferral::Placeholder) => self.rewrite(message.body(), progress).await,
            Progress::Expired => Err(ApiError::InteractionGone),
        }
    }

    async fn follow_up_privately(&self, message: Message) -> Result<MessageId, ApiError> {
        Ok(MessageId(self.bot.rest.follow_up(self.token(), message.private_body()).await?.get()))
    }

    async fn redraw_board(&self, room: &Room, message: Message, progress: Progress) -> Result<(), ApiError> {
        let outcome = self.hold(room.id).show(room.version, self.rewrite(message.body(), progress)).await;
        let loss = match (&outcome, self.request.click) {
            (Err(ApiError::MessageGone), Some(click)) => Loss::Message(click.message),
            (Err(ApiError::ChannelGone), _) => Loss::Channel(Access::Gone),
            (Err(ApiError::Forbidden | ApiError::Archived | ApiError::InteractionGone), _) => {
                Loss::Token(self.request.token.clone())
            }
            _ => return outcome,
        };
        self.bot.note(room, loss).await;
        let board = || render::room(room, View::public(room)).body();
        match outcome {
            // An archived thread takes no edit, but a new message wakes it.
            Err(ApiError::Archived) if self.post_board(room, board(), progress).await.is_ok() => Ok(()),
            Err(ApiError::Forbidden | ApiError::Archived | ApiError::MessageGone) => {
                let mut copy = render::room(room, self.own_view(room));
                copy.content = format!("{}\n{}", copy.content, text!(self.language, "board-is-out-of-reach"));
                self.tell(copy, progress).await
            }
            outcome => outcome,
        }
    }

    async fn rewrite(&self, body: Body, progress: Progress) -> Result<(), ApiError> {
        match progress {
            Progress::Unanswered => self.callback(Callback::Update(body)).await,
            Progress::Deferred(_) => self.bot.rest.edit_original(self.token(), body).await.map(drop),
            Progress::Expired => Err(ApiError::InteractionGone),
        }
    }

    async fn post_board(&self, room: &Room, body: Body, progress: Progress) -> Result<(), ApiError> {
        let call = async {
            Ok(match progress {
                Progress::Unanswered => {
                    let message = self.bot.rest.callback_message(self.info.id, self.token(), body).await?;
                    self.request.post(Some(MessageId(message.get())))
                }
                Progress::Deferred(deferral) => {
                    let message = self.publish_late(body, deferral).await?;
                    MessageRef::new(Some(message), Some(self.request.token.for_follow_up(message)))
                }
                Progress::Expired => return Err(ApiError::InteractionGone),
            })
        };
        let posted = self.hold(room.id).show(room.version, call).await;
        let noted = match &posted {
            Ok(post) => self.app.posted(room, Some(self.request.player), post.clone()).await,
            Err(_) if room.id == self.request.id => self.app.never_posted(room.id, self.held_game()).await,
            Err(_) => Ok(()),
        };
        // The next click on the message teaches the same.
        noted.unwrap_or_else(|failure| failure.log());
        posted.map(drop)
    }

    /// A placeholder is private for good, and would swallow the first follow-up unless filled.
    async fn publish_late(&self, body: Body, deferral: Deferral) -> Result<MessageId, ApiError> {
        let (rest, token) = (&self.bot.rest, self.token());
        if deferral == Deferral::Placeholder {
            rest.edit_original(token, Message::from(text!(self.language, "sorry-for-the-wait")).body()).await?;
        }
        Ok(MessageId(rest.follow_up(token, body).await?.get()))
    }

    fn token(&self) -> &str {
        self.request.token.secret()
    }
}
