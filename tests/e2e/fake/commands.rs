//! Slash commands: the rules for registering them, and what a client lets a person type.

use serde_json::{Map, Value, json};

use super::interactions::Kind;
use super::menus::{USER_COMMAND, check_user_command};
use super::rest::Refusal;
use super::state::State;
use super::{Answer, BOT_ID, Discord, Pending, Person, Reply};

const ENTRY_POINT: u8 = 4;
const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru \
    uk hi th zh-CN ja zh-TW ko";

fn list<'a>(definition: &'a Value, key: &str) -> &'a [Value] {
    definition[key].as_array().map_or(&[], Vec::as_slice)
}

fn check_commands(commands: &[Value], user_installs: bool) -> Result<(), String> {
    for command in commands {
        let for_users = list(command, "integration_types").contains(&1.into());
        if for_users && !user_installs {
            return Err(format!("{} is for user installs, which the application lacks", command["name"]));
        }
        if command["type"] == USER_COMMAND {
            check_user_command(command)?;
        } else if check_definition(command)? > 8000 {
            return Err(format!("{} is over 8000 characters", command["name"]));
        }
    }
    Ok(())
}

/// Validates a command, option or choice and returns its size. Each text counts with its longest translation.
fn check_definition(definition: &Value) -> Result<usize, String> {
    let (options, choices) = (list(definition, "options"), list(definition, "choices"));
    let is_choice = !definition["value"].is_null();
    let mut size = definition["value"].as_str().map_or(0, str::len);
    for key in if is_choice { &["name"][..] } else { &["name", "description"] } {
        let translations = definition[format!("{key}_localizations")].as_object().into_iter().flatten();
        let texts = translations.map(|(locale, text)| (locale.as_str(), text)).chain([("en-US", &definition[key])]);
        let mut longest = 0;
        for (locale, text) in texts {
            let text = text.as_str().unwrap_or_default();
            let length = text.chars().count();
            let is_word = length <= 32 && text.chars().all(|c| !c.is_uppercase() && !c.is_whitespace());
            let well_formed = (1..=100).contains(&length) && (is_word || is_choice || *key != "name");
            if !well_formed || !LOCALES.split_whitespace().any(|known| known == locale) {
                return Err(format!("a bad {key} for {} in {locale}: {text:?}", definition["name"]));
            }
            longest = longest.max(length);
        }
        size += longest;
    }
    if options.len().max(choices.len()) > 25 || !options.is_sorted_by_key(|option| option["required"] != true) {
        return Err(format!("{} has too many options, or a required one too late", definition["name"]));
    }
    Ok(size + options.iter().chain(choices).map(check_definition).sum::<Result<usize, _>>()?)
}

/// Removes what Discord omits from a listing: fields with their default value, and translations unless requested.
fn drop_defaults(definition: &mut Value, keep_translations: bool) {
    definition.as_object_mut().unwrap().retain(|key, value| {
        let is_default = [Value::Null, json!(false), json!([]), json!({})].contains(value);
        !is_default && (keep_translations || !key.ends_with("_localizations"))
    });
    for key in ["options", "choices"] {
        let children = definition.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten();
        children.for_each(|child| drop_defaults(child, keep_translations));
    }
}

impl State {
    pub fn register(&mut self, body: &Value) -> Result<Value, Refusal> {
        let mut commands = body.as_array().cloned().unwrap_or_default();
        check_commands(&commands, self.portal.user_installs).map_err(|fault| self.reject(fault))?;
        let has_entry_point = |commands: &[Value]| commands.iter().any(|command| command["type"] == ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(&commands) {
            return Err(Refusal(400, 50_240));
        }
        for command in &mut commands {
            command["id"] = self.new_id().to_string().into();
            command["version"] = command["id"].clone();
            command["application_id"] = BOT_ID.to_string().into();
            command["type"] = command["type"].as_u64().unwrap_or(1).into();
        }
        self.commands = commands;
        Ok(self.commands_json(true))
    }

    /// The commands as Discord lists them: in a different order than the bot sent, and with default fields added.
    pub fn commands_json(&self, with_translations: bool) -> Value {
        let as_listed = |mut command: Value| {
            drop_defaults(&mut command, with_translations);
            (command["dm_permission"], command["nsfw"]) = (true.into(), false.into());
            command["default_member_permissions"] = command["default_member_permissions"].take();
            command
        };
        self.commands.iter().rev().cloned().map(as_listed).collect()
    }
}

impl Discord {
    /// Adds an Entry Point command, as Discord does when the application's owner enables Activities.
    pub fn add_entry_point(&self) {
        let launch = json!({"id": "1", "type": ENTRY_POINT, "name": "launch", "description": "Launch", "handler": 2});
        self.shared.change(|state| state.commands.push(launch));
    }

