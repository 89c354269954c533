//! The bot's own emoji: their upload, their use, and what happens without them.

use std::time::Duration;

use crate::fake::{Fault, Route};
use crate::harness::{Database, Game, TILES, World, eventually, grid};

const MINUTE: Duration = Duration::from_mins(1);

/// An application that has room for emoji, with no bot running yet.
fn new_application(database: Database) -> World {
    let world = World::without_bot(database);
    world.discord.allow_emoji(2000);
    world
}

fn with_tiles() -> World {
    let mut world = new_application(Database::fresh());
    world.start_bot(&[]);
    until_tiles(&world, true);
    world
}

/// Moves the clock whenever the bot sleeps for a rate limit.
#[track_caller]
fn until(world: &World, what: &str, is_done: impl Fn() -> bool) {
    eventually(what, || {
        world.clock.advance(world.clock.next_wake().unwrap_or_default());
        is_done().then_some(())
    });
}

#[track_caller]
fn until_tiles(world: &World, are_used: bool) {
    until(world, "the check of the tiles", || world.uses_tiles() == are_used);
}

/// Waits until the bot's next check is `wait` away, and moves the clock there.
#[track_caller]
fn next_check(world: &World, wait: Duration) {
    until(world, "the wait for the next check", || world.clock.has_deadline_in(wait));
    world.skip(wait);
}

fn tile(world: &World, name: &str) -> String {
    world.discord.emoji(&format!("{name}_1")).unwrap()
}

#[test]
fn tiles_are_uploaded_once_and_then_draw_boards_buttons_and_reviews() {
    let mut world = with_tiles();
    world.restart();
    until_tiles(&world, true);
    assert_eq!((world.discord.count(Route::CreateEmoji), world.discord.emoji_count()), (TILES, TILES));

    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "3x3").play("52");
    let [cell, x, o_last] = ["cell", "x", "o_last"].map(|name| tile(&world, name));
    let board = game.board.now();
    assert_eq!(board.embeds[0].description, format!("{cell}{o_last}{cell}\n{cell}{x}{cell}\n{cell}{cell}{cell}"));
    assert_eq!(board.buttons().nth(4).unwrap().face(), "x_piece_1");

    let game = game.play("19437");
    assert_eq!(grid(&game.board.now()), "*oo*x.*.o");
    let [draw, played] = ["cell_draw", "cell_loss_played"].map(|name| tile(&world, name));
    ann.click(&game.board, "Review").private().shows(&format!("{draw}{played}{draw}\n"));
}

#[test]
fn a_game_begins_in_unicode_while_the_upload_hangs_and_goes_on_in_tiles() {
    let mut world = new_application(Database::fresh());
    world.discord.inject(Route::CreateEmoji, Fault::HangBefore);
    world.start_bot(&[]);
    world.discord.await_call(|call| call.route == Route::CreateEmoji);
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("4");
    game.board.shows("⚪").lacks("<:");

    world.discord.release();
    until_tiles(&world, true);
    game.play("4").board.shows(&tile(&world, "yellow_last")).lacks("⚪");
}

#[test]
fn failed_and_limited_uploads_leave_no_gap_and_no_double() {
    let mut world = new_application(Database::fresh());
    for fault in [Fault::FailAfter, Fault::FailBefore, Fault::RateLimit { wait: 10 * MINUTE, global: false }] {
        world.discord.inject(Route::CreateEmoji, fault);
    }
    world.start_bot(&[]);
    next_check(&world, 10 * MINUTE);
    until_tiles(&world, true);
    assert_eq!((world.discord.count(Route::CreateEmoji), world.discord.emoji_count()), (TILES + 2, TILES));
}

#[test]
fn after_a_refusal_boards_use_unicode_and_the_bot_asks_less_and_less_often() {
    let mut world = World::without_bot(Database::fresh());
    world.discord.allow_emoji(3);
    world.start_bot(&[]);
    next_check(&world, MINUTE);
    next_check(&world, 2 * MINUTE);
    until(&world, "the third refusal", || world.clock.has_deadline_in(4 * MINUTE));
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("44").board.shows("🔴").lacks("<:");

    world.discord.allow_emoji(2000);
    world.skip(4 * MINUTE);
    until_tiles(&world, true);
}

#[test]
fn a_move_is_shown_although_the_tile_for_its_button_is_gone() {
    let world = with_tiles();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "3x3");
    world.discord.delete_emoji("x_piece_1");
    let game = game.play("5");
    game.waits_for(&ben).shows("❌ ann").lacks("<:");
    assert_eq!(game.board.now().buttons().nth(4).unwrap().face(), "❌");

    until_tiles(&world, true);
    game.play("1").board.shows(&tile(&world, "x_piece"));
}

#[test]
fn a_deleted_tile_is_back_after_a_minute_on_live_boards_too() {
    let world = with_tiles();
    let [ann, ben] = world.people(["ann", "ben"]);
    let live = Game::timed(&ann, &ben, "1d");
    world.discord.delete_emoji("hole_1");
    world.discord.inject(Route::CreateEmoji, Fault::HangBefore);
    world.skip(MINUTE);
    until(&world, "the upload", || world.discord.count(Route::CreateEmoji) > TILES);
    assert!(!world.uses_tiles());
    world.discord.release();
    until_tiles(&world, true);
    (0..2).for_each(|_| world.pass(Duration::from_secs(2)));
    live.board.shows(&tile(&world, "hole"));
}

#[test]
fn only_the_process_with_the_first_shard_uploads() {
    let mut world = new_application(Database::fresh());
    world.start_bot(&[("SHARD_COUNT", "2"), ("SHARDS", "1")]);
    until(&world, "the first check", || world.clock.has_deadline_in(MINUTE));
    assert_eq!((world.discord.count(Route::ListEmoji), world.discord.count(Route::CreateEmoji)), (1, 0));
}

#[test]
fn a_server_that_never_chose_gets_tiles_and_a_choice_is_kept() {
    let world = with_tiles();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = || Game::start(&ann, &ben, "7x6").play("44").board;
    ann.as_admin().command("settings").with("theme", "classic").run().private();
    board().shows("🔴").lacks("<:");

    for (stored, shown) in [("classic", tile(&world, "red")), ("hearts", "❤️".to_owned())] {
        let document = format!(r#"{{"format":2,"data":{{"theme":"{stored}","rated":false}}}}"#);
        world.database.connect().execute(&format!("UPDATE guilds SET document = '{document}'"));
        board().shows(&shown).shows("rated games turned off");
    }
}
