//! The bot's messages, as Discord stores them and as a test watches them.

use std::sync::Arc;

use serde_json::{Value, json};

use super::people::bot_json;
use super::rest::EPHEMERAL;
use super::state::{Shared, State};
use super::{Content, Id, PATIENCE};

#[derive(Default)]
pub struct Post {
    pub id: Id,
    pub channel: Id,
    pub content: Content,
    /// The one person who sees an ephemeral message.
    pub only_for: Option<Id>,
    pub interaction: Option<Id>,
    pub nonce: Option<Value>,
    pub pinged: Vec<Id>,
    pub deleted: bool,
}

impl Post {
    pub fn new(id: Id, channel: Id) -> Self {
        Self { id, channel, ..Self::default() }
    }

    pub fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "type": 0, "author": bot_json(),
            "content": self.content.content, "embeds": self.content.embeds, "components": self.content.rows,
            "flags": self.only_for.map_or(0, |_| EPHEMERAL), "timestamp": "2024-01-01T00:00:00Z", "tts": false,
            "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
        })
    }
}

impl State {
    pub fn post_mut(&mut self, id: Id) -> &mut Post {
        self.posts.get_mut(&id).unwrap()
    }
}

/// A handle to a message. It always reads the current content.
#[derive(Clone)]
pub struct Message {
    pub(super) shared: Arc<Shared>,
    pub id: Id,
}

/// A saved button. A test can still press it after the message has changed.
#[derive(Debug, Clone)]
pub struct Button {
    pub message: Id,
    pub custom_id: String,
}

impl Message {
    pub fn now(&self) -> Content {
        self.shared.lock().posts[&self.id].content.clone()
    }

    pub fn text(&self) -> String {
        self.now().text()
    }

    /// Waits until `look` finds something in the message.
    #[track_caller]
    pub fn until<T>(&self, what: &str, mut look: impl FnMut(&Content) -> Option<T>) -> T {
        let found = self.shared.watch(PATIENCE, |state| look(&state.posts[&self.id].content));
        let Some(found) = found else { panic!("waited in vain for {what} in:\n{}", self.now()) };
        found
    }

    /// Waits until the message contains `text`.
    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        self.until(&format!("{text:?}"), |content| content.says(text).then_some(()));
        self
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Self {
        let now = self.now();
        assert!(!now.says(text), "{text:?} is in:\n{now}");
        self
    }

    /// Waits until the message has an enabled button with this label.
    #[track_caller]
    pub fn button(&self, face: &str) -> Button {
        self.until(&format!("the button {face:?}"), |content| {
            let button = content.buttons().find(|button| button.face() == face && !button.disabled)?;
            Some(Button { message: self.id, custom_id: button.custom_id.clone() })
        })
    }

    #[track_caller]
    pub fn loses_its_buttons(&self) {
        self.until("the buttons to go", |content| content.offers().is_empty().then_some(()));
    }

    /// Deletes the message, as a moderator would.
    pub fn delete(&self) {
        self.shared.change(|state| state.post_mut(self.id).deleted = true);
    }

    #[track_caller]
    pub fn disappears(&self) {
        self.shared.wait("a message to be deleted", |state| state.posts[&self.id].deleted.then_some(()));
    }
}
