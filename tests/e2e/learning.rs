//! Reviews and hints in Discord, and the rule that keeps them out of live games.

use crate::fake::{Answer, Button, Content, Message, Person};
use crate::harness::{Game, World, room_id};

/// The second player's 2 loses, and is the only mistake.
const ONE_MISTAKE: &str = "5219437";
/// The second move loses, and the fifth overlooks a win.
const SEVERAL_MISTAKES: &str = "142596";
const WITHHELD: &str = "on the board in another of your games";

/// A tic-tac-toe game in which `first` starts.
fn play(first: &Person, second: &Person, moves: &str) -> Message {
    Game::start(first, second, "3x3").play(moves).board
}

/// Presses a button that `message` does not have.
pub fn forge(person: &Person, message: &Message, custom_id: String) -> Answer {
    person.press(&Button { message: message.id, custom_id }).answer()
}

fn game_id(board: &Message) -> String {
    room_id(&board.now()).unwrap().to_string()
}

fn title(content: &Content) -> &str {
    &content.embeds[0].title
}

#[test]
fn a_review_opens_on_the_deciding_move_for_anyone_who_sees_the_board() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let board = play(&ann, &ben, ONE_MISTAKE);
    assert_eq!(board.now().offers(), ["Rematch", "Review"]);

    let review = cat.click(&board, "Review").private();
    review
        .shows("Move 2 decided the game: 🔵 ben played 2.")
        .shows("Accuracy: ❌ ann 100% · 🔵 ben 0%")
        .shows("⚪❌❌❌❌❌❌");
    review
        .shows("Move 2 of 7")
        .shows("🤝💀🤝\n💀❌💀\n🤝💀🤝")
        .shows("🤝\u{a0}Draws · 💀\u{a0}Loses in 3")
        .lacks("estimate");
}

#[test]
fn a_review_steps_through_the_game_and_round_its_mistakes_across_a_restart() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    play(&ann, &ben, SEVERAL_MISTAKES);
    let review = ann.command("review").run().private();
    world.restart();

    for (button, reached) in [
        ("Next mistake", "Move 2 of 6"),
        ("Next mistake", "Move 5 of 6"),
        ("Back", "Move 4 of 6"),
        ("First", "Move 1 of 6"),
        ("Next", "Move 2 of 6"),
        ("Last", "Final position"),
    ] {
        assert_eq!(title(&ann.click(&review, button).update()), reached, "{button}");
    }
    assert_eq!(review.now().offers(), ["First", "Back", "Next mistake", "Share"]);
}

#[test]
fn the_command_offers_only_ones_own_finished_games_in_this_server() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let older = game_id(&play(&ann, &ben, ONE_MISTAKE));
    let newer = game_id(&play(&ben, &ann, SEVERAL_MISTAKES));
    let live = game_id(&play(&ann, &ben, "12"));

    let offered: Vec<String> = ann.command("review").suggestions("game", "").into_iter().map(|(_, id)| id).collect();
    assert_eq!(offered, [newer, older.clone()]);
    ann.command("review").run().private().shows("of 6");
    ann.command("review").with("game", &*older).run().private().shows("of 7");
    ann.command("review").with("game", &*live).run().refused("still going");

    for outsider in [cat, ann.at(&world.discord.server().channel())] {
        assert_eq!(outsider.command("review").suggestions("game", ""), []);
        outsider.command("review").run().refused("no finished game");
        outsider.command("review").with("game", &*older).run().refused("can't find that game");
    }
}

#[test]
fn a_game_without_a_move_has_no_review() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    play(&ann, &ben, "");
    assert_eq!(ann.command("forfeit").run().public().now().offers(), ["Rematch"]);
}

