//! `inarow restore`, and what a restored backup does about the deletions since.

use std::fs;

use super::{game, on_sqlite};
use crate::fake::Person;
use crate::formats::{FORMAT_1, FORMAT_2};
use crate::harness::{Database, Game, Process, ProcessWorld, eventually};
use crate::privacy::{NAME, traces};

fn erase(person: &Person) {
    assert!(person.confirm(&person.command("privacy delete").run().private()).content.contains("has been deleted"));
}

#[test]
fn games_go_on_from_the_backup_and_only_those_deleted_since_are_deleted_again() {
    let (mut world, elsewhere) = (ProcessWorld::start(), tempfile::tempdir().unwrap());
    let backup = elsewhere.path().join("monday.db").display().to_string();
    let [leaver, returner] = world.people([NAME, "cat"]);
    Game::start(&leaver, &returner, "7x6").play("1212121");
    erase(&returner);
    Game::start(&returner, &leaver, "7x6").play("2323232");
    let (board, [ann, ben]) = game(&world);
    ann.click(&board, "1").update();
    world.run(&["backup", &backup]);
    ben.click(&board, "2").update();
    erase(&leaver);
    world.run(&["block", "--user", "42"]);
    Process::spawn(world.program("restore").arg(&backup)).fails_with("stop");

    world.kill_bot();
    assert!(world.run(&["restore", &backup]).contains("deleted again: 1"));
    assert_eq!(world.database.connect().count(&format!("standings WHERE player = {}", leaver.id)), 0);
    assert!(world.run(&["busiest"]).contains("Blocked: user 42"));
    world.start_bot();
    ben.press(&board.button("7")).answer();
    ben.click(board.shows("ann played 1"), "5").update();
    returner.command("leaderboard").run().public().shows("1. cat").lacks(NAME);
    eventually("the last traces to go", || traces(&world.database, &leaver).is_empty().then_some(()));
}

#[test]
fn a_backup_that_is_copied_into_place_does_not_bring_a_deleted_player_back() {
    let mut world = on_sqlite();
    let [leaver, ben] = world.people([NAME, "ben"]);
    Game::start(&leaver, &ben, "7x6").play("1212121");
    world.run(&["backup", "monday.db"]);
    erase(&leaver);
    world.stop_bot();
    fs::rename(world.database.folder().join("monday.db"), world.database.file().unwrap()).unwrap();
    world.start_bot();
    ben.command("leaderboard").run().public().shows("1. ben").lacks(NAME);
}

#[test]
fn a_bad_file_changes_nothing() {
    let mut world = ProcessWorld::start();
    let (board, [ann, _]) = game(&world);
    world.run(&["backup", "whole.db"]);
    world.stop_bot();
    let folder = world.database.folder().to_owned();
    let whole = fs::read(folder.join("whole.db")).unwrap();
    let mut spoilt = whole.clone();
    spoilt[4096..12_288].fill(7);
    for (name, bytes, cause) in [
        ("mistyped.db", None, "No such file"),
        ("empty.db", Some(&[][..]), "holds no data"),
        ("notes.txt", Some(&[b'x'; 999]), "damaged"),
        ("cut.db", Some(&whole[..whole.len() / 2]), "damaged"),
        ("spoilt.db", Some(&spoilt), "damaged"),
    ] {
        bytes.inspect(|bytes| fs::write(folder.join(name), bytes).unwrap());
        assert!(Process::spawn(world.program("restore").arg(name)).fails_with(cause).contains(name));
    }
    world.start_bot();
    ann.click(&board, "4").update();
    board.shows("ann played 4");
}

#[test]
fn a_backup_of_every_format_replaces_a_database_that_is_missing_or_damaged() {
    let world = ProcessWorld::without_bot(Database::fresh());
    for (backup, rooms) in [(FORMAT_1, 24), (FORMAT_2, 19)] {
        fs::write(world.database.folder().join("old.db"), backup).unwrap();
        world.run(&["restore", "old.db"]);
        assert_eq!(world.database.connect().rooms("1 = 1").len(), rooms);
        assert_eq!(fs::read(world.database.folder().join("old.db")).unwrap(), backup);
        world.database.file().inspect(|file| fs::write(file, [7; 9999]).unwrap());
    }
}
