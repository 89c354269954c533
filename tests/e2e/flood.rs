//! Nobody can fill a channel or ping a crowd, and normal play never meets the limits.

use std::time::Duration;

use crate::fake::Person;
use crate::harness::{Game, World, move_buttons};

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

#[test]
fn no_loop_against_the_bot_posts_without_end() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let mut board = ann.new_game("7x6").with("level", "easy").run().public();
    for _ in 0..20 {
        board = ann.command("move").with("move", "4").run().public();
        ann.click(board.shows("Easy played"), "Undo").update();
    }
    ann.command("move").with("move", "4").run().private().shows(TOO_MANY);
    board.shows("Easy played");

    for _ in 0..10 {
        ben.click(&ben.new_game("7x6").run().public(), "Play the bot").update();
    }
    ben.click(&ben.new_game("7x6").run().public(), "Play the bot").refused("posted a lot");

    let mut board = cat.new_game("3x3").with("level", "perfect").run().public();
    for _ in 0..=20 {
        while !board.now().offers().contains(&"Rematch") {
            cat.click(&board, move_buttons(&board.now())[0]).update();
            world.settle();
        }
        board = cat.click(&board, "Rematch").message();
        world.settle();
    }
    board.shows(TOO_MANY);
}

#[test]
fn erasing_ones_data_resets_no_limit_and_silences_nobody_else() {
    let world = World::start();
    let [mal, ann, ben] = world.people(["mal", "ann", "ben"]);
    let erase = || mal.confirm(&mal.command("privacy delete").run().private());
    for _ in 0..20 {
        mal.challenge(&ann, "7x6").run().public();
        erase();
    }
    assert_eq!(ann.pings(), 1);
    mal.new_game("7x6").run().refused("wait a few minutes");
    ben.challenge(&ann, "7x6").run().public();
    assert_eq!(ann.pings(), 2);

    for _ in 0..3 {
        Game::start(&ben, &mal, "7x6");
        erase();
    }
    mal.click(&Game::start(&ben, &mal, "7x6").board, "Forfeit").private().shows("It counts as a loss");
}
