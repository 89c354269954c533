//! Series: the best of several games, with the sides alternating.

use std::time::Duration;

use crate::fake::{Condition, Person};
use crate::harness::{Game, World};

const PAUSE: Duration = Duration::from_secs(31);
const FIRST_WINS: &str = "1122334";
const SECOND_WINS: &str = "71122334";

fn series(first: &Person, second: &Person, games: &str) -> Game {
    Game::start_with(first, second, "7x6", |challenge| challenge.with("series", games))
}

#[track_caller]
fn next_game(finished: &Game, first: &Person, second: &Person) -> Game {
    first.click(&finished.board, "Next game").update();
    second.click(&finished.board, "Next game").public();
    Game::newest(first, second)
}

#[test]
fn a_series_ends_as_soon_as_it_is_decided_and_a_rematch_is_a_new_one() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let one = series(&ann, &ben, "3");
    one.board.shows("Best of 3 · game 1 · Score: ann 0–0 ben");
    let one = one.play(FIRST_WINS);
    assert_eq!(one.board.now().offers(), ["Next game", "Review"]);
    let two = next_game(&one, &ben, &ann);
    one.board.shows("The next game has started");
    two.waits_for(&ben).shows("game 2 · Score: ben 0–1 ann");
    let two = two.play(SECOND_WINS);
    two.board.shows("ben 0–2 ann").shows("ann takes the series");
    world.pass(PAUSE);
    assert_eq!(world.channel.messages().len(), 2);

    ann.click(&two.board, "Rematch").update();
    ben.click(&two.board, "Rematch").public().shows("Best of 3 · game 1 · Score: ann 0–0 ben");
}

#[test]
fn a_draw_uses_up_a_game() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let draw = |game: Game| {
        let game = game.play("44");
        ann.click(&game.board, "Offer draw").update();
        ben.click(&game.board, "Accept draw").update();
        game
    };
    let one = draw(series(&ann, &ben, "2"));
    draw(next_game(&one, &ben, &ann)).board.shows("2 draws").shows("The series ends level");
}

#[test]
fn after_the_pause_the_next_game_starts_once_with_a_ping_even_across_a_restart() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    ben.command("preferences").with("pings", false).run().private();
    let one = series(&ann, &ben, "3").play(FIRST_WINS);
    let stale = one.board.button("Next game");
    ann.click(&one.board, "Next game").update();
    one.board.shows("ann is ready");
    ann.click(&one.board, "Next game").refused("You are ready");
    world.restart();
    world.pass(PAUSE);
    let two = Game::newest(&ben, &ann);
    two.waits_for(&ben).shows("your game has started").shows("ben 0–1 ann");
    assert_eq!((ann.ping(1).id, ben.pings()), (two.board.id, 0));

    ben.press(&stale).answer();
    world.pass(PAUSE);
    assert_eq!(world.channel.messages().len(), 2);
    two.play("4").board.lacks("your game has started");
}

#[test]
fn a_player_who_has_gone_away_loses_only_the_game_that_they_were_playing() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let one = series(&ann, &ben, "7").play("444");
    for time in [Duration::from_mins(3), PAUSE, Duration::from_mins(3), PAUSE] {
        world.pass(time);
    }
    one.is_won_by(&ann);
    Game::newest(&ben, &ann).board.shows("Aborted").shows("The series ends unfinished");
    assert_eq!(world.channel.messages().len(), 2);
}

#[test]
fn a_series_goes_on_where_the_bot_cannot_post() {
    let world = World::start();
    world.channel.set(Condition::Hidden);
    for channel in [world.discord.group_dm(), world.channel.clone()] {
        let [ann, ben] = ["ann", "ben"].map(|name| channel.person(name));
        series(&ann, &ben, "2").play(FIRST_WINS);
        world.pass(PAUSE);
        Game::newest(&ben, &ann).play(FIRST_WINS).board.shows("The series ends level");
    }
}

#[test]
fn erasing_ones_data_ends_the_series() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let one = series(&ann, &ben, "3").play(FIRST_WINS);
    ben.confirm(&ben.command("privacy delete").run().private());
    world.pass(PAUSE);
    one.board.shows("The series ends unfinished");
    assert_eq!(world.channel.messages().len(), 1);
}

#[test]
fn the_limit_on_live_games_does_not_stop_a_series() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    series(&ann, &ben, "3").play(FIRST_WINS);
    let elsewhere = ann.at(&world.server.channel());
    for _ in 0..25 {
        Game::start(&elsewhere, &elsewhere.channel.person("cat"), "7x6");
    }
    world.pass(PAUSE);
    Game::newest(&ben, &ann).waits_for(&ben);
}

#[test]
fn the_bot_waits_for_next_game() {
    let world = World::start();
    let ann = world.channel.person("ann");
    let board = ann.new_game("7x6").with("level", "easy").with("series", "3").run().public();
    ann.click(&board, "4").update();
    ann.confirm(&ann.click(board.shows("Easy played"), "Forfeit").private());
    world.pass(10 * PAUSE);
    assert_eq!(world.channel.messages().len(), 1);
    ann.click(&board, "Next game").public().shows("game 2 · Score: Easy 1–0 ann");
}
