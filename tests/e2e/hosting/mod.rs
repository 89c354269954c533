//! What a host does: starts, stops, watches, backs up and moves the bot.

mod accounts;
mod backup;
mod monitoring;
mod postgres;
mod restore;
mod sick_database;
mod take_over;

use std::fs;
use std::time::Duration;

use crate::fake::{Fault, Message, Person, Route};
use crate::harness::{Database, Environment, Process, ProcessWorld, World};

impl Process {
    /// Waits for status 1, and gives the output, which must hold `cause`.
    #[track_caller]
    pub fn fails_with(&mut self, cause: &str) -> String {
        self.exits_with(1, cause)
    }

    /// Like [`Self::fails_with`], for the status that tells a supervisor not to start the bot again.
    #[track_caller]
    pub fn needs_a_setting(&mut self, cause: &str) -> String {
        self.exits_with(2, cause)
    }

    #[track_caller]
    fn exits_with(&mut self, code: i32, cause: &str) -> String {
        let (status, output) = (self.exit_status(), self.output());
        assert!(status.code() == Some(code) && output.contains(cause), "not {cause:?} but {status}: {output}");
        output
    }
}

impl Environment {
    /// Runs a subcommand that must succeed, and gives its output.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        Process::spawn(self.program(arguments[0]).args(&arguments[1..])).exits_with(0, "")
    }
}

/// A game of Connect Four in which the first of the two is to move.
fn game(world: &Environment) -> (Message, [Person; 2]) {
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = ann.command("connect4").with("opponent", &ben).with("first", "me").run().public();
    ben.click(&board, "Accept").update();
    (board, [ann, ben])
}

fn on_sqlite() -> ProcessWorld {
    let mut world = ProcessWorld::without_bot(Database::sqlite());
    world.start_bot();
    world
}

#[test]
fn a_signal_stops_the_program_cleanly() {
    for signal in ["TERM", "INT"] {
        let mut world = ProcessWorld::start();
        game(&world);
        world.bot().signal(signal);
        assert!(world.bot().exit_status().success());
    }
}

#[test]
fn a_shutdown_lets_the_answer_in_flight_arrive() {
    let mut world = World::start();
    let (board, [ann, _]) = game(&world);
    // The answer can only arrive by a second try, which comes after the gateway has closed.
    world.discord.inject(Route::Callback, Fault::RateLimit { wait: Duration::from_millis(500), global: false });
    let click = ann.press(&board.button("4"));
    world.discord.await_call(|call| call.fault.is_some());
    world.stop_bot_while(|world| {
        world.discord.await_traffic("the gateway to close", |traffic| traffic.goodbyes == 1);
        world.end_sleep();
    });
    click.answer().update();
    board.shows("ann played 4");
}

#[test]
fn a_fatal_close_code_ends_the_program_and_says_what_to_change() {
    let mut world = ProcessWorld::start();
    world.discord.drop_gateway(4011);
    world.bot().fails_with("raise SHARD_COUNT");
}

#[test]
fn too_few_shards_are_refused_before_an_identify_is_spent() {
    let world = ProcessWorld::without_bot(Database::sqlite());
    world.discord.configure(|portal| portal.shards = 8);
    Process::spawn(world.program("serve").env("SHARD_COUNT", "2")).needs_a_setting("Discord advises 8");
    assert_eq!(world.discord.traffic().connections, 0);
}

#[test]
fn a_second_bot_on_the_same_database_is_refused() {
    let world = ProcessWorld::start();
    Process::spawn(&mut world.program("serve")).fails_with("another inarow is");
    assert_eq!(world.discord.traffic().connections, 1);
    game(&world);
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let mut world = ProcessWorld::start();
    world.stop_bot();
    world.database.connect().execute("UPDATE _sqlx_migrations SET version = version + 9000");
    let bytes = || world.database.file().map(|file| fs::read(file).unwrap());
    let before = bytes();
    Process::spawn(&mut world.program("serve")).fails_with("newer inarow");
    assert!(bytes() == before, "the file has changed");
    assert_eq!(world.database.connect().count("_sqlx_migrations WHERE version < 9000"), 0);
}

#[test]
fn a_file_that_is_no_database_is_refused_untouched() {
    let world = ProcessWorld::without_bot(Database::sqlite());
    let (file, notes) = (world.database.file().unwrap(), "my notes\n".repeat(100));
    fs::write(&file, &notes).unwrap();
    Process::spawn(&mut world.program("serve")).fails_with("not a database");
    assert_eq!(fs::read_to_string(file).unwrap(), notes);
}

#[test]
fn the_bundled_sqlite_has_the_fix_for_corruption_on_a_log_reset() {
    let [(version,)]: [(String,); 1] =
        on_sqlite().database.connect().rows("SELECT sqlite_version()").try_into().unwrap();
    let version: Vec<u32> = version.split('.').map(|part| part.parse().unwrap()).collect();
    assert!(version >= vec![3, 53, 0]);
}

#[cfg(unix)]
#[test]
fn every_file_is_private_to_its_owner() {
    use std::os::unix::fs::PermissionsExt;
    let world = ProcessWorld::without_bot(Database::sqlite());
    let copied_in = fs::File::create(world.database.file().unwrap()).unwrap();
    copied_in.set_permissions(fs::Permissions::from_mode(0o644)).unwrap();
    let _bot = world.serve(&[], 1);
    assert!(Process::spawn(world.program("backup").arg("copy.db")).exit_status().success());
    let files = fs::read_dir(world.database.folder()).unwrap();
    let modes: Vec<_> = files.map(|file| file.unwrap().metadata().unwrap().permissions().mode() & 0o777).collect();
    assert_eq!(modes, [0o600; 5], "the database, its -wal, -shm and .lock, and the backup");
}
