//! What players and spectators see.

use super::MINUTE;
use crate::fake::{CREATE_PUBLIC_THREADS, Route};
use crate::harness::{Event, PAUSE, World, grid, to_move};

#[test]
fn a_knockout_runs_from_join_to_the_podium_with_only_the_basic_permissions() {
    let world = World::start();
    let players = world.people(["ann", "ben", "cat"]);
    let [ann, ben, cat] = &players;
    let event = Event::open(&world, ann.create("knockout").with("name", "Friday *Cup*"), &players);
    event.card.shows("Friday \\*Cup\\*").shows("Players: 3").shows("ann, ben, cat").shows("3+2");
    assert_eq!(event.card.now().offers(), ["Join", "Leave", "Start now"]);
    world.wait(10 * MINUTE);

    let board = &event.boards()[0];
    board.shows("Semifinal").shows("Best of 2");
    assert_eq!((ben.ping(1).id, cat.ping(1).id, ann.pings()), (board.id, board.id, 0));
    ann.click(&event.card, "My game").private().shows("no opponent in this round");
    cat.click(&event.card, "My game").private().shows(&format!("/{}", board.id)).shows("to move");
    let spectator = world.channel.person("sam");
    spectator.click(&event.card, "Standings").private().shows("ann · bye").shows(&format!("/{})", board.id));

    event.play_out(&world).shows(&ann.mention()).shows("1. ann 🥇\n2. ben 🥈\n3. cat 🥉");
    world.wait(PAUSE);
    assert_eq!(event.card.shows("Won by ann").now().offers(), ["Standings"]);
    assert_eq!(world.discord.count(Route::OpenThread), 0);
}

#[test]
fn the_boards_go_into_one_thread_and_the_result_into_the_channel() {
    let world = World::start();
    world.server.allow_bot(CREATE_PUBLIC_THREADS);
    let players = world.people(["ann", "ben", "cat", "dan"]);
    let event = Event::start(&world, players[0].create("swiss"), &players);
    event.play_out(&world);
    assert_eq!((event.card.thread().unwrap().messages().len(), world.channel.messages().len()), (8, 2));
}

#[test]
fn the_next_game_of_a_match_starts_when_both_ask_for_it_or_after_a_pause() {
    let world = World::start();
    let players = world.people(["ann", "ben"]);
    let [ann, ben] = &players;
    let event = Event::start(&world, ann.create("swiss").with("series", "5"), &players);
    let first = event.boards().remove(0);
    event.play_boards(&world);
    assert_eq!(first.now().offers(), ["Next game", "Review", "Standings"]);
    ann.click(&first, "Next game").private().shows("against ben");
    world.catch_up();
    assert_eq!(event.boards().len(), 0);
    ben.click(&first, "Next game").private();
    world.catch_up();
    event.boards()[0].shows(&format!("{} to move", ben.mention())).shows("ben 0–1 ann");

    event.play_boards(&world);
    world.wait(2 * PAUSE);
    let [last] = &event.boards()[..] else { panic!("one game follows") };
    event.play_boards(&world);
    assert_eq!(last.shows("ann takes the match").now().offers(), ["Rematch", "Review", "Standings"]);
    assert!(event.announcement().is_some());
}

#[test]
fn an_arena_pairs_those_who_ask_takes_late_players_and_ends_on_time() {
    let world = World::start();
    let players = world.people(["ann", "ben", "cat"]);
    let [ann, ben, cat] = &players;
    let mut event = Event::start(&world, ann.create("arena").with("length", 5).with("timer", "10m"), &players[..2]);
    event.players.push(cat.clone());
    let first = event.boards().remove(0);
    event.play_boards(&world);
    cat.click(&event.card, "Join").update();
    cat.is_told("as soon as an opponent is free");
    world.wait(PAUSE);
    assert_eq!(event.boards().len(), 0);
    ben.click(&event.card, "My game").private().button("Next game");
    ben.click(&first, "Next game").private();
    world.catch_up();
    let unfinished = event.boards().remove(0);
    for _ in 0..2 {
        to_move(&unfinished.now(), &players).unwrap().click(&unfinished, "1").update();
    }

    world.wait(5 * MINUTE);
    event.announcement().unwrap().shows(&ann.mention()).shows("1. ann 2");
    event.lose(&unfinished, cat);
    cat.click(&event.card, "Standings").private().shows("ben 0");
    unfinished.button("Rematch");
    ann.click(&first, "Next game").refused("is over");
}

#[test]
fn a_no_show_loses_and_is_paused_until_they_join_again() {
    let world = World::start();
    let players = world.people(["ann", "ben"]);
    let [ann, ben] = &players;
    let event = Event::start(&world, ann.create("arena").with("timer", "30s"), &players);
    let board = event.boards().remove(0);
    world.wait(2 * MINUTE);
    board.shows(&format!("{} wins", ben.mention())).shows("ann is paused").shows("Unrated: a player did not come");
    ben.click(&board, "Next game").private();
    ann.click(&board, "Next game").private().shows("You are paused");
    world.wait(MINUTE);
    assert_eq!(event.boards().len(), 0);
    ann.click(&board, "Join").private();
    world.catch_up();

    // Ben gives up before ann has had to move, so nobody is a no-show.
    let board = event.boards().remove(0);
    ben.confirm(&ben.click(&board, "Forfeit").private().shows("counts as a loss").clone());
    world.catch_up();
    board.shows(&format!("{} wins", ann.mention())).lacks("paused");
    ann.click(&event.card, "Standings").private().shows("ann 2").shows("ben 2").lacks("⏸️");
}

