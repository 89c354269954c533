//! Creating, finding, ending and repeating tournaments.

use std::time::Duration;

use super::MINUTE;
use crate::fake::Condition;
use crate::harness::{Event, PAUSE, World};

const DAY: Duration = Duration::from_hours(24);

#[test]
fn a_tournament_that_could_not_work_is_refused() {
    let world = World::start();
    let ann = world.channel.person("ann");
    for start in ["soon", "0s", "61d", "<t:5>"] {
        ann.create("arena").with("starts", start).run().refused("can't use that start");
    }
    ann.create("knockout").with("game", "tictactoe").run().refused("nearly always drawn");
    for (format, length) in [("swiss", 26), ("knockout", 3), ("arena", -1)] {
        ann.create(format).with("length", length).run().refused("`length`");
    }
    ann.create("arena").with("repeat", "daily").run().refused("Manage Events");
    ann.unable_to_post().create("arena").run().refused("both send messages");
    world.channel.set(Condition::Hidden);
    ann.create("arena").run().refused("both send messages");
    assert_eq!(world.database.connect().count("tournaments"), 0);
}

#[test]
fn a_channel_and_a_person_have_a_limit() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    let elsewhere = ann.at(&world.server.channel());
    for organiser in [&ann, &ann, &ann, &elsewhere, &elsewhere] {
        organiser.create("arena").run().public();
    }
    ben.create("arena").run().refused("too many");
    elsewhere.create("arena").run().refused("too many");
    ann.command("tournament cancel").run().refused("Which tournament");
    let (label, _) = ann.command("tournament cancel").suggestions("tournament", "arena").remove(0);
    ben.command("tournament cancel").with("tournament", &*label).run().refused("can't find");
    assert_eq!(ben.command("tournament cancel").suggestions("tournament", ""), []);
    let (_, id) = ann.command("tournament cancel").suggestions("tournament", "").remove(0);
    elsewhere.command("tournament cancel").with("tournament", &*id).run().refused("is cancelled");
    ben.create("arena").run().public();
}

#[test]
fn only_the_organiser_and_managers_decide_and_starting_twice_pairs_once() {
    let world = World::start();
    let players = world.people(["ann", "ben"]);
    let [ann, ben] = &players;
    let event = Event::open(&world, ann.create("swiss"), &players[..1]);
    ann.click(&event.card, "Start now").refused("at least two");
    ben.click(&event.card, "Join").update();
    ben.click(&event.card, "Start now").refused("Only the organiser");
    ben.command("tournament cancel").run().refused("Only the organiser");
    ben.command("tournament remove").with("player", ann).run().refused("Only the organiser");
    ann.command("tournament end").run().refused("hasn't started");
    let start = event.card.button("Start now");
    for tap in [ann.press(&start), ben.as_admin().press(&start)] {
        tap.answer();
    }
    world.wait(PAUSE);
    assert_eq!(world.database.connect().count("rooms"), 1);
}

#[test]
fn end_keeps_the_standings_and_cancel_leaves_no_winner() {
    for command in ["tournament end", "tournament cancel"] {
        let world = World::start();
        let players = world.people(["ann", "ben", "cat", "dan", "eve", "fay"]);
        let event = Event::start(&world, players[0].create("swiss").with("series", "1"), &players);
        let [done, begun, untouched] = &[0, 1, 2].map(|index| event.board_of(&players[index]));
        event.lose(done, &players[0]);
        players[1].click(begun, "4").update();
        players[4].click(begun, "4").update();
        // The result may not have been taken yet.
        world.channel.person("mod").as_admin().command(command).run().private();
        world.wait(PAUSE);
        untouched.shows("Aborted");
        begun.shows("to move");
        let has_winner = command.ends_with("end");
        assert_eq!(
            event.announcement().map(|it| it.text().contains(&players[3].mention())),
            has_winner.then_some(true)
        );
        event.card.shows(if has_winner { "Won by dan" } else { "Cancelled" });
        assert_eq!(world.database.connect().count("trophies"), usize::from(has_winner));
        event.lose(begun, &players[1]);
        assert_eq!(begun.lacks("match.").now().offers(), ["Rematch", "Review"]);
    }
}

