//! Games that begin with a balanced opening.

use std::time::Duration;

use crate::fake::{Message, Person, Reply};
use crate::harness::{Game, World, grid, move_buttons};

fn start(first: &Person, second: &Person, games: &str) -> Game {
    Game::start_with(first, second, "7x6", |challenge| challenge.with("opening", "balanced").with("series", games))
}

fn opening(board: &Message) -> String {
    board.text().split_once("Opening drawn by lot: ").unwrap().1[..4].to_owned()
}

/// Both move in a column that has space, and then `loser` gives up.
fn finish(game: Game, loser: &Person) -> Game {
    let column = ('1'..='7').find(|&column| !opening(&game.board).contains(column)).unwrap();
    game.play(&format!("{column}{column}")).forfeited_by(loser)
}

#[test]
fn a_series_plays_each_opening_from_both_sides_and_reviews_wait_for_that() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let one = start(&ann, &ben, "3");
    one.waits_for(&ann).lacks("played");
    let (moves, pieces) = (opening(&one.board), one.pieces());
    let one = finish(one, &ben);
    ann.click(&one.board, "Review").refused("still to be played");
    let analysis = ann.command("analyse").with("moves", &*moves).run().private();

    analysis.shows("I can't help with it right now");

    world.pass(Duration::from_secs(31));
    let two = Game::newest(&ben, &ann);
    assert_eq!((opening(two.waits_for(&ben)), pieces), (moves.clone(), 4));
    ann.click(&one.board, "Review").refused("still to be played");
    finish(two, &ann);

    world.pass(Duration::from_secs(31));
    let three = Game::newest(&ann, &ben);
    assert_ne!(opening(&three.board), moves);
    finish(three, &ann);
    let review = ann.click(&one.board, "Review").private();
    if review.now().offers().contains(&"First") {
        ann.click(&review, "First").update();
    }
    review.shows("Move 5 of 6");
}

#[test]
fn the_opening_counts_as_nobodys_move() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = start(&ann, &ben, "1");
    world.pass(Duration::from_mins(3));
    game.board.shows("Aborted").shows("ann did not move in time");
    assert_eq!(game.board.now().offers(), ["Rematch"]);
}

#[test]
fn against_the_bot_the_opening_stays_through_a_change_of_level_and_an_undo() {
    let world = World::start();
    let ann = world.channel.person("ann");
    let board = ann.new_game("7x6").with("level", "easy").with("opening", "balanced").run().public();
    let (moves, cells) = (opening(&board), grid(&board.now()));
    ann.select(&board, "Beginner").update();
    ann.click(&board, move_buttons(&board.now())[0]).update();
    ann.click(board.shows("Beginner played"), "Undo").update();
    assert_eq!((opening(&board), grid(&board.now())), (moves, cells));
    assert!(!board.now().offers().contains(&"Undo"));
}

#[test]
fn help_in_the_first_game_of_an_opening_marks_the_second_too() {
    let world = World::start();
    let ann = world.channel.person("ann");
    let command = ann.new_game("7x6").with("level", "beginner").with("opening", "balanced").with("series", "2");
    let board = command.run().public();
    ann.click(&board, "Hint").private();
    ann.click(&board, move_buttons(&board.now())[0]).update();
    ann.confirm(&ann.click(board.shows("Beginner played"), "Forfeit").private());
    ann.click(&board, "Next game").public().shows("Played with hints or undo");
}

#[test]
fn review_passes_over_a_game_that_has_only_its_opening() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("1212121");
    // The fourth early exit is a loss, and so a finished game.
    for _ in 0..4 {
        start(&ann, &ben, "1");
        let answer = ann.command("forfeit").run();
        if let Reply::Private(..) = answer.reply {
            ann.confirm(&answer.private());
        }
    }
    assert_eq!(world.database.connect().count("rooms WHERE status = 'finished'"), 2);
    ann.command("review").run().private().shows("of 7");
}
