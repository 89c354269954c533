//! Nobody loses on time for a turn that they were not shown.

use std::time::Duration;

use crate::fake::{Condition, Fault, Route};
use crate::harness::{Database, Game, Process, World, eventually};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);
const EXCUSED: &str = "ran out of time, but may not have seen the board";

fn fail_edits(route: Route) -> Option<Fault> {
    matches!(route, Route::EditByToken | Route::Edit).then_some(Fault::FailBefore)
}

#[test]
fn the_clock_waits_while_discord_cannot_draw_the_turn() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.discord.set_faults(|_| Some(Fault::FailBefore));
    ann.press(&game.board.button("3")).abandon();
    world.discord.await_call(|call| call.route == Route::EditByToken && call.fault.is_some());
    world.pass(10 * MINUTE);
    world.discord.set_faults(|_| None);
    world.pass(MINUTE);

    game.waits_for(&ben).shows("that time was given back");
    world.pass(MINUTE);
    game.waits_for(&ben);
    world.pass(2 * MINUTE);
    game.is_won_by(&ann);
}

#[test]
fn taps_that_only_draw_the_board_again_gain_no_time() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "15s").play("4");
    let outdated = game.board.button("1");
    let game = game.play("44");
    for _ in 0..8 {
        world.skip(SECOND * 7 / 10);
        ben.press(&outdated).answer().update();
    }
    world.pass(11 * SECOND);
    game.is_won_by(&ann);
}

#[test]
fn the_clock_still_waits_after_restarts() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.discord.set_faults(fail_edits);
    world.move_from_elsewhere(&ann, "3");
    for _ in 0..2 {
        world.restart();
        world.pass(5 * MINUTE);
    }
    world.discord.set_faults(|_| None);
    world.pass(MINUTE);
    game.waits_for(&ben);
}

#[test]
fn a_restart_redraws_no_board_that_was_confirmed() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::timed(&ann, &ben, "2m").play("44");
    Game::start(&ann, &ben, "3x3").play("12539");
    world.restart();
    world.pass(MINUTE);
    assert_eq!(world.discord.count(Route::EditByToken), 0);
}

#[test]
fn the_clock_waits_for_a_slow_edit_that_succeeds() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "15s").play("44");
    world.settle();
    world.discord.inject(Route::EditByToken, Fault::HangBefore);
    world.move_from_elsewhere(&ann, "3");
    world.discord.await_call(|call| call.fault == Some(Fault::HangBefore));
    world.clock.advance(4 * SECOND);
    world.discord.release();
    world.pass(2 * SECOND);

    world.pass(11 * SECOND);
    game.waits_for(&ben).shows("that time was given back");
    world.pass(5 * SECOND);
    game.is_won_by(&ann);
}

#[test]
fn taps_do_not_wear_out_or_hold_back_a_redraw() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("44");
    world.discord.set_faults(fail_edits);
    world.move_from_elsewhere(&ann, "3");
    for _ in 0..40 {
        ben.click(&game.board, "Forfeit").private();
    }
    world.discord.set_faults(|_| None);
    world.pass(3 * SECOND);
    game.board.shows("ann played 3");
}

#[test]
fn a_deleted_board_is_posted_once_through_server_errors() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::timed(&ann, &ben, "2m").play("44").board.delete();
    world.discord.set_faults(|route| (route == Route::Send).then_some(Fault::FailAfter));
    world.move_from_elsewhere(&ann, "3");
    world.pass(MINUTE);
    assert!(world.discord.count(Route::Send) > 5, "there was no second round of tries");
    world.discord.set_faults(|_| None);
    world.pass(MINUTE);

    world.pass(3 * MINUTE);
    let [board] = &world.channel.messages()[..] else { panic!("there is not one board") };
    board.shows(&format!("{} wins", ann.mention()));
}

#[test]
fn a_result_is_posted_although_its_move_overtakes_the_copy_that_it_was_made_on() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("121212").board.delete();
    world.discord.inject(Route::Callback, Fault::HangAfter);
    world.move_from_elsewhere(&ann, "1");
    world.discord.release();
    eventually("the result", || world.channel.messages().pop()).shows(&format!("{} wins", ann.mention()));
}

#[test]
fn a_player_who_has_fetched_the_board_on_their_turn_is_not_excused() {
    for is_public in [true, false] {
        let world = World::start();
        let [ann, ben] = world.people(["ann", "ben"]);
        Game::timed(&ann, &ben, "2m").play("444");
        world.channel.set(Condition::Deleted);
        let channel = world.server.channel();
        ann.at(&channel).command("board").run().public();
        let board = if is_public {
            ben.at(&channel).command("board").run().public()
        } else {
            ben.at(&world.server.channel()).command("board").run().private()
        };
        world.pass(3 * MINUTE);
        board.shows(&format!("{} wins", ann.mention()));
    }
}

#[test]
fn a_turn_that_no_call_can_draw_ends_without_a_result() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "1h").play("44");
    world.channel.set(Condition::Hidden);
    world.pass(20 * MINUTE);
    world.move_from_elsewhere(&ann, "3");
    world.pass(70 * MINUTE);

    ben.click(game.waits_for(&ann), "4").update();
    game.board.shows("Aborted").shows(&format!("ben {EXCUSED}"));
    assert_eq!(world.database.connect().count("rated_games"), 0);
}

#[test]
fn a_game_that_has_moved_counts_timeouts_again_once_the_opponent_has_found_it() {
    for (moves, ending) in [("", EXCUSED), ("44", "ann 1500? → **1662?** (+162)")] {
        let world = World::start();
        let [ann, ben] = world.people(["ann", "ben"]);
        Game::timed(&ann, &ben, "2m").play("444");
        world.channel.set(Condition::Deleted);
        let board = ann.at(&world.server.channel()).command("board").run().public();
        for (player, column) in [&ben, &ann].into_iter().zip(moves.chars()) {
            player.click(&board, &column.to_string()).update();
        }
        world.pass(3 * MINUTE);
        board.shows(ending);
    }
}

#[test]
fn a_game_that_ended_after_the_backup_is_no_loss_after_the_restore() {
    let mut world = World::without_bot(Database::sqlite());
    world.start_bot(&[]);
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("121212");
    world.pass(3 * SECOND);
    assert!(Process::spawn(world.program("backup").arg("monday.db")).exit_status().success());
    let game = game.play("1");
    world.stop_bot();

    let folder = world.database.folder();
    // A clean stop may or may not leave one.
    std::fs::remove_file(folder.join("inarow.db-wal")).ok();
    std::fs::rename(folder.join("monday.db"), folder.join("inarow.db")).unwrap();
    world.start_bot(&[]);
    world.pass(5 * MINUTE);
    game.board.shows(&format!("ann {EXCUSED}"));
}

#[test]
fn the_token_before_draws_a_move_whose_answer_failed() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("44");
    world.channel.set(Condition::Hidden);
    world.discord.inject(Route::Callback, Fault::Refuse(404, 10_062));
    ann.press(&game.board.button("3")).abandon();
    game.waits_for(&ben).shows("ann played 3");
}
