//! The registered commands against Discord's limits and against the manual.

use serde_json::Value;

use super::definitions;

fn registered(user_installable: bool) -> Vec<Value> {
    definitions(user_installable).iter().map(|command| serde_json::to_value(command).unwrap()).collect()
}

fn list<'a>(part: &'a Value, field: &str) -> &'a [Value] {
    part[field].as_array().map_or(&[], Vec::as_slice)
}

/// What a command, option or choice adds to its command's length: each text in its longest translation.
fn counted_length(part: &Value) -> usize {
    let longest = |field: &str| {
        let translations = part[format!("{field}_localizations")].as_object().into_iter().flat_map(|all| all.values());
        let lengths = translations.chain([&part[field]]).filter_map(Value::as_str).map(|text| text.chars().count());
        lengths.inspect(|length| assert!((1..=100).contains(length), "{part}")).max().unwrap_or(0)
    };
    let children = ["options", "choices"].map(|field| list(part, field));
    assert!(children.iter().all(|children| children.len() <= 25), "{part}");
    let own: usize = ["name", "description", "value"].map(longest).iter().sum();
    own + children.into_iter().flatten().map(counted_length).sum::<usize>()
}

#[test]
fn every_command_in_every_language_fits_discord() {
    assert!(registered(true).iter().all(|command| counted_length(command) <= 8000));
}

#[test]
fn installation_on_an_account_is_offered_only_if_the_application_allows_it() {
    let offers = |command: &Value| list(command, "integration_types").contains(&1.into());
    assert!(!registered(false).iter().any(offers));
    assert!(registered(true).iter().any(offers));
}

/// The start of each row that the manual's table must have for a command, such as "| `/move` | `move*`, `game` |".
fn rows(path: &str, command: &Value) -> Vec<String> {
    const SUBCOMMAND: u8 = 1;
    let (path, options) = (format!("{path}{}", command["name"].as_str().unwrap()), list(command, "options"));
    if options.iter().any(|option| option["type"] == SUBCOMMAND) {
        return options.iter().flat_map(|subcommand| rows(&format!("{path} "), subcommand)).collect();
    }
    let name = |option: &Value| format!(" `{}{}`", option["name"].as_str().unwrap(), if option["required"] == true { "*" } else { "" });
    vec![format!("| `{path}` |{} |", options.iter().map(name).collect::<Vec<_>>().join(","))]
}

#[test]
fn the_manual_lists_exactly_the_commands_options_and_choices() {
    let manual = include_str!("../../../docs/playing.md");
    let commands = registered(true);
    let expected: Vec<String> = commands.iter().flat_map(|command| rows("/", command)).collect();
    assert!(expected.iter().all(|row| manual.contains(row)), "the table should have {expected:#?}");
    assert_eq!(manual.lines().filter(|line| line.starts_with("| `/")).count(), expected.len());

    let options = commands.iter().flat_map(|command| list(command, "options")).filter(|option| option["name"] != "language");
    for value in options.flat_map(|option| list(option, "choices")).filter_map(|choice| choice["value"].as_str()) {
        assert!(manual.contains(&format!("`{value}`")) || manual.contains(&format!("`/{value}`")), "{value}");
    }
}
