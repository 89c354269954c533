//! Settings, preferences and moderation, and who may use them.

use inarow::room::Room;

use crate::fake::{Fault, Route};
use crate::harness::{Game, World, eventually};

#[test]
fn only_a_manager_can_manage_whatever_the_command_permissions_say() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    let abort = || ben.command("moderate abort").with("player", &ann);
    for command in [ben.command("settings").with("rated", false), ben.command("moderate reset"), abort()] {
        command.run().refused("Manage Server");
    }
    assert_eq!(abort().suggestions("game", ""), []);
    game.play("1122334").is_won_by(&ann);

    let question = ben.as_admin().command("moderate reset").run().private();
    ben.click(&question, "Start a new season").refused("Manage Server");
    ben.command("leaderboard").run().public().shows("1. ann");
}

#[test]
fn settings_shape_new_games_in_their_own_server_only() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let settings = ann.as_admin().command("settings").with("theme", "shapes").with("timer", "1h").with("rated", false);
    settings.run().private().shows("Shapes").shows("1 hour").shows("Rated games: off");
    let challenge = ann.challenge(&ben, "7x6").run().public();
    ben.click(challenge.shows("1 hour per move"), "Accept").update();
    challenge.shows("🔺 ann").shows("this server has rated games turned off");

    let abroad = ann.at(&world.discord.server().channel());
    abroad.challenge(&ben, "7x6").run().public().shows("2 minutes per move").shows("🔴");
}

#[test]
fn a_board_speaks_the_servers_language_and_a_refusal_the_readers() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    world.server.set_locale("fr");
    let challenge = ann.challenge(&ben, "7x6").run().public();
    ann.click(&challenge, "Accepter").refused("your own challenge");
    ann.speaking("it").click(&challenge, "Accepter").refused("sfida");

    ann.as_admin().command("settings").with("language", "es-ES").run().private();
    ann.challenge(&ben, "7x6").run().public().button("Aceptar");
}

#[test]
fn a_player_can_have_a_private_board_in_words() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    ann.command("preferences").with("board", "text").run().private().shows("screen readers");
    let challenge = ann.challenge(&ben, "3x3").run().public();
    let copy = ann.is_told("challenges you");
    ben.click(&challenge, "Accept").update();
    copy.shows("Row a: empty");

    let game = Game::start(&ann, &ben, "7x6");
    world.settle();
    let game = game.play("4");
    let words = ann.is_told("Column 4, from the bottom: red.");
    words.lacks("⚪");
    game.waits_for(&ben).shows("⚪");
    game.play("4");
    words.shows("Column 4, from the bottom: red, yellow.");
}

#[test]
fn the_newest_board_in_words_follows_the_game_although_an_older_one_was_confirmed_later() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    ann.command("preferences").with("board", "text").run().private();
    world.discord.inject(Route::FollowUp, Fault::HangAfter);
    let game = Game::start(&ann, &ben, "7x6");
    ann.is_told("challenges you");
    let game = game.play("4");
    let words = ann.is_told("Column 4, from the bottom: red.");
    let has_copy = |room: &Room| room.display().copy_of(room.people()[0].id).is_some();
    eventually("the copy's record", || world.database.connect().rooms("1 = 1").into_iter().find(has_copy));
    world.discord.release();
    world.settle();
    game.play("4");
    words.shows("Column 4, from the bottom: red, yellow.");
}

#[test]
fn a_manager_aborts_a_game_of_their_server_without_a_result() {
    let world = World::start();
    let [ann, ben, boss] = world.people(["ann", "ben", "boss"]);
    let (game, other) = (Game::start(&ann, &ben, "7x6").play("44"), Game::start(&ann, &ben, "3x3"));
    let abort = |place| boss.as_admin().at(place).command("moderate abort").with("player", &ann);
    abort(&world.channel).run().refused("has 2 games going");
    let (_, id) = abort(&world.channel).suggestions("game", "connect").remove(0);

    let abroad = world.discord.server().channel();
    assert_eq!(abort(&abroad).suggestions("game", ""), []);
    abort(&abroad).with("game", &*id).run().refused("can't find that game");

    abort(&world.channel).with("game", &*id).run().private().shows("ended with no result");
    game.board.shows("Aborted\n-# stopped by the moderator");
    other.waits_for(&ann);
    ann.command("leaderboard").run().public().shows("Nobody is here yet");
}

#[test]
fn a_new_season_clears_ratings_here_and_keeps_the_games() {
    let world = World::start();
    let [ann, ben, boss] = world.people(["ann", "ben", "boss"]);
    let (boss, abroad) = (boss.as_admin(), ann.at(&world.discord.server().channel()));
    for host in [&ann, &abroad] {
        Game::start(host, &ben, "7x6").play("1122334");
    }
    boss.confirm(&boss.command("moderate reset").with("player", &ann).run().private());
    boss.command("leaderboard").run().public().shows("1. ben 1338?").lacks("ann");
    boss.confirm(&boss.command("moderate reset").run().private());
    boss.command("leaderboard").run().public().shows("Nobody is here yet");

    ben.command("profile").run().public().shows("Lost to ann").lacks("1338");
    abroad.command("leaderboard").run().public().shows("1. ann 1662?");
    Game::start(&ann, &ben, "7x6").play("7766554").board.shows("ann 1500? → **1662?** (+162)");
}

#[test]
fn a_server_sees_nothing_of_another() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("1122334");
    Game::start(&ann, &ben, "7x6");
    let abroad = ann.at(&world.discord.server().channel());
    abroad.command("leaderboard").run().public().shows("Nobody is here yet");
    abroad.command("profile").run().public().shows("No games in this server yet");
    abroad.command("games").run().refused("no games going");
}
