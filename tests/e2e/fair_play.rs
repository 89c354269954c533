//! Tricks that must not beat honest play, and honest play that the guards must not hinder.

use std::time::Duration;

use crate::fake::{Message, Person};
use crate::harness::{Game, World};

const MINUTE: Duration = Duration::from_mins(1);
const COPIED: &str = "Move there first";

/// Waits for the bot's move, and returns its column.
fn bots_move(board: &Message) -> u8 {
    board.until("the bot's move", |content| content.text().split_once("Easy played ")?.1[..1].parse().ok())
}

fn against_bot(player: &Person, first: &str) -> Message {
    player.new_game("7x6").with("level", "easy").with("first", first).run().public()
}

fn play(player: &Person, board: &Message, column: u8) -> u8 {
    player.click(board, &column.to_string()).update();
    bots_move(board)
}

#[test]
fn the_bot_is_no_oracle_for_a_rated_game_even_in_the_mirror_and_in_a_dm() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let alone = ann.at(&world.discord.dm_with_bot());
    let oracle = against_bot(&alone, "me");
    let reply = play(&alone, &oracle, 7);
    let rated = Game::start(&ben, &ann, "7x6").play(&format!("1{}2", 8 - reply));

    alone.click(&oracle, "6").refused(COPIED);
    alone.command("move").with("move", "6").run().refused(COPIED);
    // An honest player moves in the other game, and can then go on.
    rated.play("5");
    play(&alone, &oracle, 6);
}

#[test]
fn the_bot_is_no_oracle_against_itself() {
    let world = World::start();
    let ann = world.channel.person("ann");
    let (second, first) = (against_bot(&ann, "them"), against_bot(&ann, "me"));
    let third_move = play(&ann, &second, play(&ann, &first, bots_move(&second)));
    ann.click(&first, &third_move.to_string()).refused(COPIED);
    // Any other column could give the mirror image.
    play(&ann, &first, if third_move == 4 { 1 } else { 4 });
}

#[test]
fn undo_cannot_try_out_the_opponents_moves() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let helper = against_bot(&ann, "them");
    let first = bots_move(&helper);
    let third = play(&ann, &helper, 1);
    let rated = Game::start(&ann, &ben, "7x6").play(&format!("{first}1{third}"));
    play(&ann, &helper, 2);
    ann.click(&helper, "Undo").refused("can't help");
    rated.forfeited_by(&ben);
    ann.click(&helper, "Undo").update();
}

#[test]
fn the_same_moves_with_the_same_side_in_several_games_are_no_trick() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = against_bot(&ann, "me");
    let reply = play(&ann, &board, 1);
    Game::start(&ann, &ben, "7x6").play(&format!("1{reply}2"));
    play(&ann, &board, 2);
}

#[test]
fn a_review_hides_what_follows_a_live_position() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let finished = Game::start(&ann, &ben, "7x6").play("12121234").forfeited_by(&ben).board;
    Game::start(&cat, &ann, "7x6").play("121");
    let review = ann.click(&finished, "Review").private();
    let is_hidden = [(); 7].map(|()| ann.click(&review, "Next").update().text().contains("can't help"));
    assert_eq!(is_hidden, [false, false, true, true, true, false, false]);
}

#[test]
fn a_timeout_is_a_draw_if_the_opponent_could_not_win() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let hopeless = Game::start(&ann, &ben, "3x3").play("513746");
    let open = Game::start(&ann, &ben, "3x3").play("5137");
    world.pass(3 * MINUTE);
    hopeless.board.shows("Draw\n-# ann ran out of time, but ben could not complete a line");
    open.is_won_by(&ben);
}

#[test]
fn a_win_with_help_is_marked_in_its_review_and_when_it_is_shared() {
    let world = World::start();
    let ann = world.channel.person("ann");
    let board = against_bot(&ann, "me");
    ann.click(&board, "Hint").private();
    play(&ann, &board, 4);
    ann.confirm(&ann.click(&board, "Forfeit").private());
    let review = ann.click(&board, "Review").private();
    ann.click(review.shows("with hints or undo"), "Share").public().shows("with hints or undo");
}

#[test]
fn a_challenge_says_whether_it_is_rated_and_keeps_its_word() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "3x3").play("12539");
    ann.challenge(&ben, "3x3").run().public().shows("Rated: ann (1662?) vs ben (1338?)");
    ben.new_game("3x3").run().public().shows("Rated: ben (1338?)");

    ann.as_admin().command("settings").with("rated", false).run().private();
    let casual = ann.challenge(&ben, "3x3").run().public();
    casual.shows("rated games turned off").lacks("Rated:");
    ann.as_admin().command("settings").with("rated", true).run().private();
    ben.click(&casual, "Accept").update();
    casual.shows("to move").shows("Unrated");
}

#[test]
fn board_on_the_opponents_turn_leaves_their_buttons_alone() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "15s").play("444");
    let copy = ann.command("board").run().private();
    world.settle();
    game.play("5");
    copy.shows("ben played 5");
    ann.command("board").run().public();
}

#[test]
fn after_three_early_exits_in_a_day_the_next_is_a_loss() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let leave = |game: &Game, player: &Person, warning: &str| {
        player.confirm(player.click(&game.board, "Forfeit").private().shows(warning));
    };
    let asked_before = Game::timed(&ann, &ben, "1h").play("1");
    let free_question = ben.click(&asked_before.board, "Forfeit").private();
    for _ in 0..2 {
        leave(&Game::start(&ann, &ben, "7x6").play("4"), &ben, "no result");
    }
    let absent = Game::start(&cat, &ben, "3x3").play("5");
    world.pass(3 * MINUTE);
    absent.board.shows("Aborted");

    assert!(ben.confirm(&free_question).text().contains("It counts as a loss"));
    let fourth = Game::start(&ann, &ben, "7x6").play("4");
    leave(&fourth, &ben, "(3 a day)");
    fourth.is_won_by(&ann).shows("+162");
    let the_same_again = Game::start(&ann, &ben, "7x6").play("4");
    leave(&the_same_again, &ben, "(3 a day)");
    the_same_again.is_won_by(&ann).lacks("Unrated");
    let fifth = Game::start(&ben, &cat, "7x6");
    world.pass(3 * MINUTE);
    fifth.is_won_by(&cat);
    cat.command("review").run().refused("no finished game");

    leave(&Game::start(&ben, &ann, "7x6"), &ann, "no result");
    world.pass(Duration::from_hours(24));
    leave(&Game::start(&ann, &ben, "7x6"), &ben, "no result");
}

#[test]
fn the_board_names_the_moderator_who_aborted_it() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let [own, other] = [&ann, &cat].map(|moderator| {
        let game = Game::start(&ann, &ben, "7x6").play("44");
        moderator.as_admin().command("moderate abort").with("player", &ben).run().private();
        game.board.shows(&format!("stopped by the moderator {}", moderator.mention()));
        game.board
    });
    world.pass(20 * MINUTE);
    let challenge = ann.challenge(&ben, "3x3").run().public();
    ann.as_admin().command("moderate abort").with("player", &ben).run().private();
    challenge.shows(&format!("stopped by the moderator {}", ann.mention()));
    ben.click(&own, "Rematch").update();
    own.shows(&ann.mention());
    other.shows(&cat.mention());
    assert_eq!(world.database.connect().count(&format!("rooms WHERE document LIKE '%{}%'", cat.id)), 0);
}
