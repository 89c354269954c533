//! The people who use the bot.

use serde_json::{Value, json};

use super::interactions::Kind;
use super::messages::Post;
use super::state::State;
use super::{Answer, BOT_ID, Button, Channel, Id, Message, Pending};

const VIEW_AND_SEND: u64 = 1 << 10 | 1 << 11 | 1 << 31 | 1 << 38;
const SEND_MESSAGES: u64 = 1 << 11;
const MANAGE_SERVER: u64 = 1 << 5;
const USE_EXTERNAL_APPS: u64 = 1 << 50;

/// A user in a channel. Methods such as [`Self::at`] return the same user with another channel, locale or permissions.
#[derive(Clone)]
pub struct Person {
    pub id: Id,
    pub name: String,
    pub channel: Channel,
    pub(super) locale: &'static str,
    permissions: u64,
    is_bot: bool,
}

impl Channel {
    pub fn person(&self, name: &str) -> Person {
        Person {
            id: self.shared.lock().new_id(),
            name: name.to_owned(),
            channel: self.clone(),
            locale: "en-US",
            permissions: VIEW_AND_SEND | USE_EXTERNAL_APPS,
            is_bot: false,
        }
    }

    /// A user with a given id, for games that are already in the database.
    pub fn person_with_id(&self, id: Id, name: &str) -> Person {
        Person { id, ..self.person(name) }
    }

    pub fn other_bot(&self) -> Person {
        Person { is_bot: true, ..self.person("other bot") }
    }

    pub fn the_bot(&self) -> Person {
        Person { is_bot: true, id: BOT_ID, ..self.person("inarow") }
    }
}

impl Person {
    pub fn at(&self, channel: &Channel) -> Self {
        Self { channel: channel.clone(), ..self.clone() }
    }

    pub fn speaking(&self, locale: &'static str) -> Self {
        Self { locale, ..self.clone() }
    }

    pub fn as_admin(&self) -> Self {
        Self { permissions: self.permissions | MANAGE_SERVER, ..self.clone() }
    }

    /// Removes the Use External Apps permission.
    /// In a server without the bot, Discord then makes every reply to this person ephemeral.
    pub fn without_external_apps(&self) -> Self {
        Self { permissions: self.permissions & !USE_EXTERNAL_APPS, ..self.clone() }
    }

    pub fn unable_to_post(&self) -> Self {
        Self { permissions: self.permissions & !SEND_MESSAGES, ..self.clone() }
    }

    pub fn unable_to_see_the_channel(&self) -> Self {
        Self { permissions: 0, ..self.clone() }
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    #[track_caller]
    pub fn click(&self, message: &Message, face: &str) -> Answer {
        self.press(&message.button(face)).answer()
    }

    /// Does not wait for the answer.
    #[track_caller]
    pub fn press(&self, button: &Button) -> Pending {
        let data = json!({"component_type": 2, "custom_id": button.custom_id});
        self.use_component(button.message, format!("a click on {}", button.custom_id), &data)
    }

    #[track_caller]
    pub(super) fn use_component(&self, message: Id, name: String, data: &Value) -> Pending {
        let shared = &self.channel.shared;
        let state = shared.lock();
        let post = &state.posts[&message];
        assert!(post.only_for.is_none_or(|reader| reader == self.id), "{} cannot see that message", self.name);
        let there = Channel { shared: shared.clone(), id: post.channel, server: state.places[&post.channel].guild };
        drop(state);
        self.at(&there).interact(Kind::Click(message), name, data)
    }

    /// How many messages have notified this person, deleted ones included.
    pub fn pings(&self) -> usize {
        self.pings_in(&self.channel.shared.lock()).count()
    }

    /// Waits for this person's `nth` notification, counting from one.
    #[track_caller]
    pub fn ping(&self, nth: usize) -> Message {
        let shared = self.channel.shared.clone();
        let id = shared.wait(&format!("ping {nth} of {}", self.name), |state| self.pings_in(state).nth(nth - 1));
        Message { shared, id }
    }

    /// Waits for an ephemeral message to this person that contains `text`, such as a follow-up.
    #[track_caller]
    pub fn is_told(&self, text: &str) -> Message {
        let shared = self.channel.shared.clone();
        let tells = |post: &&Post| post.only_for == Some(self.id) && post.content.text().contains(text);
        let id = shared.wait(&format!("{text:?} in private"), |state| Some(state.posts.values().rfind(tells)?.id));
        Message { shared, id }
    }

    fn pings_in(&self, state: &State) -> impl Iterator<Item = Id> {
        state.posts.values().filter(|post| post.pinged.contains(&self.id)).map(|post| post.id)
    }

    pub(super) fn may_use_external_apps(&self) -> bool {
        self.permissions & USE_EXTERNAL_APPS != 0
    }

    pub(super) fn user_json(&self) -> Value {
        json!({"id": self.id.to_string(), "username": "someone", "global_name": self.name, "bot": self.is_bot})
    }

    pub(super) fn member_json(&self) -> Value {
        json!({"roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": self.permissions.to_string()})
    }
}

pub fn bot_json() -> Value {
    json!({"id": BOT_ID.to_string(), "username": "inarow", "bot": true})
}