    /// The commands as last registered.
    #[track_caller]
    pub fn commands(&self) -> Vec<Value> {
        self.shared.wait("the commands", |state| Some(state.commands.clone()).filter(|all| !all.is_empty()))
    }
}

pub enum Input {
    Plain(Value),
    Person(Person),
}

impl From<&str> for Input {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl From<bool> for Input {
    fn from(flag: bool) -> Self {
        Self::Plain(flag.into())
    }
}

impl From<&Person> for Input {
    fn from(person: &Person) -> Self {
        Self::Person(person.clone())
    }
}

/// A command being typed.
#[must_use]
pub struct Command {
    caller: Person,
    name: String,
    inputs: Vec<(String, Input)>,
}

impl Person {
    /// `name` may include a subcommand, as in `privacy export`.
    pub fn command(&self, name: &str) -> Command {
        Command { caller: self.clone(), name: name.to_owned(), inputs: Vec::new() }
    }
}

impl Command {
    pub fn with(mut self, option: &str, input: impl Into<Input>) -> Self {
        self.inputs.retain(|(name, _)| name != option);
        self.inputs.push((option.to_owned(), input.into()));
        self
    }

    #[track_caller]
    pub fn run(self) -> Answer {
        self.send().answer()
    }

    /// Does not wait for the answer.
    #[track_caller]
    pub fn send(self) -> Pending {
        self.caller.interact(Kind::Command, format!("/{}", self.name), &self.data(None))
    }

    /// Types `typed` into `option`, and returns the names and values of the autocomplete suggestions.
    #[track_caller]
    pub fn suggestions(self, option: &str, typed: &str) -> Vec<(String, String)> {
        let command = self.with(option, typed);
        let name = format!("the autocomplete of /{}", command.name);
        match command.caller.interact(Kind::Autocomplete, name, &command.data(Some(option))).answer().reply {
            Reply::Choices(choices) => choices,
            other => panic!("no suggestions, but {other:?}"),
        }
    }

    #[track_caller]
    fn data(&self, focused: Option<&str>) -> Value {
        let named = |all: &[Value], name: &str| all.iter().find(|one| one["name"] == name).cloned();
        let (name, subcommand) = self.name.split_once(' ').map_or((&*self.name, None), |(a, b)| (a, Some(b)));
        let command =
            self.caller.channel.shared.wait("the command to be registered", |state| named(&state.commands, name));
        let leaf = subcommand.map(|name| named(list(&command, "options"), name).expect("no such subcommand"));
        let definitions = list(leaf.as_ref().unwrap_or(&command), "options");

        let (mut options, mut users, mut members) = (Vec::new(), Map::new(), Map::new());
        for (name, input) in &self.inputs {
            let Some(definition) = named(definitions, name) else { panic!("/{} has no option {name}", self.name) };
            let value = match input {
                Input::Plain(value) => value.clone(),
                Input::Person(person) => {
                    users.insert(person.id.to_string(), person.user_json());
                    members.extend(self.caller.channel.server.map(|_| (person.id.to_string(), person.member_json())));
                    person.id.to_string().into()
                }
            };
            let choices = list(&definition, "choices");
            assert!(choices.is_empty() || choices.iter().any(|choice| choice["value"] == value), "no choice {value}");
            let mut option = json!({"name": name, "type": definition["type"], "value": value});
            if focused == Some(name) {
                assert_eq!(definition["autocomplete"], true, "{name} has no autocomplete");
                option["focused"] = true.into();
            }
            options.push(option);
        }
        if let Some(name) = subcommand {
            options = vec![json!({"name": name, "type": 1, "options": options})];
        }
        let resolved = json!({"users": users, "members": members});
        json!({"id": command["id"], "name": name, "type": 1, "options": options, "resolved": resolved})
    }
}
