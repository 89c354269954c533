//! Failed calls, a locked database and a killed process: no move is lost, doubled or shown unsaved.

use std::time::Duration;

use inarow::clock::TimeSource;
use inarow::game::{Action, Actor, PlayerId};
use inarow::rules::Aim;
use inarow::store::document;

use crate::fake::{Condition, Fault, Pending, Route};
use crate::harness::{Game, ProcessWorld, World, eventually, grid};

const SECOND: Duration = Duration::from_secs(1);
const RATE_LIMIT: Fault = Fault::RateLimit { wait: Duration::from_millis(50), global: false };
const TOO_LATE: Fault = Fault::Refuse(404, 10_062);

/// Has Discord refuse the answer to an interaction, and lets the bot deal with that.
fn fail(world: &World, interact: impl FnOnce() -> Pending) {
    world.settle();
    world.discord.inject(Route::Callback, TOO_LATE);
    let pending = interact();
    world.discord.await_call(|call| call.path.contains(&pending.id.to_string()));
    pending.abandon();
    world.settle();
}

/// Keeps the `nth` lookup of a channel hanging until the bot has deferred its answer.
fn defer(world: &World, pending: &Pending, nth: usize) {
    eventually("the lookup", || (world.discord.count(Route::GetChannel) == nth).then_some(()));
    world.clock.advance(2 * SECOND);
    world.discord.await_call(|call| call.path.ends_with(&format!("{}/callback", pending.id)) && call.status.is_some());
    world.discord.release();
}

#[test]
fn a_move_whose_answer_fails_counts_once_and_reaches_the_board() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    let faults = [TOO_LATE, RATE_LIMIT, Fault::FailBefore, Fault::HangBefore, Fault::HangAfter, Fault::FailAfter];
    for (ply, fault) in faults.into_iter().enumerate() {
        world.discord.inject(Route::Callback, fault);
        let (player, column) = ([&ann, &ben][ply % 2], (ply + 1).to_string());
        player.press(&game.board.button(&column)).abandon();
        world.discord.await_call(|call| call.fault == Some(fault));
        match fault {
            RATE_LIMIT => world.end_sleep(),
            Fault::HangBefore | Fault::HangAfter => world.clock.advance(2 * SECOND),
            _ => {}
        }
        world.settle();
        game.board.shows(&format!("{} played {column}", player.name));
        assert_eq!(game.pieces(), ply + 1);
    }
}

#[test]
fn an_edit_is_retried_with_the_newest_board_until_it_works() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    world.discord.set_faults(|route| (route == Route::EditByToken).then_some(Fault::FailBefore));
    world.move_from_elsewhere(&ann, "4");
    world.settle();
    world.move_from_elsewhere(&ben, "5");
    world.pass(5 * SECOND);
    assert_eq!(game.pieces(), 0);

    world.discord.set_faults(|_| None);
    world.pass(10 * SECOND);
    let edits = world.discord.count(Route::EditByToken);
    world.pass(60 * SECOND);
    assert_eq!((game.pieces(), world.discord.count(Route::EditByToken)), (2, edits));
}

#[test]
fn an_older_board_that_arrives_last_is_replaced() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("44");
    let offer = game.board.button("Offer draw");
    world.discord.inject(Route::Callback, Fault::HangBefore);
    let slow = ben.press(&offer);
    world.discord.await_call(|call| call.fault.is_some());
    let quick = ann.press(&game.board.button("3"));
    // The second answer waits a quarter of a second for the first.
    eventually("the second answer to wait", || world.clock.has_deadline_in(SECOND / 4).then_some(()));
    world.clock.advance(SECOND / 4);
    quick.answer().update();
    world.discord.release();
    assert_eq!(grid(&slow.answer().update()).matches(['x', 'o']).count(), 2);
    world.settle();
    assert_eq!(game.pieces(), 3);
}

#[test]
fn a_game_whose_first_post_fails_holds_nobody() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    for command in [ann.challenge(&ben, "7x6"), ann.new_game("7x6").with("level", "easy")] {
        fail(&world, || command.send());
    }
    for person in [&ann, &ben] {
        person.command("games").run().refused("no games going");
    }
    ann.challenge(&ben, "7x6").run().public();
    assert_eq!(ben.pings(), 1);
}

#[test]
fn a_rematch_whose_post_fails_is_offered_again() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = Game::start(&ann, &ben, "3x3").play("12539").board;
    ann.click(&board, "Rematch").update();
    fail(&world, || ben.press(&board.button("Rematch")));
    assert_eq!(world.channel.messages().len(), 1);
    ann.click(board.lacks("has started"), "Rematch").update();
    ben.click(&board, "Rematch").public().shows("to move");
}

#[test]
fn games_that_a_kill_kept_from_appearing_are_called_off() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    world.discord.set_faults(|route| (route == Route::Callback).then_some(Fault::HangBefore));
    for command in [ann.challenge(&ben, "7x6"), ann.new_game("7x6").with("level", "easy"), ann.command("watch")] {
        let pending = command.send();
        world.discord.await_call(|call| call.path.contains(&pending.id.to_string()));
        pending.abandon();
    }
    world.kill_bot();
    world.start_bot(&[]);
    world.pass(5 * SECOND);
    assert_eq!(world.database.connect().count("rooms WHERE ended_at IS NULL"), 0);
}

