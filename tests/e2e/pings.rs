//! Who is notified, when, and how often.

use std::time::Duration;

use crate::fake::{Fault, Person, Route};
use crate::harness::{Game, World};

const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);

#[test]
fn a_repeated_challenge_pings_once_and_ties_nobody_up() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    for _ in 0..3 {
        ann.challenge(&ben, "7x6").run().public();
    }
    assert_eq!(ben.pings(), 1);
    Game::start(&cat, &ben, "3x3").play("12539").is_won_by(&cat);
    assert_eq!((ann.pings(), ben.pings()), (0, 2));
}

#[test]
fn after_a_declined_or_cancelled_challenge_ten_minutes_are_quiet() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let challenge = || ann.challenge(&ben, "7x6").run().public();
    ben.click(&challenge(), "Decline").update();
    world.pass(9 * MINUTE);
    ann.click(&challenge(), "Decline").update();
    assert_eq!(ben.pings(), 1);
    world.pass(11 * MINUTE);
    challenge();
    assert_eq!(ben.pings(), 2);
}

#[test]
fn only_a_late_acceptance_pings_the_challenger() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6");
    let challenge = ann.challenge(&ben, "3x3").run().public();
    world.pass(MINUTE);
    ben.click(&challenge, "Accept").update();
    ann.ping(1).shows("ben accepted your challenge").shows(&challenge.id.to_string());
    world.settle();
    assert_eq!(ann.pings(), 1);
}

#[test]
fn a_slow_game_pings_after_a_minute_reminds_once_and_tidies_up() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "1d").play("44");
    world.pass(2 * MINUTE);
    let ping = ann.ping(1);
    ping.shows("it's your move against ben");
    world.pass(10 * HOUR);
    world.pass(13 * HOUR);
    let reminder = ann.ping(2);
    reminder.shows("your time against ben runs out");
    ping.disappears();

    game.play("4");
    reminder.disappears();
    world.settle();
    assert_eq!((ann.pings(), world.channel.messages().len()), (2, 1));
    assert_eq!(world.discord.count(Route::Send), 1, "the token had expired by the reminder");
}

#[test]
fn quick_games_games_against_the_bot_and_those_who_opted_out_get_no_ping() {
    let world = World::start();
    let [quick, alone, quiet, slow, ben] = world.people(["quick", "alone", "quiet", "slow", "ben"]);
    quiet.command("preferences").with("pings", false).run().private().shows("Pings: off");
    Game::timed(&quick, &ben, "2m");
    alone.new_game("7x6").with("level", "easy").run().public();
    Game::timed(&ben, &quiet, "1h").play("4");
    Game::timed(&slow, &ben, "10m");
    world.pass(MINUTE + MINUTE / 2);
    slow.ping(1);
    assert_eq!([&quick, &alone, &quiet].map(Person::pings), [0; 3]);
}

#[test]
fn a_ping_that_a_move_overtakes_is_deleted() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "1h");
    world.discord.inject(Route::FollowUp, Fault::HangAfter);
    world.skip(2 * MINUTE);
    let ping = ann.ping(1);
    game.play("4");
    world.discord.release();
    ping.disappears();
}

#[test]
fn a_rematch_offer_expires_can_be_cancelled_and_pings_if_it_is_accepted_late() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let board = Game::start(&ann, &ben, "3x3").play("12539").board;
    ann.click(&board, "Rematch").update();
    world.pass(11 * MINUTE);
    ben.click(board.lacks("wants a rematch"), "Rematch").update();

    cat.click(board.shows("ben wants a rematch").shows("expires"), "Cancel").refused("not playing");
    ben.click(&board, "Cancel").update();
    ann.click(board.lacks("wants a rematch"), "Rematch").update();
    world.pass(MINUTE);
    let next = ben.click(&board, "Rematch").public();
    ann.ping(1).shows("ben accepted").shows(&next.id.to_string());
}

#[test]
fn a_rematch_offer_that_the_sweep_has_missed_starts_no_game() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = Game::start(&ann, &ben, "3x3").play("12539").board;
    ann.click(&board, "Rematch").update();
    world.pass(MINUTE);
    world.database.connect().execute("UPDATE rooms SET due_at = NULL");
    world.pass(30 * 24 * HOUR);
    assert!(ben.click(&board, "Rematch").update().text().contains("ben wants a rematch"));
}

#[test]
fn the_result_of_a_slow_game_pings_whoever_did_not_end_it() {
    let world = World::start();
    let [ann, ben, cat, dan] = world.people(["ann", "ben", "cat", "dan"]);
    Game::timed(&ann, &ben, "1d").play("1212121");
    let result = ben.ping(2);
    result.shows("your game against ann is over").shows(&format!("{} wins", ann.mention()));

    Game::timed(&cat, &dan, "1d").play("44");
    world.pass(25 * HOUR);
    cat.ping(1).shows("cat ran out of time");
    dan.ping(2).shows("cat ran out of time");
    assert_eq!([&ann, &ben, &cat, &dan].map(Person::pings), [0, 2, 1, 2]);
    result.shows("is over");
}
