//! Threads, DMs and user installs; and boards, channels and access that go missing.

use std::time::Duration;

use crate::fake::{Condition, Fault, Route};
use crate::harness::{Database, Game, World, eventually};

fn with_user_installs() -> World {
    let mut world = World::without_bot(Database::fresh());
    world.discord.configure(|portal| portal.user_installs = true);
    world.start_bot(&[]);
    world
}

/// Stops at the ping, the reminder and the deadline of a day-long clock, and restarts the bot after each.
fn pass_a_day(world: &mut World) {
    for hours in [1, 22, 2] {
        world.pass(Duration::from_hours(hours));
        world.restart();
    }
}

#[test]
fn user_installs_are_offered_only_if_the_application_has_them() {
    let for_users = |world: World| {
        let commands = world.discord.commands();
        let installs = |name| &commands.iter().find(|command| command["name"] == name).unwrap()["integration_types"];
        ["connect4", "settings"].map(|name| installs(name).as_array().unwrap().contains(&1.into()))
    };
    assert_eq!(for_users(World::start()), [false, false]);
    assert_eq!(for_users(with_user_installs()), [true, false]);
}

#[test]
fn a_dm_with_the_bot_is_for_playing_the_bot() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let ann = ann.at(&world.discord.dm_with_bot());
    ann.challenge(&ben, "7x6").run().refused("couldn't see the board");
    let board = ann.new_game("7x6").run().public();
    ann.click(&board, "4").update();
    board.shows("Medium played");
}

#[test]
fn a_user_install_plays_unrated_and_by_tokens_alone() {
    let mut world = with_user_installs();
    let [ann, ben] = world.people(["ann", "ben"]);
    world.server.kick_bot();
    for place in [world.discord.group_dm(), world.channel.clone()] {
        let (ann, ben) = (ann.at(&place), ben.at(&place));
        let game = Game::start(&ann, &ben, "7x6").play("44");
        game.board.shows("Unrated: ratings need a server that has the bot");
        game.forfeited_by(&ben).is_won_by(&ann);
    }
    world.stop_bot();
    assert_eq!(world.discord.count(Route::Edit) + world.discord.count(Route::Send), 0);
}

#[test]
fn nothing_starts_where_the_opponent_could_not_see_it() {
    let world = with_user_installs();
    let [ann, ben] = world.people(["ann", "ben"]);
    ann.challenge(&ben.unable_to_see_the_channel(), "7x6").run().refused("couldn't see the board");
    world.server.kick_bot();
    let muted = ann.without_external_apps();
    muted.challenge(&ben, "7x6").run().refused("couldn't see the board");
    ann.command("games").run().refused("no games going");

    let board = muted.new_game("7x6").with("level", "easy").run().private();
    muted.click(&board, "4").update();
    board.shows("Easy played");
}

#[test]
fn a_move_from_another_channel_is_private_there_and_shown_on_the_board() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    let hideout = world.server.channel();
    let copy = ann.at(&hideout).command("board").run().private();
    ann.click(&copy, "4").update();
    game.waits_for(&ben).shows("ann played 4");

    let ben_alone = ben.at(&world.discord.dm_with_bot());
    let (_, id) = ben_alone.command("move").suggestions("game", "").remove(0);
    ben_alone.command("move").with("move", "5").with("game", &*id).run().private();
    game.waits_for(&ann).shows("ben played 5");
    assert!(hideout.messages().is_empty());
}

#[test]
fn a_board_deleted_under_a_click_keeps_the_move_and_comes_back() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    let button = game.board.button("4");
    game.board.delete();
    ann.press(&button).answer().refused("`/board` posts it again");
    let board = ben.command("board").run().public();
    ben.click(board.shows("ann played 4"), "4").update();
}

#[test]
fn a_game_whose_channel_is_deleted_moves_to_where_a_player_asks_for_it() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("4");
    world.channel.set(Condition::Deleted);
    let board = ann.at(&world.server.channel()).command("board").run().public();
    board.shows("ann played 4").shows("moved here");
    assert_eq!(ben.ping(2).id, board.id);
    ben.click(&board, "4").update();
}

#[test]
fn a_channel_that_is_only_hidden_from_the_bot_keeps_its_game() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    world.channel.set(Condition::Hidden);
    ann.at(&world.server.channel()).command("board").run().private();
    game.play("1122334").is_won_by(&ann);
}

#[test]
fn a_click_in_an_archived_thread_wakes_it_with_a_new_board() {
    let world = World::start();
    let thread = world.server.thread();
    let [ann, ben] = ["ann", "ben"].map(|name| thread.person(name));
    let game = Game::start(&ann, &ben, "7x6").play("4");
    thread.set(Condition::Archived);
    let board = ben.click(&game.board, "5").public();
    ann.click(board.shows("ben played 5"), "4").update();
    game.board.loses_its_buttons();
}

