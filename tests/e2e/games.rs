//! Whole games, from the challenge to the leaderboard, and the rules as players meet them.

use std::time::Duration;

use inarow::clock::TimeSource;
use inarow::game::{PlayerId, Seat, Terms, TimeControl};
use inarow::room::{ChannelId, GuildId, Location, NewRoom, Origin, Person, RequestedOptions, Settings, Stage};
use inarow::rules::{Board, BySide};
use inarow::text::Language;
use strum::VariantArray;

use crate::fake::{Component, Route};
use crate::harness::{Game, World, grid, move_buttons};

#[test]
fn friends_play_every_size_through_to_its_leaderboard() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let wins = [
        ("7x6", "1122334"),
        ("6x5", "6161616"),
        ("8x7", "5566778"),
        ("9x7", "9191919"),
        ("3x3", "12539"),
        ("4x4", "a1 a2 b2 a3 c3 a4 d4"),
        ("5x5", "b5 a1 c4 a2 d3 a3 e2"),
        ("7x7", "g3 a1 g4 a2 g5 a3 g6 a4 g7"),
        ("9x9", "e9 a1 f9 a2 g9 a3 h9 a4 i9"),
    ];
    assert_eq!(wins.len(), Board::VARIANTS.len());
    for (size, moves) in wins {
        world.pass(Duration::from_mins(1));
        let leaderboard = || ann.command("leaderboard").with("size", size).run().public();
        leaderboard().shows("Nobody is here yet");

        let game = Game::start(&ann, &ben, size).play(moves);
        game.is_won_by(&ann).shows("ann 1500? → **1662?** (+162)").shows("ben 1500? → **1338?** (-162)");
        let line = size.parse::<Board>().unwrap().variant().line();
        assert_eq!(grid(&game.board.now()).matches('*').count(), usize::from(line));
        leaderboard().shows("1. ann 1662?").shows("2. ben 1338?");
    }
}

#[test]
fn the_bot_plays_every_size_to_an_end() {
    let world = World::start();
    let [ann] = world.people(["ann"]);
    for size in Board::VARIANTS.iter().map(|board| board.size()) {
        let board = ann.new_game(size).with("level", "easy").run().public();
        loop {
            let shown = board.until("the bot's reply", |now| (!now.content.contains("thinking")).then(|| now.clone()));
            let Some(face) = move_buttons(&shown).first().copied() else { break };
            ann.click(&board, face).update();
        }
        let result = board.now().content;
        assert!(result.contains(" wins") || result.starts_with("## Draw"), "{result}");
        board.shows("Unrated: a game against the bot");
    }
    assert_eq!(ann.pings(), 0);
}

#[test]
fn a_tap_costs_one_call() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let mut game = Game::start(&ann, &ben, "7x6");
    world.settle();
    let before = world.discord.calls().len();
    for (column, seconds) in ["4", "4", "5", "5", "6", "6", "7"].into_iter().zip([0, 1, 2, 3, 30, 0, 3600]) {
        game = game.play(column);
        world.pass(Duration::from_secs(seconds));
    }
    let routes: Vec<_> = world.discord.calls()[before..].iter().map(|call| call.route).collect();
    assert_eq!(routes, [Route::Callback; 7]);
}

#[test]
fn lines_are_found_at_the_edges_and_never_round_them() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let play = |moves| Game::start(&ann, &ben, "7x6").play(moves);
    play("76655454414").is_won_by(&ann).shows("4 in a row");
    play("7171717").is_won_by(&ann);
    play("32217777711").waits_for(&ben);
    play("777237142574141").waits_for(&ben);
    play("571376236345225146673541242612413735415776").is_won_by(&ben);
    assert_eq!(grid(&play("112244553").is_won_by(&ann).now()).matches('*').count(), 5);
}