#[test]
fn ten_taps_on_join_at_once_make_one_entry() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let event = Event::open(&world, ann.create("swiss"), &[]);
    let taps: Vec<_> = (0..10).map(|_| ben.press(&event.card.button("Join"))).collect();
    for tap in taps {
        tap.answer();
    }
    world.wait(PAUSE);
    event.card.shows("Players: 1");
    ben.click(&event.card, "Leave").update();
    event.card.shows("Players: 0");
    ben.click(&event.card, "Leave").refused("not in this tournament");
}

#[test]
fn the_card_is_edited_at_most_every_ten_seconds() {
    let world = World::start();
    let event = Event::open(&world, world.channel.person("ann").create("swiss"), &[]);
    for number in 0..30 {
        world.channel.person(&format!("p{number}")).click(&event.card, "Join").update();
        world.wait(std::time::Duration::from_secs(1));
    }
    assert!((2..=3).contains(&world.discord.count(Route::Edit)));
}

#[test]
fn the_boards_of_a_large_round_meet_no_rate_limit_and_no_clock_runs_before_its_board() {
    let world = World::start();
    world.discord.enforce_rate_limits();
    let players: Vec<_> = (0..32).map(|number| world.channel.person(&format!("p{number}"))).collect();
    let event = Event::start(&world, players[0].create("swiss").with("timer", "15s"), &players);
    for _ in 0..3 {
        world.wait(PAUSE / 4);
    }
    assert!(event.boards().len() == 16 && players.iter().all(|player| player.pings() == 1));
    assert!(world.discord.calls().iter().all(|call| call.status != Some(429)));
    // A first move has a minute, and by now that has passed only for the first four boards.
    world.wait(std::time::Duration::from_secs(47));
    assert_eq!(event.boards().len(), 12);
}

#[test]
fn the_last_game_of_the_last_round_counts_however_slow_it_is() {
    let world = World::start();
    let players = world.people(["ann", "ben", "cat", "dan"]);
    let command = players[0].create("swiss").with("length", 1).with("series", "1").with("timer", "3d");
    let event = Event::start(&world, command, &players);
    let [quick, slow] = &[0, 1].map(|index| event.board_of(&players[index]));
    event.lose(quick, &players[2]);
    world.wait(2 * 24 * 60 * MINUTE);
    assert!(event.announcement().is_none() && players[1].ping(2).text().contains("your move"));
    event.lose(slow, &players[1]);
    world.catch_up();
    event.announcement().unwrap().shows("2. dan 1");
}

#[test]
fn a_player_can_recompute_the_tie_breaks_from_the_standings() {
    let world = World::start();
    let players = world.people(["ann", "ben", "cat", "dan", "eve"]);
    let event = Event::start(&world, players[0].create("swiss").with("series", "1"), &players);
    let announcement = event.play_out(&world);
    let text = players[4].click(&announcement, "Standings").private().text();
    let number = |text: &str| text.parse::<f64>().unwrap();
    let points: Vec<f64> = text.lines().filter_map(|line| line.split("**").nth(1)).map(number).collect();
    let details: Vec<&str> = text.lines().filter_map(|line| line.strip_prefix("-# BH ")).collect();
    assert_eq!((points.len(), details.len(), text.matches("bye").count()), (5, 5, 3));
    for line in details {
        let [buchholz, sonneborn_berger, results] = line.split(" · ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let opponent =
            |result: &str| result.trim_start_matches(['+', '−']).parse().map_or(0.0, |rank: usize| points[rank - 1]);
        let all = || results.split(' ').map(opponent);
        let beaten: f64 =
            results.split(' ').filter(|result| result.starts_with('+')).map(opponent).fold(0.0, |a, b| a + b);
        assert_eq!(buchholz, (all().sum::<f64>() - all().fold(f64::MAX, f64::min)).to_string());
        assert_eq!(sonneborn_berger, format!("SB {beaten}"));
    }
}

#[test]
fn the_standings_are_paged_and_say_how_many_rounds_fit() {
    let world = World::start();
    let players: Vec<_> = (1..=12).map(|number| world.channel.person(&format!("p{number}"))).collect();
    let event = Event::start(&world, players[0].create("swiss").with("length", 20), &players);
    event.card.shows("Rounds: 11").shows("No more rounds fit");
    let page = players[11].click(&event.card, "Standings").private();
    page.shows("10. p10").lacks("p11");
    players[11].click(&page, "Next").update();
    page.shows("12. p12").shows("⬅️");
}

#[test]
fn a_review_does_not_give_away_an_opening_that_is_still_to_be_played() {
    let world = World::start();
    let players = world.people(["ann", "ben"]);
    let command = players[0].create("swiss").with("opening", "balanced").with("size", "3x3");
    let event = Event::start(&world, command, &players);
    let first = event.boards().remove(0);
    let opening = grid(&first.now());
    event.play_boards(&world);
    players[1].click(&first, "Review").refused("still to be played");
    world.wait(PAUSE);
    assert_eq!(grid(&event.boards()[0].now()).replace('o', "x"), opening.replace('o', "x"));
    players[1].click(&first, "Review").refused("still to be played");
    event.play_out(&world);
    players[1].click(&first, "Review").private().lacks("still to be played");
}

#[test]
fn unrated_games_still_score_and_a_player_without_pings_gets_none() {
    let world = World::start();
    let players = world.people(["ann", "ben"]);
    players[1].command("preferences").with("pings", false).run().private();
    players[0].as_admin().command("settings").with("rated", false).run().private();
    let event = Event::start(&world, players[0].create("swiss"), &players);
    players[1].is_told("Your pings are off");
    event.boards()[0].shows("Unrated");
    event.play_out(&world).shows("1. ann 1");
    assert_eq!((players[0].pings(), players[1].pings()), (3, 0));
}
