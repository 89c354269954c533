//! Taps that come from the wrong person, twice, at once, late or forged, and the stated limits.

use crate::fake::{Button, Pending, Reply, Route};
use crate::harness::{Game, World, grid};

fn replies<const N: usize>(together: [Pending; N]) -> [Reply; N] {
    together.map(|pending| pending.answer().reply)
}

#[test]
fn whoever_may_not_move_is_told_why_in_private() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let game = Game::start(&ann, &ben, "3x3").play("51");
    let before = game.board.now();
    for face in ["2", "Forfeit", "Offer draw"] {
        cat.click(&game.board, face).refused("You're not playing in this game");
    }
    ben.click(&game.board, "2").refused("not your turn");
    ann.command("move").with("move", "1").run().refused("That cell is taken");
    cat.command("move").with("move", "2").run().refused("no games going");
    assert_eq!(game.board.now(), before);

    let old = game.board.button("9");
    let game = game.forfeited_by(&ben);
    ann.press(&old).answer();
    ann.is_told("already over");
    cat.click(&game.board, "Rematch").refused("You're not playing in this game");
    assert_eq!(game.pieces(), 2);
}

#[test]
fn two_taps_on_one_board_place_one_piece() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    let [left, right] = ["1", "7"].map(|face| game.board.button(face));
    replies([ann.press(&left), ann.press(&right)]);
    ann.is_told("nothing was played");
    game.waits_for(&ben);
    assert_eq!(game.pieces(), 1);
}

#[test]
fn a_second_tap_plays_nothing_even_after_the_engine_has_replied() {
    let world = World::start();
    let [ann] = world.people(["ann"]);
    let board = ann.new_game("7x6").with("level", "beginner").run().public();
    let button = board.button("4");
    ann.press(&button).answer().update();
    let after_reply = board.shows("Beginner played").now();
    assert_eq!(grid(&ann.press(&button).answer().update()), grid(&after_reply));
    ann.is_told("nothing was played");
}

#[test]
fn an_event_delivered_twice_is_answered_once() {
    let mut world = World::start();
    let [ann] = world.people(["ann"]);
    let command = ann.new_game("7x6").send();
    command.repeat();
    command.answer().public();
    ann.command("games").run().private();
    world.stop_bot();
    assert_eq!((world.discord.count(Route::Callback), world.channel.messages().len()), (2, 1));
}

#[test]
fn of_two_who_accept_together_one_plays() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let board = ann.new_game("7x6").run().public();
    let accept = board.button("Accept");
    replies([ben.press(&accept), cat.press(&accept)]);
    let (player, other) = if board.text().contains("ben") { (ben, cat) } else { (cat, ben) };
    other.is_told("no longer open");
    other.command("games").run().refused("no games going");
    player.command("games").run().private().shows(&format!("ann vs {}", player.name));
}

#[test]
fn a_rematch_pressed_twice_is_one_game() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let rematch = Game::start(&ann, &ben, "3x3").play("12539").board.button("Rematch");
    ann.press(&rematch).answer().update();
    ann.press(&rematch).answer().refused("already asked");
    let answers = replies([ben.press(&rematch), ben.press(&rematch)]);
    assert_eq!(answers.iter().filter(|reply| matches!(reply, Reply::Public(..))).count(), 1);
    assert_eq!(ann.command("board").suggestions("game", "").len(), 1);
}

#[test]
fn a_challenge_needs_another_person_and_only_they_can_answer() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    ann.challenge(&ann, "7x6").run().refused("can't challenge yourself");
    ann.challenge(&world.channel.other_bot(), "7x6").run().refused("Other bots can't play");
    ann.challenge(&ben, "7x6").with("level", "hard").run().refused("not both");

    let challenge = ann.challenge(&ben, "7x6").run().public();
    ann.click(&challenge, "Accept").refused("your own challenge");
    cat.click(&challenge, "Accept").refused("for someone else");
    cat.click(&challenge, "Decline").refused("for someone else");
    ben.click(&challenge, "Decline").update();
    challenge.shows("ben declined").loses_its_buttons();
}

