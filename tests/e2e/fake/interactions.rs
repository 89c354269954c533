//! Sends interactions to the bot and tracks their answers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::places::Sort;
use super::state::{Shared, State};
use super::{BOT_ID, Content, Discord, INTERACTION_TOKEN, Id, Message, PATIENCE, Person};

/// The start of the temporary text that the bot puts in a deferred response when it is slow. The real reply follows.
const HOLDING_LINE: &str = "Sorry for the wait";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Command,
    /// A button click on the message with this id.
    Click(Id),
    Autocomplete,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reply {
    /// A new message that everyone can see.
    Public(Id, Content),
    /// A new ephemeral message, which only the caller can see.
    Private(Id, Content),
    /// An edit of the clicked message.
    Update(Id, Content),
    Choices(Vec<(String, String)>),
}

enum Progress {
    Awaited,
    Replied(Box<Reply>, Instant),
    /// The test has taken the reply, or does not expect one.
    Closed,
}

pub struct Interaction {
    pub kind: Kind,
    pub name: String,
    pub user: Id,
    pub channel: Id,
    pub forced_private: bool,
    pub acknowledged: bool,
    pub original: Option<Id>,
    progress: Progress,
}

impl Interaction {
    /// Records the first thing that the caller sees as the reply. A deferral does not count.
    pub fn settle(&mut self, reply: Reply) {
        if matches!(self.progress, Progress::Awaited) {
            self.progress = Progress::Replied(Box::new(reply), Instant::now());
        }
    }
}

impl State {
    pub fn interaction_mut(&mut self, id: Id) -> &mut Interaction {
        self.interactions.get_mut(&id).unwrap()
    }

    pub fn note_reply(&mut self, interaction: Id, id: Id) {
        let Some(interaction) = self.interactions.get_mut(&interaction) else { return };
        let post = &self.posts[&id];
        if post.content.content.starts_with(HOLDING_LINE) {
            return;
        }
        let reply = match post.only_for {
            _ if interaction.kind == Kind::Click(id) => Reply::Update,
            Some(_) => Reply::Private,
            None => Reply::Public,
        };
        interaction.settle(reply(id, post.content.clone()));
    }

    pub fn unanswered(&self) -> impl Iterator<Item = String> {
        let awaited = self.interactions.values().filter(|one| matches!(one.progress, Progress::Awaited));
        awaited.map(|one| format!("{} was never answered", one.name))
    }
}

impl Discord {
    /// Changes the JSON of the next interaction before it is sent.
    pub fn edit_next_interaction(&self, edit: fn(&mut Value)) {
        self.shared.lock().next_edit = Some(edit);
    }
}

impl Person {
    pub(super) fn interact(&self, kind: Kind, name: String, data: &Value) -> Pending {
        let (shared, channel) = (self.channel.shared.clone(), self.channel.id);
        drop(shared.responding.write());
        let (id, event) = shared.change(|state| {
            state.portal.test_clock.iter().for_each(|clock| clock.advance(Duration::from_millis(1)));
            let id = state.new_id();
            let mut event = self.event(state, id, kind, data);
            if let Some(edit) = state.next_edit.take() {
                edit(&mut event);
            }
            let event = event.to_string();
            let interaction = Interaction {
                kind,
                name,
                user: self.id,
                channel,
                forced_private: !state.has_bot(channel) && !self.may_use_external_apps(),
                acknowledged: false,
                original: None,
                progress: Progress::Awaited,
            };
            state.interactions.insert(id, interaction);
            state.calls.refused.retain(|_, place| *place != Some(channel));
            state.gateway.dispatch(self.channel.server, &event);
            (id, event)
        });
        Pending { shared, id, server: self.channel.server, event, sent: Instant::now() }
    }

