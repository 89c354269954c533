//! Tests each setting with the values and mistakes that hosts are likely to type.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use secrecy::ExposeSecret;

use super::*;

fn config(variables: &[(&str, &str)]) -> Result<Config, ConfigError> {
    Config::from_variables(|name| variables.iter().find(|(key, _)| *key == name).map(|(_, value)| (*value).to_owned()))
}

#[test]
fn the_example_file_names_every_setting_and_changes_none() {
    let example = dotenvy::from_read_iter(include_bytes!("../../.env.example").as_slice());
    let example: HashMap<_, _> = example.map(Result::unwrap).collect();
    let asked = RefCell::new(BTreeSet::new());
    let from_example = Config::from_variables(|name| {
        asked.borrow_mut().insert(name.to_owned());
        example.get(name).cloned()
    });
    assert_eq!(format!("{from_example:?}"), format!("{:?}", config(&[])));
    for name in example.keys() {
        assert!(include_str!("../../docs/hosting.md").contains(&format!("| `{name}` |")), "{name} is not documented");
    }
    assert_eq!(asked.into_inner(), example.into_keys().collect());
}

#[test]
fn a_token_is_found_however_it_was_pasted() {
    for pasted in ["a.b-c", " a.b-c\t\r", "Bot a.b-c", " Bot  a.b-c ", "\"a.b-c\"", "“a.b-c”", "a.b-c\u{a0}"] {
        assert_eq!(config(&[("DISCORD_TOKEN", pasted)]).unwrap().token.unwrap().expose_secret(), "a.b-c", "{pasted:?}");
    }
}

#[test]
fn database_paths_are_taken_as_typed() {
    for (url, path) in [
        ("sqlite://games.db", "games.db"),
        ("sqlite:games.db?mode=rwc", "games.db"),
        ("sqlite:///var/lib/my bot/100%.db", "/var/lib/my bot/100%.db"),
        ("sqlite://C:/bot/games.db", "C:/bot/games.db"),
        ("sqlite:///C:/bot/games.db", "C:/bot/games.db"),
        (r"sqlite:C:\new bot\games.db", r"C:\new bot\games.db"),
    ] {
        assert!(matches!(url.parse(), Ok(DatabaseUrl::Sqlite(parsed)) if parsed.as_os_str() == path), "{url}");
    }
}

#[test]
fn a_postgres_address_may_name_its_own_authority() {
    let url = "postgres://db/games?sslmode=verify-full&sslrootcert=ca.pem&application_name=inarow";
    assert!(matches!(url.parse(), Ok(DatabaseUrl::Postgres(parsed)) if parsed.expose_secret() == url));
}

#[test]
fn shards_are_one_a_range_or_all() {
    for (share, first, last) in [("2", 2, 2), ("1-3", 1, 3), ("1 - 3", 1, 3), ("", 0, 3)] {
        let shards = config(&[("SHARD_COUNT", "4"), ("SHARDS", share)]).unwrap().shards;
        assert_eq!(shards, Some(Shards { first, last, count: 4 }));
    }
    for share in ["4", "3-1", "0,1", "-1"] {
        assert!(config(&[("SHARD_COUNT", "4"), ("SHARDS", share)]).is_err(), "{share}");
    }
}

#[test]
fn a_bad_value_is_named_but_not_repeated() {
    for (name, value) in [
        ("DISCORD_TOKEN", "hunter2 hunter2"),
        ("DATABASE_URL", "mysql://ann:hunter2@db/games"),
        ("DATABASE_URL", "postgres://ann:hunter2/@db/games"),
        ("DATABASE_URL", "postgres://ann:hunter2@db/games?sslMode=verify-full"),
        ("DATABASE_URL", "postgres://ann:hunter2@db/games?sslmode=require&sslrootcert=ca.pem"),
        ("DATABASE_URL", "sqlite::memory:"),
        ("DATABASE_URL", "sqlite:C:\new.db"),
        ("DATABASE_URL", "sqlite://~/hunter2.db"),
        ("BACKUP_DIR", "~/hunter2"),
        ("DISCORD_API_URL", "localhost:3000"),
        ("DISCORD_API_URL", "http://127.0.0.1/api/hunter2"),
        ("SHARD_COUNT", "0"),
        ("SHARD_COUNT", "4000000000"),
        ("SHARDS", "0"),
        ("METRICS_ADDR", "hunter2"),
        ("RUST_LOG", "inarow=hunter2"),
        ("RUST_LOG", "verbose"),
        ("LOG_FORMAT", "hunter2"),
    ] {
        let error = config(&[(name, value)]).expect_err(value).to_string();
        assert!(error.starts_with(name) && !error.contains("hunter2"), "{error}");
    }
}

#[test]
fn printing_the_settings_shows_no_secret() {
    let config = config(&[("DISCORD_TOKEN", "hunter2"), ("DATABASE_URL", "postgres://ann:hunter2@db/games")]);
    assert!(!format!("{:?}", config.unwrap()).contains("hunter2"));
}
