//! Registers the slash commands with Discord. Games do not depend on it, so it never fails: it tries again.

use std::time::Duration;

use serde_json::{Map, Value, json};
use serenity::builder::CreateCommand;

use super::api::{Api, ApiError};
use crate::retry::{FOREVER, retry};

/// A refusal, such as the daily limit on new commands (error 30034), lasts for hours.
const WAIT_AFTER_REFUSAL: Duration = Duration::from_hours(1);
/// Command types. Discord creates an Entry Point command for an application that has Activities enabled.
const SLASH_COMMAND: u8 = 1;
const ENTRY_POINT: u8 = 4;
/// The fields of a command, option or choice that the bot can set. Discord adds others, such as `id` and `version`.
const COMPARED_FIELDS: &str = "type name name_localizations description description_localizations options choices \
    value required autocomplete channel_types min_value max_value min_length max_length default_member_permissions \
    contexts integration_types nsfw";

/// Returns when Discord has exactly these commands, or has refused the bot's token.
pub async fn register_commands(api: Api, commands: Vec<CreateCommand>) {
    let commands: Vec<Value> = commands.iter().map(|command| json!(command)).collect();
    let clock = &api.sender.clock;
    let is_unreachable = |error: &ApiError| {
        tracing::warn!(%error, "cannot register the commands yet; games go on, and the bot will try again");
        matches!(error, ApiError::Unreachable(_))
    };
    loop {
        match retry(clock, FOREVER, || update(&api, &commands), is_unreachable).await {
            Ok(()) | Err(ApiError::BadBotToken) => return,
            Err(ApiError::Later(wait)) => clock.sleep(wait).await,
            Err(_) => clock.sleep(WAIT_AFTER_REFUSAL).await,
        }
    }
}

async fn update(api: &Api, wanted: &[Value]) -> Result<(), ApiError> {
    let (entry_points, registered): (Vec<_>, Vec<_>) =
        api.commands().await?.into_iter().partition(|command| command["type"] == ENTRY_POINT);
    if comparable_commands(&registered) != comparable_commands(wanted) {
        // Discord refuses a list that leaves out the Entry Point command (error 50240).
        api.set_commands(&[wanted, &entry_points].concat()).await?;
        tracing::info!("registered the commands");
    }
    Ok(())
}

fn comparable_commands(commands: &[Value]) -> Vec<Map<String, Value>> {
    let mut commands: Vec<_> = commands.iter().map(comparable).collect();
    for command in &mut commands {
        command.entry("type").or_insert(SLASH_COMMAND.into());
    }
    commands.sort_by_cached_key(|command| command.get("name").map(Value::to_string));
    commands
}

/// Leaves out fields with their default value, which Discord sometimes adds and sometimes drops.
fn comparable(definition: &Value) -> Map<String, Value> {
    let field = |name: &str| match &definition[name] {
        Value::Null | Value::Bool(false) => None,
        Value::String(text) if text.is_empty() => None,
        Value::Object(translations) if translations.is_empty() => None,
        Value::Array(items) if items.is_empty() => None,
        Value::Array(items) if matches!(name, "options" | "choices") => Some(items.iter().map(comparable).collect()),
        // The other lists are sets of numbers.
        Value::Array(items) => {
            let mut items = items.clone();
            items.sort_by_key(Value::as_u64);
            Some(items.into())
        }
        value => Some(value.clone()),
    };
    COMPARED_FIELDS.split(' ').filter_map(|name| Some((name.to_owned(), field(name)?))).collect()
}
