//! Failed calls, a locked database and a killed process: no move is lost, doubled or shown unsaved.

use std::time::Duration;

use crate::fake::{Condition, Fault, Pending, Route};
use crate::harness::{ClockedWorld, Game, World, eventually, move_buttons};

const RATE_LIMIT: Fault = Fault::RateLimit { wait: Duration::from_millis(50), global: false };
const TOO_LATE: Fault = Fault::Refuse(404, 10_062);

/// Has Discord refuse the answer to an interaction, and lets the bot deal with that.
fn fail(world: &ClockedWorld, interact: impl FnOnce() -> Pending) {
    world.settle();
    world.discord.inject(Route::Callback, TOO_LATE);
    let pending = interact();
    world.discord.await_call(|call| call.path.contains(&pending.id.to_string()));
    pending.abandon();
    world.settle();
}

#[test]
fn a_move_whose_answer_fails_counts_once_and_reaches_the_board() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    // Those that leave a retry behind come last, where it cannot use up the next fault.
    let faults = [TOO_LATE, RATE_LIMIT, Fault::FailBefore, Fault::HangBefore, Fault::HangAfter, Fault::FailAfter];
    for (ply, fault) in faults.into_iter().enumerate() {
        world.discord.inject(Route::Callback, fault);
        let (player, column) = ([&ann, &ben][ply % 2], (ply + 1).to_string());
        player.press(&game.board.button(&column)).abandon();
        game.board.shows(&format!("{} played {column}", player.name));
        assert_eq!(game.pieces(), ply + 1);
    }
}

#[test]
fn an_edit_is_retried_with_the_newest_board() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    let copy = ann.at(&world.server.channel()).command("board").run().private();
    for fault in [RATE_LIMIT, Fault::FailBefore] {
        world.discord.inject(Route::EditByToken, fault);
    }
    ann.click(&copy, "4").update();
    world.discord.await_call(|call| call.status == Some(502));
    ann.confirm(&ann.click(&copy, "Forfeit").private());
    game.board.shows("Aborted · ann left");
}

#[test]
fn a_game_whose_first_post_fails_holds_nobody() {
    let world = ClockedWorld::start();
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
    let world = ClockedWorld::start();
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
    world.discord.set_weather(|route| (route == Route::Callback).then_some(Fault::HangBefore));
    for command in [ann.challenge(&ben, "7x6"), ann.new_game("7x6").with("level", "easy"), ann.command("watch")] {
        let pending = command.send();
        world.discord.await_call(|call| call.path.contains(&pending.id.to_string()));
        pending.abandon();
    }
    world.crash_and_restart();
    let mut database = world.database.connect();
    eventually("all to be called off", || (database.count("matches WHERE ended_at IS NULL") == 0).then_some(()));
}

#[test]
fn a_failed_edit_of_a_private_copy_is_tried_again() {
    let world = ClockedWorld::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("4");
    let copy = ann.at(&world.server.channel()).command("board").run().private();
    world.settle();
    world.discord.inject(Route::EditByToken, Fault::FailBefore);
    game.play("5");
    ann.confirm(&ann.click(copy.shows("ben played 5"), "Forfeit").private());
    copy.shows("ann forfeited");
}

#[test]
fn a_late_board_can_be_edited_by_its_token() {
    let world = ClockedWorld::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("44");
    world.channel.set(Condition::Deleted);
    world.discord.inject(Route::GetChannel, Fault::HangBefore);
    let refuge = world.server.channel();
    let pending = ann.at(&refuge).command("board").send();
    world.discord.await_call(|call| call.path.ends_with(&format!("{}/callback", pending.id)) && call.status.is_some());
    world.discord.release();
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
    let slow_command = || {
        world.discord.inject(Route::GetChannel, Fault::HangBefore);
        let pending = ann.at(&world.server.channel()).command("board").send();
        let deferral = format!("{}/callback", pending.id);
        world.discord.await_call(|call| call.path.ends_with(&deferral) && call.status.is_some());
        world.discord.release();
        pending
    };
    slow_command().answer().private().shows("to move");
    let before = world.discord.count(Route::Callback);
    world.discord.inject(Route::Callback, TOO_LATE);
    slow_command().abandon();
    world.stop_bot();
    assert_eq!(world.discord.count(Route::Callback), before + 1);
}

#[test]
fn a_locked_database_refuses_the_move_and_the_bot_recovers_by_itself() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("44");
    let intruder = world.database.lock();
    ann.click(&game.board, "1").refused("not saved");
    assert_eq!(game.pieces(), 2);
    drop(intruder);
    assert_eq!(game.play("7").pieces(), 3);
}

#[test]
fn after_a_kill_the_old_buttons_work() {
    let mut world = World::start();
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
    world.discord.set_weather(|_| Some(Fault::HangBefore));
    ann.press(&game.board.button("4")).abandon();
    world.discord.await_call(|call| call.route == Route::Callback && call.fault.is_some());
    world.kill_bot();
    assert_eq!(game.pieces(), 0);
    world.discord.set_weather(|_| None);
    world.start_bot();
    game.waits_for(&ben).shows("ann played 4");
}

#[test]
fn an_engine_move_pending_at_a_kill_is_played_after_it() {
    let mut world = World::start();
    let [ann] = world.people(["ann"]);
    let board = ann.new_game("9x7").with("level", "perfect").run().public();
    // The engine may beat the kill to it, and then the next move is another chance.
    loop {
        ann.click(&board, move_buttons(&board.shows("to move").now())[0]).update();
        world.kill_bot();
        let is_pending = world.database.connect().rooms("1 = 1")[0].game().unwrap().engine_to_move().is_some();
        world.start_bot();
        if is_pending {
            break;
        }
    }
    board.shows("Maximum played");
}