#[test]
fn a_board_with_every_line_blocked_is_drawn_at_once() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "3x3").play("1 2 3 5 4 6 8 7");
    game.board.shows("Draw\n-# every line is blocked");
    assert_eq!(grid(&game.board.now()), "xoxxooox.");
}

#[test]
fn a_full_column_is_disabled_and_refused_by_text() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("555555");
    let before = world.database.connect().rooms("1 = 1")[0].stage().clone();
    ann.command("move").with("move", "5").run().refused("That column is full");
    assert_eq!(world.database.connect().rooms("1 = 1")[0].stage(), &before);
    let shown = game.waits_for(&ann).now();
    assert_eq!(shown.buttons().filter(|button| button.disabled).map(Component::face).collect::<Vec<_>>(), ["5"]);
}

#[test]
fn a_typed_move_posts_the_board_anew_and_retires_the_old_one() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "9x9");
    for typed in [" E", "Ｅ"] {
        let suggested: Vec<_> =
            ann.command("move").suggestions("move", typed).into_iter().map(|(_, name)| name).collect();
        assert_eq!(suggested, ["e1", "e2", "e3", "e4", "e5", "e6", "e7", "e8", "e9"]);
    }

    let board = ann.command("move").with("move", " E 5 ").run().public();
    board.shows("ann played e5");
    game.board.shows(&board.id.to_string()).loses_its_buttons();
    for (typed, reason) in [("e5", "That cell is taken"), ("z1", "off the board"), ("middle", "can't read that move")] {
        ben.command("move").with("move", typed).run().refused(reason);
    }
}

#[test]
fn a_chosen_column_can_be_taken_back_and_only_the_mover_chooses() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x7");
    ben.click(&game.board, "3").refused("not your turn");
    assert_eq!(move_buttons(&ann.click(&game.board, "3").update()), ["a3", "b3", "c3", "d3", "e3", "f3", "g3"]);
    ben.click(&game.board, "a3").refused("not your turn");
    assert_eq!(move_buttons(&ann.click(&game.board, "Back").update()), ["1", "2", "3", "4", "5", "6", "7"]);
    assert_eq!(game.pieces(), 0);
}

#[test]
fn the_caller_picks_their_colour_whoever_starts() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let board = ann.challenge(&ben, "7x6").with("first", "them").with("colour", "yellow").run().public();
    ben.click(&board, "Accept").update();
    board.shows(&format!("{} to move 🔴", ben.mention())).shows("🟡 ann");
}

#[test]
fn an_open_challenge_is_for_anyone_and_its_author_may_take_on_the_bot() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let [taken, given_up, cancelled] = [(); 3].map(|()| ann.new_game("7x6").run().public());
    assert_eq!(taken.now().offers(), ["Accept", "Play the bot", "Cancel"]);
    ben.click(&taken, "Accept").update();
    taken.shows("ann vs 🟡 ben").shows("Rated: 1500? vs 1500?");

    ben.click(&given_up, "Play the bot").refused("for someone else");
    ann.click(&given_up, "Play the bot").update();
    given_up.shows("ann vs 🟡 Medium");

    ben.click(&cancelled, "Cancel").refused("for someone else");
    ann.click(&cancelled, "Cancel").update();
    cancelled.shows("was cancelled").loses_its_buttons();
}

#[test]
fn naming_the_bot_starts_a_game_in_which_moves_can_be_undone() {
    let world = World::start();
    let [ann] = world.people(["ann"]);
    let board = ann.challenge(&world.channel.the_bot(), "3x3").run().public();
    ann.click(&board, "5").update();
    assert_eq!(grid(&ann.click(&board, "Undo").update()), ".........");
    board.shows("taken back").shows("not on the bot ladder");
}

