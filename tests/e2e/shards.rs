//! Several shards, and several processes on one PostgreSQL. The latter need `TEST_DATABASE_URL`.

use std::time::Duration;

use crate::fake::{Channel, Route, Server};
use crate::harness::{Crowd, Database, Game, Process, ProcessWorld, World, room_id};

const FIRST_OF_TWO: &[(&str, &str)] = &[("SHARD_COUNT", "2"), ("SHARDS", "0")];
const SECOND_OF_TWO: &[(&str, &str)] = &[("SHARD_COUNT", "2"), ("SHARDS", "1")];

/// Twelve channels, spread evenly over two or three shards.
fn channels(world: &ProcessWorld) -> Vec<Channel> {
    [(); 6].map(|()| world.discord.server()).iter().cycle().take(12).map(Server::channel).collect()
}

#[test]
fn games_go_on_through_a_change_of_shard_count() {
    let world = ProcessWorld::without_bot(Database::fresh());
    let mut crowd = Crowd::new(channels(&world), 1);
    for count in [2, 3] {
        let bot = world.serve(&[("SHARD_COUNT", &count.to_string())], count);
        crowd.play(100);
        drop(bot);
        crowd.stop_waiting();
    }
    let _bot = world.serve(&[], 1);
    crowd.audit(&mut world.database.connect());
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn one_of_two_processes_is_killed_under_load_and_nothing_is_lost() {
    let world = ProcessWorld::without_bot(Database::postgres());
    let (_first, second) = (world.serve(FIRST_OF_TWO, 1), world.serve(SECOND_OF_TWO, 1));
    let mut crowd = Crowd::new(channels(&world), 2);
    crowd.clumsiness = 0.1;
    crowd.play(200);
    drop(second);
    crowd.play(200);
    let _second = world.serve(SECOND_OF_TWO, 1);
    crowd.stop_waiting();
    crowd.play(200);
    crowd.audit(&mut world.database.connect());
    assert_eq!(world.discord.count(Route::PutCommands), 1);
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn overlapping_shards_are_refused() {
    let world = ProcessWorld::without_bot(Database::postgres());
    let _first = world.serve(FIRST_OF_TWO, 1);
    for variables in [FIRST_OF_TWO, &[("SHARD_COUNT", "3"), ("SHARDS", "2")], &[]] {
        let mut rival = Process::spawn(world.program("serve").envs(variables.iter().copied()));
        assert!(!rival.exit_status().success());
        assert!(rival.output().to_lowercase().contains("shard"), "{}", rival.output());
    }
    assert_eq!(world.discord.traffic().identifies.len(), 1);
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn each_ping_and_deadline_happens_once_and_only_the_absent_process_gives_time_back() {
    let mut world = World::without_bot(Database::postgres());
    world.start_bot(FIRST_OF_TWO);
    world.start_bot(SECOND_OF_TWO);
    let [(ann, steady), (cat, interrupted)] = [world.channel.clone(), world.discord.server().channel()].map(|place| {
        let [first, second] = ["first", "second"].map(|name| place.person(name));
        let game = Game::timed(&first, &second, "10m").play("44");
        (first, game)
    });
    world.pass(Duration::from_mins(2));
    for player in [&ann, &cat] {
        player.ping(1);
    }
    world.stop_bot();
    world.pass(Duration::from_hours(1));
    steady.board.shows("first ran out of time");
    world.start_bot(SECOND_OF_TWO);
    world.await_sweep();
    interrupted.waits_for(&cat).shows("that time was given back");
    world.pass(Duration::from_mins(9));
    interrupted.board.shows("first ran out of time");
    // One ping for the turn, and one with the result.
    assert_eq!((ann.pings(), cat.pings(), world.database.connect().count("rated_games")), (2, 2, 4));
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn a_setting_that_one_process_changes_holds_at_once_in_the_other() {
    let mut world = World::without_bot(Database::postgres());
    world.start_bot(FIRST_OF_TWO);
    world.start_bot(SECOND_OF_TWO);
    let on_second_shard = world.discord.server().channel();
    let [ann, ben] = ["ann", "ben"].map(|name| on_second_shard.person(name));
    // Interactions from a DM go to the first shard.
    let accept_from_dm = || {
        let board = ann.challenge(&ben, "7x6").run().public();
        let in_dm = ben.at(&world.discord.dm_with_bot());
        let copy = in_dm.command("board").with("game", &*room_id(&board.now()).unwrap().to_string()).run().private();
        in_dm.click(&copy, "Accept").update().text()
    };
    assert!(accept_from_dm().contains("1500?"));
    ann.as_admin().command("settings").with("rated", false).run().private();
    assert!(accept_from_dm().contains("this server has rated games turned off"));
}
