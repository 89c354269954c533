//! Select menus, and the commands in a member's menu.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::content::Row;
use super::interactions::Kind;
use super::{Answer, Component, Content, Message, Person};

const STRING_SELECT: u8 = 3;
pub const USER_COMMAND: u8 = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub default: bool,
}

impl Component {
    pub fn is_menu(&self) -> bool {
        self.r#type == STRING_SELECT
    }
}

impl Content {
    pub fn menus(&self) -> impl Iterator<Item = &Component> {
        self.components().filter(|component| component.is_menu())
    }

    /// What each menu shows while it is closed.
    pub fn menu_faces(&self) -> Vec<&str> {
        let chosen = |menu: &Component| menu.options.iter().position(|option| option.default);
        self.menus().map(|menu| chosen(menu).map_or(&*menu.placeholder, |at| &menu.options[at].label)).collect()
    }

    pub(super) fn has_valid_menus(&self) -> bool {
        let fits = |text: &String| (1..=100).contains(&text.chars().count());
        let is_valid = |menu: &Component| {
            let mut values = HashSet::new();
            (1..=25).contains(&menu.options.len())
                && menu.placeholder.chars().count() <= 150
                && menu.options.iter().all(|it| fits(&it.label) && fits(&it.value) && values.insert(&it.value))
                && menu.options.iter().filter(|option| option.default).count() <= 1
        };
        let shares_row = |row: &Row| row.components.len() > 1 && row.components.iter().any(Component::is_menu);
        self.menus().all(is_valid) && !self.rows.iter().any(shares_row)
    }
}

/// A saved option of a menu. A test can still pick it after the message has changed.
#[derive(Clone)]
pub struct Pick {
    message: Message,
    menu: String,
    pub value: String,
}

impl Message {
    /// Waits until one of the message's menus has this option.
    #[track_caller]
    pub fn option(&self, label: &str) -> Pick {
        self.until(&format!("the option {label:?}"), |content| {
            content.menus().find_map(|menu| {
                let value = menu.options.iter().find(|option| option.label == label)?.value.clone();
                Some(Pick { message: self.clone(), menu: menu.custom_id.clone(), value })
            })
        })
    }
}

impl Person {
    #[track_caller]
    pub fn select(&self, message: &Message, label: &str) -> Answer {
        self.pick(&message.option(label))
    }

    #[track_caller]
    pub fn pick(&self, pick: &Pick) -> Answer {
        let data = json!({"component_type": STRING_SELECT, "custom_id": pick.menu, "values": [pick.value]});
        self.use_component(pick.message.id, format!("a pick of {}", pick.value), &data).answer()
    }

    /// Uses a command in the menu of `member`.
    #[track_caller]
    pub fn member_command(&self, name: &str, member: &Self) -> Answer {
        let is_meant = |command: &&Value| command["name"] == name && command["type"] == USER_COMMAND;
        let command = self.channel.shared.wait("the command", |state| state.commands.iter().find(is_meant).cloned());
        let id = member.id.to_string();
        let mut resolved = json!({"users": {&id: member.user_json()}});
        if self.channel.server.is_some() {
            resolved["members"] = json!({&id: member.member_json()});
        }
        let data =
            json!({"id": command["id"], "name": name, "type": USER_COMMAND, "target_id": id, "resolved": resolved});
        self.interact(Kind::Command, name.to_owned(), &data).answer()
    }
}

pub(super) fn check_user_command(command: &Value) -> Result<(), String> {
    let names = command["name_localizations"].as_object().into_iter().flat_map(|all| all.values());
    let fits = |name: &Value| name.as_str().is_some_and(|name| (1..=32).contains(&name.chars().count()));
    let is_empty = |key: &str| [Value::Null, json!(""), json!([]), json!({})].contains(&command[key]);
    let is_valid = names.chain([&command["name"]]).all(fits)
        && ["description", "description_localizations", "options"].into_iter().all(is_empty);
    if is_valid { Ok(()) } else { Err(format!("a bad user command: {command}")) }
}