#[test]
fn forged_ids_show_no_live_or_distant_game_and_no_step_past_the_end() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let (finished, live) = (game_id(&play(&ann, &ben, ONE_MISTAKE)), game_id(&play(&ann, &ben, "12")));
    let (abroad, here) = (ann.at(&world.discord.server().channel()), ann.command("review").run().private());
    let there = abroad.command("help").run().private();

    for id in [r#"1{"review":[ID,0,"next"]}"#, r#"1{"share_game":ID}"#] {
        forge(&ann, &here, id.replace("ID", &live)).refused("still going");
        forge(&ann, &here, id.replace("ID", "7")).refused("can't find that game");
        forge(&abroad, &there, id.replace("ID", &finished)).refused("can't find that game");
    }
    let far = forge(&ann, &here, format!(r#"1{{"review":[{finished},{},"next"]}}"#, usize::MAX));
    assert_eq!(title(&far.update()), "Final position");
}

#[test]
fn sharing_posts_the_moves_and_a_replay_for_all_to_see() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let review = ben.click(&play(&ann, &ben, ONE_MISTAKE), "Review").private();
    let shared = ben.click(&review, "Share").public();
    shared.shows("ben shared a game").shows("`5219437`");
    assert!(shared.now().files[0].bytes.starts_with(b"GIF89a"));
    assert_eq!(ann.pings(), 0);
}

#[test]
fn a_review_is_in_words_for_a_player_who_prefers_that() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    play(&ann, &ben, ONE_MISTAKE);
    ben.command("preferences").with("board", "text").run().private();
    let review = ben.command("review").run().private();
    assert!(review.shows("Loses in 3: 2, 4, 6, 8").text().is_ascii());
}

#[test]
fn a_hint_is_private_and_marks_the_game_as_assisted() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = ann.new_game("3x3").with("level", "perfect").run().public();
    ben.click(&board, "Hint").refused("not playing");
    board.lacks("hints or undo");
    ann.click(&board, "Hint").private().shows("it keeps the draw");
    board.shows("hints or undo");
}

#[test]
fn no_id_gives_a_hint_between_two_people() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = play(&ann, &ben, "12");
    assert!(!board.now().offers().contains(&"Hint"));
    let hint = format!(r#"1{{"room":[{},{{"hint":2}}]}}"#, game_id(&board));
    forge(&ann, &board, hint).refused("only for games against the bot");
}

#[test]
fn a_review_withholds_the_mirror_image_of_a_rated_game_in_another_server() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let board = play(&ann, &ben, SEVERAL_MISTAKES);
    let opened_earlier = ann.click(&board, "Review").private();
    let abroad = world.discord.server().channel();
    let rated = play(&ann.at(&abroad), &cat.at(&abroad), "3625");

    ann.click(&opened_earlier, "Back").update();
    opened_earlier.shows("Move 4 of 6").shows("summary is hidden").shows("Loses in");
    ann.click(&opened_earlier, "Next").update();
    opened_earlier.shows("Move 5 of 6").shows(WITHHELD).lacks("Wins").lacks("played");

    let review = ann.command("review").run().private();
    review.shows("Move 1 of 6").lacks("decided").lacks("Accuracy");
    assert!(!ann.click(&review, "Next mistake").update().offers().contains(&"Next mistake"));
    ben.click(&board, "Review").private().shows("Move 5 decided");

    ann.click(&rated, "9").update();
    ann.command("review").run().private().shows("Move 5 decided");
}

#[test]
fn a_hint_about_a_rated_game_is_refused_and_costs_nothing() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = ann.new_game("3x3").with("level", "perfect").run().public();
    let cells = |content: &Content, face: &str| -> Vec<usize> {
        (1..).zip(content.buttons()).filter(|(_, cell)| cell.face() == face).map(|(number, _)| number).collect()
    };
    for replies in 1..=2 {
        ann.click(&board, board.now().offers()[0]).update();
        board.until("the reply", |content| (cells(content, "🔵").len() == replies).then_some(()));
    }
    let [own, bots] = ["❌", "🔵"].map(|face| cells(&board.now(), face));
    play(&ann, &ben, &format!("{}{}{}{}", own[0], bots[0], own[1], bots[1]));

    ann.click(&board, "Hint").refused(WITHHELD);
    let id = game_id(&board);
    ann.command("board").with("game", &*id).run().public().lacks("hints or undo");
}
