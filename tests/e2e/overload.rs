//! More work than the bot can do at once: it does the live work first, and nobody loses by waiting.

use std::time::Duration;

use inarow::clock::TimeSource;
use inarow::discord::MAX_UNANSWERED;
use inarow::service::SWEEP_SLOTS;

use crate::fake::{Fault, Pending, Route};
use crate::harness::{Game, World, eventually};

const SECOND: Duration = Duration::from_secs(1);

/// Makes this many answers hang until the test releases them.
fn hang_answers(world: &World, count: usize) {
    let (person, before) = (world.channel.person("cat"), world.discord.count(Route::Callback));
    world.settle();
    // Otherwise each command would move the clock, and the first answers would time out before the last.
    world.discord.configure(|portal| portal.test_clock = None);
    for _ in 0..count {
        world.discord.inject(Route::Callback, Fault::HangAfter);
        person.command("help").send().abandon();
    }
    eventually("the answers to hang", || (world.discord.count(Route::Callback) == before + count).then_some(()));
    world.discord.configure(|portal| portal.test_clock = Some(world.clock.clone()));
}

/// Sends a tap, and waits until it is in the queue. That is at most a second and a half.
fn queue(world: &World, tap: impl FnOnce() -> Pending) -> Pending {
    let pending = tap();
    eventually("the tap to wait", || world.clock.has_deadline_in(SECOND * 3 / 2).then_some(()));
    pending
}

#[test]
fn hundreds_of_answers_that_hang_delay_no_other() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    hang_answers(&world, MAX_UNANSWERED - 10);
    game.play("1122334").is_won_by(&ann);
}

#[test]
fn under_overload_a_tap_that_cannot_be_answered_in_time_costs_nothing_and_a_later_one_is_played() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "15s").play("44");
    world.pass(Duration::from_millis(13_600));
    hang_answers(&world, MAX_UNANSWERED);
    let expired = queue(&world, || ann.press(&game.board.button("1")));
    world.clock.advance(SECOND * 3 / 2);
    // Her time would be over by now.
    let fresh = queue(&world, || ann.press(&game.board.button("2")));
    world.discord.release();

    assert!(fresh.answer().update().text().contains("ann played 2"));
    world.settle();
    assert!(world.discord.calls().iter().all(|call| !call.path.contains(&expired.id.to_string())));
    expired.abandon();
}

#[test]
fn a_long_overload_redraws_no_board_by_itself() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("44");
    for _ in 0..5 {
        world.skip(SECOND / 2);
        world.call(async |services| services.outages.unanswered_since(world.clock.now() - SECOND));
        world.pass(2 * SECOND);
    }
    assert_eq!(world.discord.count(Route::EditByToken), 0);
}

#[test]
fn a_wave_of_timeouts_takes_only_its_share_of_the_calls_and_the_newest_go_first() {
    let world = World::start();
    let start = |_| {
        let [ann, ben] = world.people(["ann", "ben"]);
        (Game::timed(&ann, &ben, "2m").play("44"), ben)
    };
    let games: Vec<_> = (0..SWEEP_SLOTS + 20).map(start).collect();
    let [cat, dan] = world.people(["cat", "dan"]);
    let live = Game::timed(&cat, &dan, "1h");
    (0..SWEEP_SLOTS).for_each(|_| world.discord.inject(Route::EditByToken, Fault::HangAfter));
    world.skip(150 * SECOND);
    let (oldest, newest) = games.split_at(20);
    for (game, winner) in newest {
        game.is_won_by(winner);
    }

    world.move_from_elsewhere(&cat, "4");
    live.board.shows("cat played 4");
    assert!(oldest.iter().all(|(game, _)| game.board.text().contains("to move")));
    world.discord.release();
    for (game, winner) in oldest {
        game.is_won_by(winner);
    }
}

#[test]
fn a_board_catches_up_within_three_seconds_after_eight_seconds_of_errors() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    world.discord.set_faults(|route| (route == Route::EditByToken).then_some(Fault::Refuse(503, 0)));
    world.move_from_elsewhere(&ann, "4");
    (0..8).for_each(|_| world.pass(SECOND));
    assert_eq!(game.pieces(), 0);
    world.discord.set_faults(|_| None);
    (0..3).for_each(|_| world.pass(SECOND));
    assert_eq!(game.pieces(), 1);
}
