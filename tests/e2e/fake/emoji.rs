//! The application's own emoji.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::rest::Refusal;
use super::state::State;
use super::{Discord, Id};

const TOO_MANY_EMOJI: Refusal = Refusal(400, 30_008);
const INVALID_BODY: Refusal = Refusal(400, 50_035);
/// How a PNG file begins, as a data URI.
const PNG: &str = "data:image/png;base64,iVBORw0KGg";

/// By default there is no room for any, so that boards are in Unicode and do not change in the middle of a test.
#[derive(Default)]
pub struct Emojis {
    by_name: BTreeMap<String, Id>,
    room: usize,
}

impl State {
    pub fn emojis_json(&self) -> Value {
        json!({"items": self.emojis.by_name.iter().map(|(name, &id)| emoji_json(name, id)).collect::<Vec<_>>()})
    }

    pub fn create_emoji(&mut self, body: &Value) -> Result<Value, Refusal> {
        let [name, image] = ["name", "image"].map(|field| body[field].as_str().unwrap_or_default());
        let is_name = (2..=32).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let is_picture = image.starts_with(PNG) && image.len() / 4 * 3 <= 256 << 10;
        if !is_name || !is_picture || self.emojis.by_name.contains_key(name) {
            return Err(self.reject(format!("the emoji {name:?} is invalid, or exists already")));
        }
        if self.emojis.by_name.len() >= self.emojis.room {
            return Err(TOO_MANY_EMOJI);
        }
        let id = self.new_id();
        self.emojis.by_name.insert(name.to_owned(), id);
        Ok(emoji_json(name, id))
    }

    /// Discord refuses a deleted emoji on a button. It is no violation, because the bot cannot know.
    pub fn check_button_emoji(&self, message: &Value) -> Result<(), Refusal> {
        let rows = message["components"].as_array().into_iter().flatten();
        let buttons = rows.filter_map(|row| row["components"].as_array()).flatten();
        let mut ids = buttons.filter_map(|button| button["emoji"]["id"].as_str());
        let is_owned = |id: &str| self.emojis.by_name.values().any(|owned| id.parse() == Ok(*owned));
        if ids.all(is_owned) { Ok(()) } else { Err(INVALID_BODY) }
    }
}

impl Discord {
    /// Sets how many emoji the application may have. The real limit is 2,000.
    pub fn allow_emoji(&self, count: usize) {
        self.shared.lock().emojis.room = count;
    }

    pub fn emoji_count(&self) -> usize {
        self.shared.lock().emojis.by_name.len()
    }

    /// As a host can in the developer portal.
    pub fn delete_emoji(&self, name: &str) {
        self.shared.lock().emojis.by_name.remove(name).unwrap();
    }

    /// The markup that shows this emoji, if it exists.
    pub fn emoji(&self, name: &str) -> Option<String> {
        self.shared.lock().emojis.by_name.get(name).map(|id| format!("<:{name}:{id}>"))
    }
}

fn emoji_json(name: &str, id: Id) -> Value {
    json!({"id": id.to_string(), "name": name, "roles": [], "managed": false, "animated": false, "available": true})
}
