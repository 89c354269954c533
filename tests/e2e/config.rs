//! Tests of settings in the forms that hosts save them, and of what the log may contain.

use std::fs;
use std::process::Command;

use crate::fake::{BOT_TOKEN, Fault, Route};
use crate::harness::{Database, Process, ProcessWorld};

/// A `serve` command that must read its token from `.env`. Writes `file` as that `.env`.
fn serve_with_file(world: &ProcessWorld, file: impl AsRef<[u8]>) -> Command {
    fs::write(world.database.folder().join(".env"), file).unwrap();
    let mut serve = world.program("serve");
    serve.env("DISCORD_TOKEN", "");
    serve
}

#[test]
fn env_files_work_as_editors_save_them() {
    for file in [
        format!("\u{feff}DISCORD_TOKEN={BOT_TOKEN}\r\nSHARDS=\r\n"),
        format!("# mine\n\nexport DISCORD_TOKEN = \"Bot {BOT_TOKEN} \" # the token\nMETRICS_ADDR=''\n"),
        format!("DISCORD_TOKEN={BOT_TOKEN}\n{}", include_str!("../../.env.example")),
        format!("DISCORD_TOKEN=“{BOT_TOKEN}” "),
        include_str!("../../.env.example").replace("DISCORD_TOKEN=", &format!("DISCORD_TOKEN={BOT_TOKEN}")),
    ] {
        let world = ProcessWorld::without_bot(Database::sqlite());
        let _bot = Process::spawn(&mut serve_with_file(&world, &file));
        world.discord.await_traffic(&file, |traffic| traffic.identifies.len() == 1);
    }
}

#[test]
fn an_unreadable_env_file_gets_one_line_with_the_fix() {
    let world = ProcessWorld::without_bot(Database::sqlite());
    let utf16 = format!("\u{feff}DISCORD_TOKEN={BOT_TOKEN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (file, line, fix) in [
        (utf16, ".env is not UTF-8", "save it again"),
        (format!("# Bot\r\nDISCORD_TOKEN=Bot {BOT_TOKEN}\r\nSHARDS=\r\n").into_bytes(), "line 2 ", "quotes"),
        (format!("SHARDS=\n\nDISCORD_TOKEN='{BOT_TOKEN}\nRUST_LOG=\n").into_bytes(), "line 3 ", "quotes"),
        (format!("DISCORD_TOKEN: {BOT_TOKEN}").into_bytes(), "line 1 ", "NAME=value"),
    ] {
        let output = Process::spawn(&mut serve_with_file(&world, file)).needs_a_setting(line);
        assert!(output.contains(fix) && output.lines().count() == 1, "{output}");
    }
}

#[test]
fn the_environment_wins_over_the_file() {
    let mut world = ProcessWorld::without_bot(Database::sqlite());
    fs::write(world.database.folder().join(".env"), "DISCORD_TOKEN=old\nDATABASE_URL=sqlite://old.db").unwrap();
    world.start_bot();
    assert!(!world.database.folder().join("old.db").exists());
}

#[test]
fn the_start_names_what_it_has_read_and_says_when_the_database_is_new() {
    let world = ProcessWorld::without_bot(Database::sqlite());
    let folder = world.database.folder().canonicalize().unwrap();
    let file = folder.join(".env").display().to_string();
    fs::write(folder.join(".env.txt"), format!("DISCORD_TOKEN={BOT_TOKEN}")).unwrap();
    Process::spawn(world.program("serve").env("DISCORD_TOKEN", ""))
        .needs_a_setting(&format!("there is no file {file}."));

    fs::write(&file, "DATABSE_URL=sqlite://hunter2.db\nRUST_LOG=info\nSHARDS=\nhunter2.a.b=c").unwrap();
    let output = world.serve(&[], 1).output();
    assert!(output.contains(&format!("read RUST_LOG from {file}, and ignored what is not a setting: DATABSE_URL")));
    assert!(output.contains("created a new, empty database") && !output.contains("hunter2"), "{output}");
    let output = world.serve(&[], 1).output();
    assert!(output.contains(&format!("opened the database {}", world.database.file().unwrap().display())), "{output}");
}

#[test]
fn a_wrong_token_says_so() {
    let world = ProcessWorld::without_bot(Database::sqlite());
    let output = Process::spawn(world.program("serve").env("DISCORD_TOKEN", "hunter2")).needs_a_setting("Reset Token");
    assert!(!output.contains("hunter2"));
    assert_eq!(world.discord.traffic().connections, 0);
}

#[test]
fn a_server_install_without_the_bot_scope_is_warned_of() {
    let world = ProcessWorld::without_bot(Database::sqlite());
    assert!(!world.serve(&[], 1).output().contains("`bot` scope"));
    world.discord.configure(|portal| portal.install_scopes = &["applications.commands"]);
    assert!(world.serve(&[], 1).output().contains("add the `bot` scope"));
}

#[test]
fn a_database_path_may_hold_spaces_and_new_folders() {
    let world = ProcessWorld::without_bot(Database::sqlite());
    let _bot = world.serve(&[("DATABASE_URL", "sqlite://my bot/100% #1 é.db")], 1);
    assert!(world.database.folder().join("my bot/100% #1 é.db").metadata().unwrap().len() > 0);
}

#[test]
fn the_fullest_log_is_json_and_holds_no_token() {
    let world = ProcessWorld::without_bot(Database::fresh());
    let everything = "trace,hyper=trace,reqwest=trace,serenity=trace,sqlx=trace,tungstenite=trace";
    let mut bot = world.serve(&[("RUST_LOG", everything), ("LOG_FORMAT", "json")], 1);
    let [ann] = world.people(["ann"]);
    for fault in [Fault::FailBefore, Fault::FailAfter] {
        world.discord.inject(Route::Callback, fault);
        ann.command("tictactoe").with("level", "easy").run().public();
    }
    world.discord.drop_gateway(4000);
    ann.command("games").run().private();
    bot.signal("TERM");
    assert!(bot.exit_status().success());

    // Dropping the process checks its output for tokens.
    let output = bot.output();
    let entries = output.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    assert!(entries.filter(|entry| entry["level"] == "DEBUG").count() >= 2, "{output}");
}

#[test]
fn a_database_password_is_in_no_error() {
    let world = ProcessWorld::without_bot(Database::sqlite());
    let nowhere = world.database.folder().display();
    let url = format!("postgres://ann:hunter2@localhost/games?host={nowhere}&pasword=hunter2");
    let mut serve = world.program("serve");
    let output = Process::spawn(serve.env("DATABASE_URL", &url).env("RUST_LOG", "trace")).fails_with("database");
    assert!(!output.contains("hunter2"), "{output}");
    let output = Process::spawn(world.program("migrate-to").arg("ann:hunter2@db")).fails_with("postgres://");
    assert!(!output.contains("hunter2"), "{output}");
}
