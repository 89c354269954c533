//! `/analyse`: the review of a pasted game.

use crate::fake::{Answer, Person};
use crate::harness::{Game, World};
use crate::learning::forge;

const WITHHELD: &str = "on the board in another of your games";

fn analyse(player: &Person, moves: &str) -> Answer {
    player.command("analyse").with("moves", moves).run()
}

#[test]
fn a_finished_game_opens_on_its_deciding_move_and_its_buttons_outlive_a_restart() {
    let mut world = World::start();
    let ann = world.channel.person("ann");
    let review = ann.command("analyse").with("moves", "5, 2, 1, 9, 4, 3, 7").with("game", "tictactoe").run().private();
    review.shows("Move 2 decided the game: 🔵 Player B played 2.").shows("Move 2 of 7").shows("Tic-tac-toe · 5219437");
    assert_eq!(review.now().offers(), ["First", "Back", "Next", "Last"]);
    world.restart();
    ann.click(&review, "Last").update();
    review.shows("Final position").lacks("best move");
    ann.click(&review, "Next mistake").update();
    review.shows("Move 2 of 7");
}

#[test]
fn a_game_that_is_not_over_opens_on_the_values_of_its_next_moves() {
    let world = World::start();
    let ann = world.channel.person("ann");
    for moves in ["33 44 1", "c1 c2 d1 d2 a1", "https://solver.example/?pos=33441"] {
        analyse(&ann, moves).private().shows("Player B is to move. The best move is 2.").shows("Connect Four · 33441");
    }
    analyse(&ann, "-").private().shows("Player A is to move. The best move is 4.").lacks("mistake.");
    ann.command("analyse")
        .with("moves", "e5")
        .with("size", "9x9")
        .run()
        .private()
        .shows("looks best")
        .lacks("best move");
    ann.command("preferences").with("board", "text").run().private();
    analyse(&ann, "4455").private().shows("Wins in 2: 3, 6");
}

#[test]
fn a_list_that_cannot_be_played_is_refused_with_its_move_and_its_board() {
    let world = World::start();
    let ann = world.channel.person("ann");
    for (moves, reason) in [
        ("44 @everyone", "I can't read move 3."),
        ("448", "Move 3 is off the board."),
        ("4444444", "Move 7 is in a full column."),
        ("b2 a1", "In move 1, the disc does not land in that row."),
        ("12121212", "Move 8 comes after the end of the game."),
    ] {
        analyse(&ann, moves).refused(&format!("{reason}\nThe board is Connect Four 7x6."));
    }
    ann.command("analyse")
        .with("moves", "e5 e5")
        .with("size", "9x9")
        .run()
        .refused("Move 2 is on a cell that is taken");
    let here = analyse(&ann, "4").private();
    forge(&ann, &here, r#"1{"pasted":"3x30044"}"#.to_owned()).refused("no longer works");
}

#[test]
fn a_live_game_cannot_be_pasted_in_any_form_until_it_is_over() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let opened_earlier = analyse(&ann, "33441").private();
    let live = Game::start(&ann, &ben, "7x6").play("3344");
    let in_dm = ann.at(&world.discord.dm_with_bot());
    // The game, another order, the mirror image, a move earlier and two moves later.
    for moves in ["3344", "4433", "5544", "334", "334411"] {
        analyse(&in_dm, moves).private().shows(WITHHELD).shows("summary is hidden").lacks("best").lacks("Wins");
    }
    ann.click(&opened_earlier, "Back").update();
    opened_earlier.shows(WITHHELD).lacks("Wins").lacks("Accuracy");
    analyse(&ann, "33").private().shows("The best move");
    analyse(&cat, "3344").private().shows("Wins in 2");
    live.forfeited_by(&ben);
    analyse(&ann, "3344").private().shows("Wins in 2");
}
