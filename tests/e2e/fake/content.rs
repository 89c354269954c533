//! The content of a message, and the limits that Discord and its clients put on it.

use std::collections::HashSet;
use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::menus::MenuOption;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Content {
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Embed {
    pub title: String,
    pub description: String,
    pub fields: Vec<Field>,
    pub footer: Option<Footer>,
    pub image: Option<Image>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub value: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Footer {
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Image {
    pub url: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    r#type: u8,
    pub components: Vec<Component>,
}

/// A button or a menu.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Component {
    pub(super) r#type: u8,
    style: u8,
    pub label: String,
    pub custom_id: String,
    pub disabled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
    pub placeholder: String,
    pub options: Vec<MenuOption>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Emoji {
    name: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Component {
    /// The visible text of the button: its label, or its emoji if it has no label.
    pub fn face(&self) -> &str {
        self.emoji.as_ref().filter(|_| self.label.is_empty()).map_or(&self.label, |emoji| &emoji.name)
    }

    pub fn is_red(&self) -> bool {
        self.style == 4
    }
}

impl Embed {
    /// Each block of text, with its maximum length.
    fn blocks(&self) -> impl Iterator<Item = (&String, usize)> {
        let fields = self.fields.iter().flat_map(|field| [(&field.name, 256), (&field.value, 1024)]);
        let footer = self.footer.iter().map(|footer| (&footer.text, 2048));
        [(&self.title, 256), (&self.description, 4096)].into_iter().chain(fields).chain(footer)
    }
}

impl Content {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// All the text of the message, except the button labels.
    pub fn text(&self) -> String {
        let embedded = self.embeds.iter().flat_map(Embed::blocks).map(|(text, _)| text);
        let blocks = [&self.content].into_iter().chain(embedded).filter(|text| !text.is_empty());
        blocks.map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    /// Whether the message holds `text`, as it was sent or as it is read without the marks for bold.
    pub fn says(&self, text: &str) -> bool {
        self.text().contains(text) || self.text().replace("**", "").contains(text)
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Component> {
        self.components().filter(|component| !component.is_menu())
    }

    pub(super) fn components(&self) -> impl Iterator<Item = &Component> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    /// The labels of the enabled buttons.
    pub fn offers(&self) -> Vec<&str> {
        self.buttons().filter(|button| !button.disabled).map(Component::face).collect()
    }

    /// The content after a create or edit call. Parts that the call omits keep their old value.
    pub(super) fn edited(&self, body: &Value, files: &[File]) -> Result<Self, String> {
        fn part<T: DeserializeOwned + Clone>(new: &Value, old: &T) -> Result<T, String> {
            if new.is_null() { Ok(old.clone()) } else { T::deserialize(new).map_err(|error| error.to_string()) }
        }
        let keeps_files = body["attachments"].is_null();
        let next = Self {
            content: part(&body["content"], &self.content)?,
            embeds: part(&body["embeds"], &self.embeds)?,
            rows: part(&body["components"], &self.rows)?,
            files: self.files.iter().filter(|_| keeps_files).chain(files).cloned().collect(),
        };
        let mentions = &body["allowed_mentions"];
        let pings_freely = !mentions.is_object() || mentions["parse"].as_array().is_some_and(|kinds| !kinds.is_empty());
        let rules = next.rules().into_iter().chain([(!pings_freely, "allowed_mentions names who may be pinged")]);
        let broken: Vec<_> = rules.filter(|(kept, _)| !kept).map(|(_, rule)| rule).collect();
        if broken.is_empty() { Ok(next) } else { Err(format!("broken: {broken:?} in:\n{next}")) }
    }

    fn rules(&self) -> [(bool, &'static str); 12] {
        let length = |text: &str| text.chars().count();
        let embedded = || self.embeds.iter().flat_map(Embed::blocks);
        let blocks = || embedded().chain([(&self.content, 2000)]);
        let mut ids = HashSet::new();
        let mut actions = self.components().filter(|button| button.url.is_none()).map(|button| &button.custom_id);
        let pictures = self.embeds.iter().filter_map(|embed| embed.image.as_ref()?.url.strip_prefix("attachment://"));
        let attached = |name| self.files.iter().any(|file| file.name == name);
        [
            (!self.is_empty(), "a message is not empty"),
            (blocks().all(|(text, limit)| length(text) <= limit), "each text is within its limit"),
            (blocks().all(|(text, _)| drawn_elements(text) <= 199), "a block draws at most 199 elements"),
            (embedded().map(|(text, _)| length(text)).sum::<usize>() <= 6000, "embeds total 6000 characters"),
            (self.embeds.len() <= 10 && self.embeds.iter().all(|embed| embed.fields.len() <= 25), "10 x 25 fields"),
            (embedded().all(|(text, _)| !text.replace("\\<", "").contains("<@")), "embeds hold no mentions"),
            (self.rows.len() <= 5 && self.rows.iter().all(|row| (1..=5).contains(&row.components.len())), "5 x 5"),
            (self.buttons().all(|button| (1..=80).contains(&length(button.face()))), "a label has 1 to 80"),
            (actions.all(|id| (1..=100).contains(&length(id)) && ids.insert(id)), "custom ids are short and unique"),
            (self.has_valid_menus(), "a menu is alone in its row, with 1 to 25 short and different options"),
            (pictures.into_iter().all(attached), "a shown picture is attached"),
            (self.files.iter().all(|file| file.bytes.len() <= 10 << 20), "a file is within 10 MiB"),
        ]
    }
}

/// Counts emoji, mentions, timestamps and bold spans. Discord's clients silently drop all after the 199th.
fn drawn_elements(text: &str) -> usize {
    let is_emoji = |c: &char| matches!(c, '\u{20e3}' | '\u{2300}'..='\u{2bff}' | '\u{1f000}'..);
    let count = |markup| text.matches(markup).count();
    text.chars().filter(is_emoji).count() + count("<:") + count("<@") + count("<t:") + count("**") / 2
}

impl fmt::Display for Content {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.text())?;
        for row in self.rows.iter().filter(|row| !row.components.iter().any(Component::is_menu)) {
            writeln!(out)?;
            for button in &row.components {
                if button.disabled { write!(out, "({})", button.face()) } else { write!(out, "[{}]", button.face()) }?;
            }
        }
        self.menu_faces().iter().try_for_each(|face| write!(out, "\n{{{face}}}"))?;
        self.files.iter().try_for_each(|file| write!(out, "\n<{}>", file.name))
    }
}