#[test]
fn a_removed_player_loses_their_match_and_cannot_come_back() {
    let world = World::start();
    let players = world.people(["ann", "ben", "cat", "dan"]);
    let [ann, ben, ..] = &players;
    let event = Event::start(&world, ann.create("swiss"), &players);
    ann.command("tournament remove").with("player", &world.channel.person("sam")).run().refused("not in the");
    ann.command("tournament remove").with("player", ben).run().refused("is out of");
    world.catch_up();
    assert_eq!(event.boards().len(), 1);
    ben.click(&event.card, "Join").refused("You were removed");
    ann.click(&event.play_out(&world), "Standings").private().shows("4. ben 0 🚫");
}

#[test]
fn the_list_shows_only_what_the_caller_may_know_of() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    ben.command("tournament list").run().private().shows("None is coming up");
    let staff = world.server.role(1, 0);
    ann.at(&world.server.channel()).create("arena").with("name", "Open").run().public();
    ann.at(&world.server.channel_only_for(staff)).create("arena").with("name", "Secret").run().public();
    world.rest();
    ben.command("tournament list").run().private().shows("Open").lacks("Secret");
    world.rest();
    ben.with_role(staff).command("tournament list").run().private().shows("Secret");
    world.rest();
    ann.command("tournament list").run().private().shows("Secret");
}

#[test]
fn nothing_of_a_tournament_shows_in_another_server() {
    let world = World::start();
    let players = world.people(["ann", "ben"]);
    Event::start(&world, players[0].create("knockout"), &players).play_out(&world);
    players[0].create("arena").with("name", "Ours").run().public();
    let id = world.database.connect().tournaments()[1].id().0.to_string();
    let abroad = players[0].at(&world.discord.server().channel()).as_admin();
    abroad.command("tournament list").run().private().lacks("Ours").lacks("ann");
    abroad.command("leaderboard").with("by", "trophies").run().public().lacks("ann");
    abroad.command("profile").run().public().lacks("Tournaments won");
    assert_eq!(abroad.command("tournament end").suggestions("tournament", ""), []);
    abroad.command("tournament cancel").with("tournament", &*id).run().refused("can't find");
}

#[test]
fn a_weekly_tournament_says_which_hour_it_keeps_and_reminds_once_across_a_restart() {
    let mut world = World::start();
    let players = world.people(["ann", "ben"]);
    // Europe changes its clocks on 28 March 2027, but that is too far ahead for a first start.
    world.wait(78 * DAY);
    let command = players[0].as_admin().create("knockout").with("repeat", "weekly").with("starts", "1h");
    let event = Event::open(&world, command, &players);
    event.card.shows("Every week at 13:00 UTC");
    for minutes in [54, 2, 2] {
        world.wait(minutes * MINUTE);
        world.restart();
    }
    world.catch_up();
    assert!(players.iter().all(|player| player.pings() == 1 && player.ping(1).text().contains("starts")));
    world.wait(2 * MINUTE);
    event.play_out(&world);
    world.catch_up();
    let starts: Vec<_> = world.database.connect().tournaments().iter().map(|it| it.plan().starts_at).collect();
    assert_eq!(starts[1], starts[0] + 7 * DAY);
    let next = world.channel.messages().into_iter().rfind(|message| message.now().offers().contains(&"Start now"));
    next.unwrap().shows("Every week at 13:00 UTC").shows("Players: 0");
}

#[test]
fn repeats_stop_after_three_empty_editions_or_a_cancellation() {
    let world = World::start();
    let ann = world.channel.person("ann").as_admin();
    ann.create("arena").with("repeat", "daily").run().public();
    for _ in 0..5 {
        world.wait(DAY);
    }
    assert_eq!(world.database.connect().count("tournaments"), 3);
    world.channel.messages().pop().unwrap().shows("fewer than two").shows("will not be repeated");

    ann.create("arena").with("repeat", "daily").run().public();
    ann.command("tournament cancel").run().private();
    world.wait(2 * DAY);
    world.wait(PAUSE);
    assert_eq!(world.database.connect().count("tournaments WHERE due_at IS NULL"), 4);
    assert_eq!(world.database.connect().count("tournaments"), 4);
}
