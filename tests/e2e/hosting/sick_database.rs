//! A database that stalls or vanishes. No move is acknowledged without being saved, and nobody loses on time.

use std::fs;
use std::time::Duration;

use super::{game, on_sqlite};
use crate::fake::Reply;
use crate::harness::{Database, Game, World, eventually};

#[test]
fn the_bot_stops_and_says_why_when_a_file_of_its_database_is_deleted_or_replaced() {
    for (name, is_replaced) in [("inarow.db", false), ("inarow.db-wal", false), ("inarow.db", true)] {
        let mut world = on_sqlite();
        let (board, [ann, _]) = game(&world);
        let file = world.database.folder().join(name);
        fs::remove_file(&file).unwrap();
        if is_replaced {
            fs::write(&file, "").unwrap();
        }
        ann.press(&board.button("4")).abandon();
        world.bot().fails_with(&format!("{name} was deleted or replaced"));
        board.lacks("played 4");
    }
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn stalled_connections_are_replaced_and_the_time_is_given_back() {
    let mut world = World::without_bot(Database::postgres().behind_proxy());
    world.clock.set_external_limit(Duration::from_millis(500));
    world.start_bot(&[]);
    let [ann, ben] = world.people(["ann", "ben"]);
    // The database's short time limit is in real time, so a slow machine can refuse any of these.
    let board = eventually("a challenge", || {
        let answer = ann.challenge(&ben, "7x6").with("timer", "2m").run();
        matches!(answer.reply, Reply::Public(..)).then(|| answer.public())
    });
    let saved = |person: &crate::fake::Person, face| {
        eventually("a tap to be saved", || matches!(person.click(&board, face).reply, Reply::Update(..)).then_some(()));
    };
    saved(&ben, "Accept");
    let is_saving = || world.call(async |services| services.outages.is_saving());

    let stall = world.database.stall();
    ann.click(&board, "4").refused("not saved");
    assert!(!is_saving());
    world.clock.advance(Duration::from_mins(5));
    drop(stall);
    board.shows("that time was given back");
    saved(&ann, "4");
    board.shows("ann played 4");
    eventually("good health", || is_saving().then_some(()));
}

#[test]
fn health_stays_bad_for_ten_seconds_after_a_failed_move_and_recovers_with_no_player() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    world.pass(Duration::from_secs(2));
    world.clock.set_external_limit(Duration::from_millis(300));
    world.restart();
    let mut database = world.database.connect();
    let lock = world.database.lock();
    ann.click(&game.board, "1").refused("not saved");
    drop(lock);
    world.call(async |services| services.outages.save_heartbeats().await);
    assert!(!world.call(async |services| services.outages.is_saving()));
    eventually("a healthy heartbeat", || {
        world.clock.advance(Duration::from_secs(1));
        let is_saving = world.call(async |services| services.outages.is_saving());
        (is_saving && database.count("shards WHERE healthy_at IS NOT NULL") == 1).then_some(())
    });
}
