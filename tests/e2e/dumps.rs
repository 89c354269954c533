//! Restoring PostgreSQL from a dump. These tests run `pg_dump` and `pg_restore`.

use std::process::Command;
use std::time::Duration;

use crate::harness::{Database, Game, World};

const TIMEOUT: Duration = Duration::from_mins(5);

#[track_caller]
fn run(world: &World, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    command.current_dir(world.database.folder()).args(["--dbname", &world.database.url]).args(arguments);
    assert!(command.status().unwrap().success());
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn a_game_that_ended_after_the_dump_is_no_loss_after_any_restore() {
    let mut world = World::start_on(Database::postgres());
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("121212");
    world.pass(Duration::from_secs(3));
    run(&world, "pg_dump", &["--format=custom", "--file=monday.dump"]);
    let game = game.play("1");
    for _ in 0..2 {
        world.stop_bot();
        run(&world, "pg_restore", &["--clean", "monday.dump"]);
        world.start_bot(&[]);
        world.pass(TIMEOUT);
        game.board.shows("ann ran out of time, but may not have seen the board");
        assert_eq!(world.database.connect().count("rooms WHERE reason = 'unseen'"), 1);
    }

    let later = Game::timed(&ann, &ben, "2m").play("44");
    world.restart();
    world.pass(TIMEOUT);
    later.is_won_by(&ben);
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn a_dump_a_vacuum_and_a_long_stop_are_no_restore() {
    let mut world = World::start_on(Database::postgres());
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.pass(Duration::from_secs(3));
    world.stop_bot();
    run(&world, "pg_dump", &["--file=monday.sql"]);
    world.database.connect().execute("VACUUM (FULL, FREEZE) flags");
    world.skip(Duration::from_hours(48));
    world.start_bot(&[]);
    world.await_sweep();
    world.pass(TIMEOUT);
    game.is_won_by(&ben);
}