#[test]
fn forfeiting_takes_a_confirmation_and_before_two_moves_only_aborts() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    Game::start(&ann, &ben, "7x6").play("4");
    ann.command("forfeit").run().public().shows("Aborted\n-# ann left");
    ann.command("leaderboard").run().public().shows("Nobody is here yet");

    let game = Game::start(&ann, &ben, "7x6").play("44");
    ben.click(&ben.click(&game.board, "Forfeit").private(), "Cancel").update();
    game.waits_for(&ann);
    game.forfeited_by(&ben).is_won_by(&ann).shows("ben 1500? → **1338?** (-162)");
}

#[test]
fn a_draw_offer_is_declined_by_a_move_or_accepted_by_the_opponent() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "7x6").play("44");
    ben.click(&game.board, "Offer draw").update();
    ben.click(&game.board, "Accept draw").refused("already offered");
    let game = game.play("3");
    game.board.shows("The draw offer was declined");

    ben.click(&game.board, "Offer draw").update();
    ann.click(&game.board, "Accept draw").update();
    game.board.shows("Draw\n-# agreed by both players");
}

#[test]
fn a_rematch_needs_both_swaps_sides_and_keeps_the_score() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let game = Game::start(&ann, &ben, "3x3").play("12539");
    ben.click(&game.board, "Rematch").update();
    game.board.shows("ben wants a rematch");
    let next = ann.click(&game.board, "Rematch").public();
    next.shows(&format!("{} to move", ben.mention())).shows("Score: ben 0–1 ann");
    game.is_won_by(&ann).shows("The rematch has started");
}

#[test]
fn several_games_in_one_channel_are_told_apart() {
    let world = World::start();
    let [ann, ben, cat] = world.people(["ann", "ben", "cat"]);
    let (with_ben, with_cat) = (Game::start(&ann, &ben, "7x6").play("4"), Game::start(&ann, &cat, "3x3"));
    let list = ann.command("games").run().private();
    list.shows("ann vs ben · their turn").shows("ann vs cat · **your turn**").shows(&with_ben.board.id.to_string());

    ann.command("move").with("move", "5").run().refused("Which game");
    let [(_, id)] = &ann.command("move").suggestions("game", "cat")[..] else { panic!("not one suggestion") };
    ann.command("move").with("move", "5").with("game", &**id).run().public().shows("Tic-tac-toe").shows("ann played 5");
    with_cat.board.loses_its_buttons();
    assert_eq!(with_ben.play("4").pieces(), 2);
}

#[test]
fn help_names_every_other_command() {
    let world = World::start();
    let help = world.channel.person("ann").command("help").run().private();
    for command in world.discord.commands().iter().filter(|command| command["name"] != "help") {
        let prefix = if command["type"] == 1 { "`/" } else { "" };
        help.shows(&format!("{prefix}{}", command["name"].as_str().unwrap()));
    }
}

#[test]
fn a_game_can_start_without_an_interaction() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let people = [&ann, &ben].map(|person| Person::new(PlayerId(person.id), person.name.clone()));
    let terms = Terms::new(Board::Connect7x6, Some(TimeControl::minutes(2)));
    let game =
        inarow::game::Game::new(terms, BySide(people.each_ref().map(|it| Seat::Person(it.id))), world.clock.now());
    let new = NewRoom {
        origin: Origin::Direct,
        stage: Stage::Game(game),
        people: people.into(),
        requested: RequestedOptions { rated: true, timer: None },
        appearance: Settings::default().appearance(Language::ENGLISH),
        location: Location {
            guild: Some(GuildId(world.server.id)),
            channel: ChannelId(world.channel.id),
            has_bot: true,
        },
        token: None,
    };
    world.call(async |services| services.rooms.create(services.rooms.new_id(), new, None).await).unwrap();
    world.settle();

    let [board] = &world.channel.messages()[..] else { panic!("there is not one board") };
    assert_eq!((world.discord.count(Route::Send), world.discord.count(Route::Edit)), (1, 0));
    ann.click(board, "4").update();
    ben.click(board, "4").update();
    world.pass(Duration::from_mins(3));
    board.shows("ben 1500? → **1662?** (+162)");
}