#[test]
fn a_channel_that_refuses_a_ping_still_shows_the_timeout() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::timed(&ann, &ben, "1d").play("44");
    world.discord.inject(Route::Send, Fault::Refuse(403, 50_013));
    pass_a_day(&mut world);
    game.is_won_by(&ben);
    assert_eq!(world.discord.count(Route::Send), 1);
}

/// The fake fails any test in which a refused call is repeated.
#[test]
fn games_that_nobody_can_reach_still_end_and_no_refused_call_is_repeated() {
    let mut world = World::start();
    let left_server = world.discord.server();
    let places = [world.server.channel(), world.server.channel(), world.server.thread(), left_server.channel()];
    let games = [&world.channel].into_iter().chain(&places).map(|place| {
        let [ann, ben] = ["ann", "ben"].map(|name| place.person(name));
        Game::timed(&ann, &ben, "1d").play("44")
    });
    games.collect::<Vec<_>>()[0].board.delete();
    for (place, condition) in places.iter().zip([Condition::Deleted, Condition::Hidden, Condition::Archived]) {
        place.set(condition);
    }
    left_server.kick_bot();
    pass_a_day(&mut world);
    assert_eq!(world.database.connect().count("rooms WHERE status = 'finished'"), 5);
}

#[test]
fn a_move_that_discord_would_hide_leaves_the_public_board_in_place() {
    let world = with_user_installs();
    let server = world.discord.server();
    server.kick_bot();
    let channel = server.channel();
    let [ann, ben] = ["ann", "ben"].map(|name| channel.person(name));
    let game = Game::start(&ann, &ben, "7x6").play("4");
    ben.without_external_apps().command("move").with("move", "5").run().private();
    ann.click(game.board.shows("ben played 5"), "4").update();
}

#[test]
fn a_move_from_elsewhere_brings_back_a_deleted_board_and_wakes_an_archived_thread() {
    let world = World::start();
    for (place, is_archived) in [(world.server.channel(), false), (world.server.thread(), true)] {
        let [ann, ben] = ["ann", "ben"].map(|name| place.person(name));
        let game = Game::start(&ann, &ben, "7x6");
        if is_archived {
            place.set(Condition::Archived);
        } else {
            game.board.delete();
        }
        let away = ann.at(&world.channel);
        let (_, id) = away.command("move").suggestions("game", "").remove(0);
        away.command("move").with("move", "4").with("game", &*id).run().private();
        let board = eventually("a new board", || place.messages().pop().filter(|last| last.id != game.board.id));
        ben.click(board.shows("ann played 4"), "4").update();
    }
}

#[test]
fn a_private_copy_follows_the_opponents_moves() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6");
    let away = ann.at(&world.server.channel());
    let copy = away.command("board").run().private();
    for column in ["1", "2"] {
        away.click(&copy, "4").update();
        ben.click(game.waits_for(&ben), column).update();
        copy.shows(&format!("ben played {column}"));
    }
}

#[test]
fn a_game_that_ends_on_a_deleted_board_posts_its_result() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("121212").board.delete();
    world.move_from_elsewhere(&ann, "1");
    eventually("the result", || world.channel.messages().pop()).shows(&format!("{} wins", ann.mention()));
}

#[test]
fn a_game_or_challenge_that_moves_pings_nobody_who_would_not_be_pinged() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    ben.command("preferences").with("pings", false).run().private();
    Game::start(&ann, &ben, "7x6");
    let thread = world.server.thread();
    ann.at(&thread).challenge(&cat, "3x3").run().public();
    for place in [&world.channel, &thread] {
        place.set(Condition::Deleted);
    }
    let away = ann.at(&world.server.channel());
    for (_, id) in away.command("board").suggestions("game", "") {
        away.command("board").with("game", &*id).run().public().shows("moved here");
    }
    assert_eq!((ben.pings(), cat.pings()), (0, 1));
}

#[test]
fn a_player_whose_answers_discord_hides_can_accept_late_and_have_a_rematch() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let ben = ben.without_external_apps();
    world.server.kick_bot();
    let board = ann.challenge(&ben, "3x3").run().public();
    world.pass(Duration::from_mins(1));
    ben.click(&board, "Accept").update();
    ann.ping(1).shows("ben accepted");

    ben.confirm(&ben.click(&board, "Forfeit").private());
    ann.click(&board, "Rematch").update();
    ben.click(&board, "Rematch").update();
    ann.click(board.shows("ben wants a rematch"), "Rematch").public().shows("to move");
}
