//! Nobody can fill a channel or ping a crowd, and normal play never meets the limits.

use std::time::Duration;

use crate::fake::Person;
use crate::harness::{Game, World};

const MINUTE: Duration = Duration::from_mins(1);
const TOO_MANY: &str = "you have just posted a lot";

#[test]
fn after_five_in_a_minute_the_answers_are_private() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let review = ann.click(&Game::start(&ann, &ben, "3x3").play("12539").board, "Review").private();
    Game::timed(&ann, &ben, "10m");
    let commands = ["board", "profile", "leaderboard"];
    for command in commands.iter().cycle().take(5) {
        ann.command(command).run().public();
    }
    for command in commands {
        ann.command(command).run().private().shows(TOO_MANY);
    }
    ann.click(&review, "Share").private().shows(TOO_MANY);
    ben.command("profile").run().public();
    world.pass(MINUTE / 4);
    ann.click(&review, "Share").public();
}

#[test]
fn a_game_is_shared_once() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = Game::start(&ann, &ben, "3x3").play("12539").board;
    let share = |player: &Person| player.click(&player.click(&board, "Review").private(), "Share");
    share(&ann).public();
    world.restart();
    share(&ben).private().shows("already been shared").shows("`12539`");
}

#[test]
fn many_games_against_the_bot_turn_private_and_stay_playable() {
    let world = World::start();
    let ann = world.channel.person("ann");
    let start = || ann.new_game("7x6").with("level", "easy").run();
    for _ in 0..5 {
        start().public();
        ann.command("forfeit").run().public();
    }
    let board = start().private();
    ann.click(board.shows(TOO_MANY), "4").update();
    board.shows("Easy played");
    ann.command("forfeit").run().private();
    ann.click(board.shows("ann forfeited"), "Rematch").private().shows(TOO_MANY);
}

#[test]
fn unaccepted_challenges_stop_pinging_and_then_stop() {
    let world = World::start();
    let ann = world.channel.person("ann");
    let crowd: Vec<Person> = (0..20).map(|_| world.channel.person("member")).collect();
    for member in &crowd {
        ann.click(&ann.challenge(member, "7x6").run().public(), "Decline").update();
    }
    assert_eq!(crowd.iter().map(Person::pings).sum::<usize>(), 5);
    ann.new_game("7x6").run().refused("wait a few minutes");
    world.pass(11 * MINUTE);
    ann.challenge(&crowd[19], "7x6").run().public();
    assert_eq!(crowd[19].pings(), 1);
}

#[test]
fn accepted_challenges_and_rematch_after_rematch_meet_no_limit() {
    let world = World::start();
    let [mut ann, mut ben] = world.people(["ann", "ben"]);
    for _ in 0..22 {
        Game::start(&ann, &ben, "3x3").play("12539");
    }
    assert_eq!(ben.pings(), 22);

    let mut board = Game::start(&ann, &ben, "3x3").play("12539").board;
    for _ in 0..12 {
        ann.click(&board, "Rematch").update();
        board = ben.click(&board, "Rematch").public();
        (ann, ben) = (ben, ann);
        for (player, cell) in [&ann, &ben].into_iter().cycle().zip(["1", "2", "5", "3", "9"]) {
            player.click(&board, cell).update();
        }
    }

    let mut board = ann.new_game("3x3").with("level", "perfect").run().public();
    for _ in 0..12 {
        while !board.now().offers().contains(&"Rematch") {
            ann.click(&board, board.now().offers()[0]).update();
            world.settle();
        }
        board = ann.click(&board, "Rematch").public();
        world.settle();
    }
}
