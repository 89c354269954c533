//! Several shards, and several processes on one PostgreSQL. The latter need `TEST_DATABASE_URL`.

use std::time::Duration;

use crate::fake::{Channel, Route, Server};
use crate::harness::{ClockedWorld, Crowd, Database, Game, Process, World};

const FIRST_OF_TWO: &[(&str, &str)] = &[("SHARD_COUNT", "2"), ("SHARDS", "0")];
const SECOND_OF_TWO: &[(&str, &str)] = &[("SHARD_COUNT", "2"), ("SHARDS", "1")];

/// Twelve channels, spread evenly over two or three shards.
fn channels(world: &World) -> Vec<Channel> {
    [(); 6].map(|()| world.discord.server()).iter().cycle().take(12).map(Server::channel).collect()
}

#[test]
fn games_go_on_through_a_change_of_shard_count() {
    let world = World::without_bot(Database::fresh());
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
fn one_of_two_processes_is_killed_under_load_and_nothing_is_lost() {
    let Some(world) = Database::postgres().map(World::without_bot) else { return };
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
fn overlapping_shards_are_refused() {
    let Some(world) = Database::postgres().map(World::without_bot) else { return };
    let _first = world.serve(FIRST_OF_TWO, 1);
    for variables in [FIRST_OF_TWO, &[("SHARD_COUNT", "3"), ("SHARDS", "2")], &[]] {
        let mut rival = Process::spawn(world.program("serve").envs(variables.iter().copied()));
        assert!(!rival.exit_status().success());
        assert!(rival.output().to_lowercase().contains("shard"), "{}", rival.output());
    }
    assert_eq!(world.discord.traffic().identifies.len(), 1);
}

#[test]
fn each_ping_and_deadline_happens_once_and_only_the_absent_process_gives_time_back() {
    let Some(mut world) = Database::postgres().map(ClockedWorld::without_bot) else { return };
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
    world.skip(Duration::from_hours(1));
    steady.board.shows("first ran out of time");
    world.start_bot(SECOND_OF_TWO);
    interrupted.waits_for(&cat).shows("that time was given back");
    world.pass(Duration::from_mins(9));
    interrupted.board.shows("first ran out of time");
    assert_eq!((ann.pings(), cat.pings(), world.database.connect().count("rated_games")), (1, 1, 4));
}
