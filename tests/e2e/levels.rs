//! Games against the bot: changing the level, the next level, and hints.

use std::time::Duration;

use inarow::engine::Level;
use inarow::game::Game;
use inarow::room::Room;
use serde_json::Value;

use crate::fake::{Button, Message, Person};
use crate::harness::{World, move_buttons};

const TOO_LATE: &str = "only before your first move";

fn start(player: &Person, size: &str, level: &str) -> Message {
    player.new_game(size).with("level", level).run().public()
}

fn only_game(world: &World) -> Game {
    world.settle();
    world.database.connect().rooms("status = 'live'").iter().find_map(Room::game).unwrap().clone()
}

/// The board of a game that the player has won against the beginner.
fn win(world: &World, player: &Person) -> Message {
    let play = |_| {
        world.pass(Duration::from_mins(1));
        let board = start(player, "3x3", "beginner");
        while let Some(cell) = move_buttons(&board.now()).first() {
            player.click(&board, cell).update();
            world.settle();
        }
        let has_won = board.now().says(&format!("{} wins", player.mention()));
        assert_eq!(board.now().offers().contains(&"Next level: Easy"), has_won);
        has_won.then_some(board)
    };
    (0..200).find_map(play).expect("the lowest level can be beaten")
}

#[test]
fn the_player_changes_the_level_until_their_first_move() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = start(&ann, "7x6", "beginner");
    let hard = board.option("Hard");
    ben.pick(&hard).refused("not playing");
    ann.select(&board, "Easy").update();
    ann.click(board.shows("Easy").lacks("Beginner"), "4").update();
    assert_eq!(board.shows("Easy played").now().menus().count(), 0);
    ann.pick(&hard).update();
    ann.is_told(TOO_LATE);
    board.lacks("Hard");
}

#[test]
fn a_new_level_plays_its_own_opening_and_a_hint_still_counts() {
    let world = World::start();
    let [ann] = world.people(["ann"]);
    let board = ann.new_game("3x3").with("level", "beginner").with("first", "them").run().public();
    let old_cell = board.button(move_buttons(&board.shows("Beginner played").now())[0]);
    ann.click(&board, "Hint").private();
    let before = only_game(&world);
    ann.select(&board, "Beginner").update();
    assert_eq!(only_game(&world).turn, before.turn);

    ann.select(&board, "Perfect").update();
    board.shows("Perfect played").shows("hints or undo");
    let after = only_game(&world);
    // One turn cleared the board, and one was the new level's move.
    assert_eq!((after.turn.0, after.history.moves().len()), (before.turn.0 + 2, 1));
    ann.press(&old_cell).answer().update();
    ann.is_told("had already changed");
}

#[test]
fn no_id_puts_the_bot_into_a_game_between_people_or_skips_a_win() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let forge = |board: &Message, from: &str, to: &str| {
        let button = board.button(from);
        let room = button.custom_id.split(',').next().unwrap();
        ann.press(&Button { custom_id: format!("{room},{to}]}}"), ..button }).answer()
    };
    let game = crate::harness::Game::start(&ann, &ben, "3x3");
    forge(&game.board, "1", r#"{"confirm_level":"beginner"}"#).refused(TOO_LATE);
    game.play("12539").is_won_by(&ann);

    let ended = start(&ann, "3x3", "easy");
    ann.confirm(&ann.click(&ended, "Forfeit").private());
    forge(&ended, "Rematch", r#""next_level""#).refused("no longer works");
    ann.click(&ended, "Rematch").public().shows("Easy");
}

#[test]
fn a_board_with_no_row_left_has_the_menu_behind_a_button() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = start(&ann, "4x4", "beginner");
    ben.click(&board, "Level").refused("not playing");
    let dialog = ann.click(&board, "Level").private();
    ann.select(dialog.shows("Level: Beginner"), "Easy").update();
    dialog.shows("Level: Easy");
    ann.click(board.shows("Easy"), "b2").update();
    board.button("Undo");
    ann.select(&dialog, "Hard").refused(TOO_LATE);
}

#[test]
fn the_last_level_is_remembered_exported_and_erased() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let play_the_bot = |player: &Person| {
        let board = player.new_game("3x3").run().public();
        player.click(&board, "Play the bot").update();
        board
    };
    start(&ann, "7x6", "hard");
    play_the_bot(&ben).shows("Medium");
    ann.select(play_the_bot(&ann).shows("Hard"), "Easy").update();
    world.restart();
    play_the_bot(&ann).shows("Easy");
    ann.at(&world.discord.dm_with_bot()).new_game("3x3").run().public().shows("Easy");

    let file = ann.command("privacy export").run().private().now().files.remove(0);
    assert_eq!(serde_json::from_slice::<Value>(&file.bytes).unwrap()["account"]["last_level"], "easy");
    ann.confirm(&ann.command("privacy delete").run().private());
    play_the_bot(&ann).shows("Medium");
}

#[test]
fn a_win_offers_the_next_level_once() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let won = win(&world, &ann);
    let offer = won.button("Next level: Easy");
    ben.press(&offer).answer().refused("not playing");
    ann.press(&offer).answer().public().shows("Easy played").lacks("Score");
    assert_eq!(only_game(&world).person_and_level().unwrap().1, Level::Easy);
    ann.press(&offer).answer().update();
    ann.is_told("already started");
    assert_eq!(won.now().offers(), ["Review"]);
}

#[test]
fn the_score_of_rematches_does_not_pass_to_another_level() {
    let world = World::start();
    let [ann] = world.people(["ann"]);
    let rematch = ann.click(&win(&world, &ann), "Rematch").public();
    ann.select(rematch.shows("Beginner played").shows("Score"), "Perfect").update();
    rematch.shows("Perfect played").lacks("Score");
}

#[test]
fn a_new_hint_takes_the_place_of_the_last_one() {
    let world = World::start();
    let [ann] = world.people(["ann"]);
    let board = start(&ann, "3x3", "perfect");
    let hint = || {
        let message = ann.click(&board, "Hint").private();
        world.settle();
        message
    };
    let first = hint();
    ann.click(&board, "5").update();
    board.shows("Perfect played");
    let second = hint();
    first.disappears();
    hint();
    second.disappears();
    // The fake would object to a call with the expired token of the third.
    world.pass(Duration::from_mins(20));
    hint();
}
