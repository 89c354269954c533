//! Move timers, and the time that is given back when the bot was away.

use std::time::Duration;

use crate::fake::{Condition, Reply, Route};
use crate::harness::{Game, World, eventually};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);

#[test]
fn running_out_of_time_is_a_rated_loss() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.pass(MINUTE);
    let game = game.play("4");
    world.pass(MINUTE);
    game.waits_for(&ben);
    world.pass(MINUTE + SECOND);
    game.is_won_by(&ann).shows("ben ran out of time").shows("ben 1500? → **1338?** (-162)");
}

#[test]
fn a_first_move_gets_a_minute_and_missing_it_only_aborts() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "15s");
    world.pass(30 * SECOND);
    let game = game.play("4");
    world.pass(61 * SECOND);
    game.board.shows("Aborted\n-# ben did not move in time");
    ann.command("leaderboard").run().public().shows("Nobody is here yet");
}

#[test]
fn an_unanswered_challenge_expires() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let challenge = ann.challenge(&ben, "7x6").run().public();
    world.pass(11 * MINUTE);
    challenge.shows("expired").loses_its_buttons();
    ben.command("games").run().refused("no games going");
}

#[test]
fn a_deadline_after_the_end_changes_nothing() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("1122334");
    let ending = game.board.now();
    world.pass(HOUR);
    ann.command("profile").run().public().shows("1 win, 0 draws, 0 losses");
    assert_eq!(game.board.now(), ending);
}

#[test]
fn a_win_a_forfeit_and_a_timeout_together_give_one_result() {
    let world = World::start();
    for lead in [2 * SECOND, Duration::ZERO] {
        let [ann, ben] = world.people(["ann", "ben"]);
        let game = Game::timed(&ann, &ben, "15s").play("112233");
        let (win, forfeit) = (game.board.button("4"), ann.click(&game.board, "Forfeit").private().button("Forfeit"));
        world.skip((15 * SECOND).saturating_sub(lead));
        for pending in [ann.press(&win), ann.press(&forfeit)] {
            pending.answer();
        }
        world.pass(5 * SECOND);
        game.board.shows("+162");
        let ann_won = game.board.text().contains(&format!("{} wins", ann.mention()));
        let record = if ann_won { "1 win, 0 draws, 0" } else { "0 wins, 0 draws, 1" };
        ann.command("profile").run().public().shows(record);
    }
    assert_eq!(world.database.connect().count("rated_games"), 4);
}

#[test]
fn a_timeout_after_the_token_has_expired_is_shown_through_the_channel() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "10m").play("44");
    world.pass(20 * MINUTE);
    game.is_won_by(&ben);
    assert_eq!(world.discord.count(Route::Edit), 1);
    assert!(world.discord.calls().iter().all(|call| call.status != Some(401)));
}

#[test]
fn where_no_edit_can_reach_the_next_click_shows_the_timeout() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "1h").play("44");
    world.channel.set(Condition::Hidden);
    world.pass(2 * HOUR);
    world.discord.await_call(|call| call.status == Some(403));
    world.pass(2 * HOUR);
    ann.click(game.waits_for(&ann), "4").update();
    game.is_won_by(&ben).shows("ann ran out of time");
    ann.is_told("I can update this board only when someone taps it");
}

#[test]
fn a_slow_game_lasts_for_days() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let mut game = Game::timed(&ann, &ben, "3d");
    for moves in ["11", "22", "334"] {
        world.pass(60 * HOUR);
        game = game.play(moves);
    }
    game.is_won_by(&ann).shows("4 in a row");
}

#[test]
fn time_while_the_bot_was_stopped_is_given_back() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let [played, left] = [(); 2].map(|()| Game::timed(&ann, &ben, "2m").play("44"));
    let challenge = ann.challenge(&ben, "3x3").run().public();
    world.stop_bot();
    world.skip(5 * HOUR);
    world.start_bot(&[]);
    world.await_sweep();

    left.board.shows("that time was given back");
    world.pass(MINUTE);
    ben.click(&challenge, "Accept").update();
    challenge.shows("to move");
    let played = played.play("4");
    world.pass(MINUTE + 10 * SECOND);
    left.is_won_by(&ben);
    played.waits_for(&ben);
}

#[test]
fn time_while_the_gateway_was_silent_is_given_back() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.pass(SECOND);
    world.discord.go_silent();
    world.skip(HOUR);
    world.discord.wake_gateway();
    world.discord.await_traffic("a probe", |traffic| traffic.unheard > 0);
    world.discord.come_back();
    game.board.shows("that time was given back");
    game.play("4").waits_for(&ben);
}

#[test]
fn a_move_made_while_the_bot_was_cut_off_counts_when_it_is_replayed() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.pass(SECOND);
    world.discord.go_silent();
    ann.press(&game.board.button("3")).abandon();
    world.skip(5 * MINUTE);
    world.discord.come_back();
    // Its answer is too late, so the board is edited instead; and ben's time runs from when he could see it.
    game.waits_for(&ben).shows("ann played 3");
    world.pass(MINUTE);
    ben.click(&game.board, "3").update();
    game.waits_for(&ann);
    assert_eq!(world.discord.traffic().resumes, 1);
}

#[test]
fn a_locked_database_refuses_moves_and_that_time_is_given_back() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.clock.set_external_limit(Duration::from_millis(100));
    world.restart();
    let lock = world.database.lock();
    ann.click(&game.board, "1").refused("not saved");
    assert_eq!(game.pieces(), 2);
    world.skip(10 * MINUTE);
    drop(lock);
    world.await_sweep();
    game.board.shows("that time was given back");
    // The database's short time limit is in real time, so a slow machine can refuse a move too.
    eventually("a move to be saved", || matches!(ann.click(&game.board, "1").reply, Reply::Update(..)).then_some(()));
    game.waits_for(&ben);
}

#[test]
fn time_while_the_process_was_frozen_is_given_back() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.pass(SECOND);
    world.clock.freeze(HOUR);
    game.play("4").waits_for(&ben);
}

#[test]
fn a_slow_answer_to_a_probe_counts_as_an_outage() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "2m").play("44");
    world.pass(SECOND);
    world.discord.go_silent();
    world.skip(HOUR);
    world.discord.wake_gateway();
    world.discord.await_traffic("a probe", |traffic| traffic.unheard > 0);
    world.clock.advance(4 * SECOND);
    world.discord.end_silence();
    game.play("4").waits_for(&ben);
    assert_eq!(world.discord.traffic().connections, 1);
}