#[test]
fn a_failed_edit_of_a_private_copy_is_tried_again() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("4");
    let copy = ann.at(&world.server.channel()).command("board").run().private();
    world.settle();
    world.discord.set_faults(|route| (route == Route::EditByToken).then_some(Fault::FailBefore));
    game.play("5");
    world.pass(10 * SECOND);
    world.discord.set_faults(|_| None);
    world.pass(10 * SECOND);
    ann.confirm(&ann.click(copy.shows("ben played 5"), "Forfeit").private());
    copy.shows("ann forfeited");
}

#[test]
fn a_board_that_was_posted_late_comes_back_after_it_is_deleted_too() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.settle();
    game.board.delete();
    world.discord.set_faults(|route| (route == Route::Send).then_some(Fault::FailBefore));
    world.move_from_elsewhere(&ann, "1");
    world.pass(5 * SECOND);
    world.discord.set_faults(|route| (route == Route::Edit).then_some(Fault::FailBefore));
    world.pass(10 * SECOND);
    world.channel.messages()[0].delete();
    world.discord.set_faults(|_| None);
    world.pass(20 * SECOND);
    world.pass(5 * SECOND);
    world.channel.messages()[0].shows("ann played 1");
}

#[test]
fn a_late_board_can_be_edited_by_its_token() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("44");
    world.channel.set(Condition::Deleted);
    world.discord.inject(Route::GetChannel, Fault::HangBefore);
    let refuge = world.server.channel();
    let pending = ann.at(&refuge).command("board").send();
    defer(&world, &pending, 1);
    let board = pending.answer().public();
    refuge.set(Condition::Hidden);
    world.pass(Duration::from_mins(3));
    board.shows("ann ran out of time");
}

#[test]
fn a_first_post_that_only_seems_to_fail_goes_ahead() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    world.discord.inject(Route::Callback, Fault::FailAfter);
    let challenge = ann.challenge(&ben, "7x6").run().public();
    world.discord.await_call(|call| call.route == Route::GetByToken);
    ben.click(&challenge, "Accept").update();
    challenge.shows("to move");
    assert_eq!((world.channel.messages().len(), ben.pings()), (1, 1));
}

#[test]
fn a_slow_answer_is_deferred_and_dropped_if_even_that_is_too_late() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6");
    // Away from its channel, `/board` first asks Discord whether that still exists.
    let slow_command = |nth| {
        world.discord.inject(Route::GetChannel, Fault::HangBefore);
        let pending = ann.at(&world.server.channel()).command("board").send();
        defer(&world, &pending, nth);
        pending
    };
    slow_command(1).answer().private().shows("to move");
    let before = world.discord.count(Route::Callback);
    world.discord.inject(Route::Callback, TOO_LATE);
    slow_command(2).abandon();
    world.stop_bot();
    assert_eq!(world.discord.count(Route::Callback), before + 1);
}

#[test]
fn after_a_kill_the_old_buttons_work() {
    let mut world = ProcessWorld::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("112");
    let challenge = ann.challenge(&ben, "3x3").run().public();
    world.crash_and_restart();
    game.play("2334").is_won_by(&ann);
    ben.click(&challenge, "Accept").update();
    challenge.shows("to move");
}

#[test]
fn a_move_saved_but_not_shown_before_a_kill_is_shown_after_it() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    world.discord.set_faults(|_| Some(Fault::HangBefore));
    ann.press(&game.board.button("4")).abandon();
    world.discord.await_call(|call| call.route == Route::Callback && call.fault.is_some());
    world.kill_bot();
    assert_eq!(game.pieces(), 0);
    world.discord.set_faults(|_| None);
    world.start_bot(&[]);
    world.pass(3 * SECOND);
    game.waits_for(&ben).shows("ann played 4");
}

#[test]
fn an_engine_move_pending_at_a_kill_is_played_after_it() {
    let mut world = World::start();
    let [ann] = world.people(["ann"]);
    let board = ann.new_game("7x6").with("level", "easy").run().public();
    world.stop_bot();
    // This is the row as it is between the player's move and the engine's.
    let mut database = world.database.connect();
    let mut room = database.rooms("1 = 1").remove(0);
    let mut events =
        room.apply(Actor::Person(PlayerId(ann.id)), Action::Move(Aim::Column(3)), world.clock.now()).unwrap();
    room.commit(&mut events, world.clock.now());
    let (document, version, due_at) = (document::encode(&room).unwrap(), room.version().0, room.due_at().unwrap().0);
    database.execute(&format!("UPDATE rooms SET document = '{document}', version = {version}, due_at = {due_at}"));

    world.start_bot(&[]);
    world.pass(3 * SECOND);
    board.shows("Easy played");
}