    fn event(&self, state: &State, id: Id, kind: Kind, data: &Value) -> Value {
        let place = &state.places[&self.channel.id];
        let owners = if state.has_bot(place.id) {
            json!({"0": place.guild.unwrap_or(0).to_string()})
        } else {
            json!({"1": self.id.to_string()})
        };
        let context = match place.sort {
            Sort::Text | Sort::Thread => 0,
            Sort::BotDm => 1,
            Sort::GroupDm => 2,
        };
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT_ID.to_string(), "token": format!("{INTERACTION_TOKEN}{id}"),
            "version": 1, "data": data, "channel_id": place.id.to_string(), "channel": place.json(),
            "locale": self.locale, "context": context, "authorizing_integration_owners": owners, "entitlements": [],
            "app_permissions": place.app_permissions().to_string(), "attachment_size_limit": 10 << 20,
        });
        event["type"] = match kind {
            Kind::Command => 2.into(),
            Kind::Click(message) => {
                event["message"] = state.posts[&message].json();
                3.into()
            }
            Kind::Autocomplete => 4.into(),
        };
        if let Some(guild) = place.guild {
            event["guild_id"] = guild.to_string().into();
            event["guild_locale"] = state.guilds[&guild].locale.into();
            event["member"] = self.member_json();
            event["member"]["user"] = self.user_json();
        } else {
            event["user"] = self.user_json();
        }
        event
    }
}

/// An interaction that is waiting for its answer.
/// It is a violation if the bot never answers, unless the test calls [`Self::abandon`].
#[must_use]
pub struct Pending {
    shared: Arc<Shared>,
    pub id: Id,
    server: Option<Id>,
    /// The JSON that the gateway sent.
    pub event: String,
    sent: Instant,
}

impl Pending {
    #[track_caller]
    pub fn answer(self) -> Answer {
        let Some(answer) = self.answer_within(PATIENCE) else { panic!("no answer to {}", self.event) };
        answer
    }

    pub fn answer_within(&self, limit: Duration) -> Option<Answer> {
        self.shared.watch(limit, |state| {
            let progress = &mut state.interaction_mut(self.id).progress;
            let Progress::Replied(reply, at) = progress else { return None };
            let answer = Answer { shared: self.shared.clone(), reply: *reply.clone(), took: *at - self.sent };
            *progress = Progress::Closed;
            Some(answer)
        })
    }

    /// Delivers the same event once more, as the gateway sometimes does.
    pub fn repeat(&self) {
        self.shared.lock().gateway.dispatch(self.server, &self.event);
    }

    /// Stops expecting an answer. Use this when the test has made an answer impossible.
    pub fn abandon(self) {
        self.shared.lock().interaction_mut(self.id).progress = Progress::Closed;
    }
}

/// The first reply that the caller saw. Each accessor asserts that the reply is of the expected kind.
pub struct Answer {
    shared: Arc<Shared>,
    pub reply: Reply,
    pub took: Duration,
}

impl Answer {
    #[track_caller]
    pub fn public(self) -> Message {
        let Reply::Public(id, _) = self.reply else { panic!("not a public reply: {self}") };
        Message { shared: self.shared, id }
    }

    #[track_caller]
    pub fn private(self) -> Message {
        let Reply::Private(id, _) = self.reply else { panic!("not a private reply: {self}") };
        Message { shared: self.shared, id }
    }

    /// A new message, whoever can see it.
    #[track_caller]
    pub fn message(self) -> Message {
        if matches!(self.reply, Reply::Public(..)) { self.public() } else { self.private() }
    }

    /// The new content of the clicked message.
    #[track_caller]
    pub fn update(self) -> Content {
        let Reply::Update(_, content) = self.reply else { panic!("not an update: {self}") };
        content
    }

    #[track_caller]
    pub fn refused(self, reason: &str) {
        let gives_reason = matches!(&self.reply, Reply::Private(_, content) if content.text().contains(reason));
        assert!(gives_reason, "not privately refused with {reason:?}: {self}");
    }
}

impl std::fmt::Display for Answer {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.reply {
            Reply::Public(_, content) => write!(out, "in public:\n{content}"),
            Reply::Private(_, content) => write!(out, "in private:\n{content}"),
            Reply::Update(_, content) => write!(out, "as an update:\n{content}"),
            Reply::Choices(choices) => write!(out, "{choices:?}"),
        }
    }
}
