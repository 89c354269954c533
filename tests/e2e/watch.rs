//! `/watch`: the bot plays itself.

use std::time::Duration;

use crate::harness::{World, grid};

#[test]
fn a_watched_game_survives_a_restart_ends_and_touches_no_rating() {
    let mut world = World::start();
    let [ann] = world.people(["ann"]);
    let watch = ann.command("watch").with("game", "tictactoe").with("first", "perfect").with("second", "perfect");
    let board = watch.run().public();
    world.stop_bot();
    world.start_bot(&[]);
    while board.now().offers().contains(&"Stop") {
        let before = grid(&board.now());
        world.skip(Duration::from_secs(3));
        board.until("the next move", |shown| (grid(shown) != before).then_some(()));
    }
    board.shows("Draw");
    assert_eq!(world.database.connect().count("standings"), 0);
    ann.command("profile").run().public().shows("No games in this server yet");
}

#[test]
fn a_channel_has_one_watched_game_which_only_its_starter_can_stop() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = ann.command("watch").run().public();
    ben.command("watch").run().refused("already playing itself in this channel");
    ben.at(&world.server.channel()).command("watch").run().public();
    ben.click(&board, "Stop").refused("Only whoever started");
    ann.click(&board, "Stop").update();
    board.shows("the game was stopped");
    ben.command("watch").run().public();
}