#[test]
fn a_damaged_button_is_refused_and_changes_nothing() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    let real = game.board.button("4");
    let forged = |custom_id: &str| ann.press(&Button { custom_id: custom_id.into(), ..real.clone() }).answer();
    let unknown_game = real.custom_id.replacen("[1", "[2", 1);
    for id in ["", "🔴", "1{}", "9\"erase\"", &"1".repeat(100), &real.custom_id[..20], &unknown_game] {
        forged(id).refused("no longer works");
    }
    forged(&real.custom_id.replace(",3]", ",200]")).refused("off the board");
    assert_eq!(game.pieces(), 0);
}

#[test]
fn the_id_of_a_strangers_game_neither_shows_nor_changes_it() {
    let world = World::start();
    let [ann, ben, eve] = world.people(["ann", "ben", "eve"]);
    let game = Game::start(&ann, &ben, "7x6").play("44");
    let (_, id) = ann.command("board").suggestions("game", "").remove(0);
    let next_door = eve.at(&world.server.channel());
    // Even a player's own game stays within its server.
    let abroad = ann.at(&world.discord.server().channel());
    for outsider in [&eve, &next_door, &abroad] {
        for command in
            [outsider.command("board"), outsider.command("forfeit"), outsider.command("move").with("move", "1")]
        {
            command.with("game", &*id).run().refused("can't find that game");
        }
        assert_eq!(outsider.command("move").with("game", &*id).suggestions("move", ""), []);
        assert_eq!(outsider.command("board").suggestions("game", ""), []);
    }
    for outsider in [&next_door, &abroad] {
        let message = outsider.command("games").run().private().id;
        outsider.press(&Button { message, ..game.board.button("1") }).answer().refused("can't find that game");
    }
    for id in ["0", "-1", "18446744073709551615", "99999999999999999999999", "' OR 1=1 --"] {
        ann.command("board").with("game", id).run().refused("can't find that game");
    }
    assert_eq!(game.pieces(), 2);
}

#[test]
fn a_player_has_at_most_five_challenges_and_twenty_five_games() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let waiting = [(); 5].map(|()| ann.new_game("7x6").run().public());
    ann.new_game("7x6").run().refused("5 challenges waiting");
    ann.click(&waiting[0], "Cancel").update();
    ann.new_game("7x6").run().public();

    let answers = replies([(); 30].map(|()| ann.new_game("3x3").with("level", "easy").send()));
    let refused = |reply: &&Reply| matches!(reply, Reply::Private(_, text) if text.content.contains("25 games going"));
    assert_eq!(answers.iter().filter(refused).count(), 5);
    ben.click(&waiting[1], "Accept").refused("Your opponent already has 25");

    let list = ann.command("games").run().private();
    ann.click(&list, "Next").update();
    assert!(!ann.click(&list, "Next").update().offers().contains(&"Next"));
    assert_eq!(ann.command("board").suggestions("game", "").len(), 25);
}

#[test]
fn overlong_text_is_refused() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6");
    let essay = "4".repeat(6000);
    ann.command("move").with("move", &*essay).run().refused("too long");
    ann.command("board").with("game", &*essay).run().refused("too long");
    assert_eq!(ann.command("move").suggestions("move", &essay), []);
}

#[test]
fn leaving_with_no_result_is_asked_again_once_it_would_be_a_loss() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("4");
    let question = ann.click(&game.board, "Forfeit").private();
    question.shows("no result");
    let game = game.play("4");
    ann.confirm(&question);
    game.waits_for(&ann);
    ann.confirm(question.shows("counts as a loss"));
    game.is_won_by(&ben);
}

#[test]
fn a_suggestions_label_names_its_game_even_after_a_move() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let (game, _other) = (Game::start(&ann, &ben, "7x6").play("4"), Game::start(&ann, &cat, "7x6"));
    let (label, _) = ann.command("move").suggestions("game", "ben").remove(0);
    game.play("4");
    ann.command("move").with("move", "5").with("game", &*label).run().public().shows(&ben.mention());
    ann.command("forfeit").with("game", &*label).run().public().shows("ann forfeited");
    ann.command("review").with("game", &*label).run().private().shows("of 3");
    ann.command("forfeit").with("game", &*label).run().refused("can't find that game");
}
