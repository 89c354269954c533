//! Game clocks: some minutes for the whole game, and some seconds more for each move.

use std::time::Duration;

use crate::harness::{Game, World};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn thinking_is_charged_and_each_move_adds_its_seconds() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "1+2");
    game.board.shows("ann **1:00** · ben **1:00**");
    world.pass(30 * SECOND);
    let game = game.play("44");
    game.board.shows("ann **1:02** · ben **1:02**");
    world.pass(40 * SECOND);
    let game = game.play("3");
    world.pass(5 * SECOND);
    let game = game.play("3");
    game.board.shows("ann **0:24** · ben **0:59**");
    world.pass(22 * SECOND);
    game.waits_for(&ann);
    world.pass(4 * SECOND);
    game.is_won_by(&ben).shows("ann ran out of time");
}

#[test]
fn downtime_is_not_charged() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "3+2").play("44");
    world.pass(20 * SECOND);
    let game = game.play("33");
    world.stop_bot();
    world.skip(Duration::from_hours(1));
    world.start_bot(&[]);
    world.await_sweep();
    world.pass(10 * SECOND);
    game.play("2").board.shows("ann **2:36** · ben **3:04**");
}

#[test]
fn a_server_can_make_a_game_clock_its_default() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let terms = "5+5 (5 minutes each, +5 seconds per move)";
    ann.as_admin().command("settings").with("timer", "5+5").run().private().shows(terms);
    ann.challenge(&ben, "7x6").run().public().shows(terms);
}

#[test]
fn against_the_bot_only_the_person_has_a_clock_and_undo_gives_no_time() {
    let world = World::start();
    let ann = world.channel.person("ann");
    let board = ann.new_game("7x6").with("level", "easy").with("timer", "3+2").run().public();
    ann.click(&board, "4").update();
    board.shows("Easy played");
    world.pass(20 * SECOND);
    ann.click(&board, "Undo").update();
    board.shows("⏱️ ann **2:42**\n");
}
