//! A slow line to Discord, and a host whose clock is wrong: timers end on time, and nobody loses by it.

use std::time::Duration;

use inarow::clock::Clock;

use crate::harness::{Database, Game, ProcessWorld, World, eventually};

const SECOND: Duration = Duration::from_secs(1);
const MILLISECOND: Duration = Duration::from_millis(1);

#[test]
fn a_timer_ends_although_a_probe_takes_over_two_seconds() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "15s").play("44");
    world.pass(14 * SECOND);
    let probes = world.discord.traffic().heartbeats;
    world.discord.set_gateway_delay(2700 * MILLISECOND);
    world.skip(2 * SECOND);
    world.discord.await_traffic("a probe", |traffic| traffic.heartbeats > probes);
    world.clock.advance(2700 * MILLISECOND);
    game.is_won_by(&ben);
}

#[test]
fn a_move_that_is_still_on_its_way_is_not_timed_out_by_other_traffic() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let game = Game::timed(&ann, &ben, "15s").play("44");
    world.pass(14 * SECOND);
    let probes = world.discord.traffic().heartbeats;
    world.discord.set_gateway_delay(1400 * MILLISECOND);
    let other = cat.command("help").send();
    world.clock.advance(900 * MILLISECOND);
    let just_in_time = ann.press(&game.board.button("3"));
    world.clock.advance(SECOND);
    other.answer();
    world.discord.await_traffic("a probe", |traffic| traffic.heartbeats > probes);
    world.clock.advance(400 * MILLISECOND);
    just_in_time.answer().update();
    game.waits_for(&ben);
}

#[test]
fn deadlines_follow_discords_clock_and_not_the_hosts() {
    for ahead_of_host in [-30, 3600] {
        let discord = Clock::system();
        let mut right_time = discord.now();
        right_time.0 += ahead_of_host * 1000;
        discord.correct(right_time..=right_time);
        let mut world = ProcessWorld::with_discord_clock(Database::fresh(), discord.clone());
        world.start_bot();
        let [ann, ben] = world.people(["ann", "ben"]);
        let earliest = discord.now() + 596 * SECOND;
        Game::timed(&ann, &ben, "10m").play("44");
        let deadline = world.database.connect().rooms("1 = 1")[0].game().unwrap().clock().unwrap().deadline;
        assert!((earliest..=discord.now() + 600 * SECOND).contains(&deadline));
        eventually("good health", || world.program("health").output().unwrap().status.success().then_some(()));
    }
}
