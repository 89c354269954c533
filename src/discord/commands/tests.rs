//! The registered commands against the manual.

use serde_json::Value;

use super::definitions;

fn list<'a>(part: &'a Value, field: &str) -> &'a [Value] {
    part[field].as_array().map_or(&[], Vec::as_slice)
}

/// The start of each row that the manual's table must have for a command, such as "| `/move` | `move*`, `game` |".
fn rows(path: &str, command: &Value) -> Vec<String> {
    const SUBCOMMAND: u8 = 1;
    let (path, options) = (format!("{path}{}", command["name"].as_str().unwrap()), list(command, "options"));
    if options.iter().any(|option| option["type"] == SUBCOMMAND) {
        return options.iter().flat_map(|subcommand| rows(&format!("{path} "), subcommand)).collect();
    }
    let name = |option: &Value| {
        format!(" `{}{}`", option["name"].as_str().unwrap(), if option["required"] == true { "*" } else { "" })
    };
    vec![format!("| `{path}` |{} |", options.iter().map(name).collect::<Vec<_>>().join(","))]
}

#[test]
fn the_manual_lists_exactly_the_commands_options_and_choices() {
    let manual = include_str!("../../../docs/playing.md");
    let all = definitions(true).into_iter().map(|command| serde_json::to_value(command).unwrap());
    let (commands, for_members): (Vec<Value>, _) = all.partition(|command| command["type"].is_null());
    assert!(for_members.iter().all(|entry| manual.contains(&format!("| `{}` |", entry["name"].as_str().unwrap()))));
    let expected: Vec<String> = commands.iter().flat_map(|command| rows("/", command)).collect();
    assert!(expected.iter().all(|row| manual.contains(row)), "the table should have {expected:#?}");
    assert_eq!(manual.lines().filter(|line| line.starts_with("| `/")).count(), expected.len());

    let options =
        commands.iter().flat_map(|command| list(command, "options")).filter(|option| option["name"] != "language");
    for value in options.flat_map(|option| list(option, "choices")).filter_map(|choice| choice["value"].as_str()) {
        assert!(manual.contains(&format!("`{value}`")) || manual.contains(&format!("`/{value}`")), "{value}");
    }
}
