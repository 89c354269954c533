//! A tournament goes on, whatever happens to its games, its messages or the bot.

use super::MINUTE;
use crate::fake::{CREATE_PUBLIC_THREADS, Condition, Fault, Route};
use crate::harness::{Database, Event, PAUSE, World, room_id};
use crate::privacy::{NAME, traces};

#[test]
fn the_next_round_comes_after_a_timeout_an_abort_or_a_deletion() {
    let world = World::start();
    let players = world.people(["ann", "ben", "cat", "dan", "eve", "fay"]);
    let [ann, ben, _, dan, _, fay] = &players;
    let event = Event::start(&world, ann.create("swiss").with("series", "1").with("timer", "30s"), &players);
    let slow = event.board_of(ann);
    ann.click(&slow, "4").update();
    dan.click(&slow, "4").update();
    ann.as_admin().command("moderate abort").with("player", ben).run().private();
    fay.confirm(&fay.command("privacy delete").run().private());
    world.wait(2 * PAUSE);
    slow.shows("ann ran out of time").lacks("paused");
    let [again] = &event.boards()[..] else { panic!("only the aborted game is played again") };
    again.shows(&format!("{} to move", ben.mention()));
    event.play_boards(&world);
    world.wait(PAUSE);
    assert_eq!(event.boards().iter().filter(|board| board.text().contains("Round 2 of 3")).count(), 2);
    ann.click(&event.card, "Standings").private().shows("A former player");
}

#[test]
fn deleting_ones_data_leaves_no_trace_in_any_tournament() {
    let world = World::start();
    let players = world.people([NAME, "ben"]);
    let leaver = &players[0];
    let won = Event::start(&world, leaver.create("knockout"), &players);
    leaver.command("tournament remove").with("player", &players[1]).run().private();
    world.catch_up();
    let waiting = Event::open(&world, leaver.create("swiss"), &players);
    let running = Event::start(&world, leaver.create("arena"), &players);
    assert!(won.announcement().is_some() && !traces(&world.database, leaver).is_empty());

    leaver.confirm(&leaver.command("privacy delete").run().private());
    world.wait(PAUSE);
    won.card.shows("Won by A former player");
    waiting.card.shows("Players: 1").lacks(&leaver.mention());
    running.card.shows("1. ben 2").lacks(NAME);
    world.pass_until("the last traces to go", || traces(&world.database, leaver).is_empty());
}

#[test]
fn a_kill_while_a_round_starts_leaves_each_pairing_one_game() {
    for (route, fault) in
        [Route::OpenThread, Route::Send].into_iter().flat_map(|it| [(it, Fault::HangBefore), (it, Fault::HangAfter)])
    {
        let mut world = World::start();
        world.server.allow_bot(CREATE_PUBLIC_THREADS);
        let players = world.people(["ann", "ben", "cat", "dan"]);
        let event = Event::open(&world, players[0].create("swiss"), &players);
        world.discord.inject(route, fault);
        players[0].click(&event.card, "Start now").update();
        world.discord.await_call(|call| call.fault.is_some());
        world.kill_bot();
        world.start_bot(&[]);
        world.wait(PAUSE);
        let boards = event.card.thread().unwrap().messages().len();
        assert_eq!((boards, event.boards().len(), world.database.connect().count("rooms")), (2, 2, 2));
    }
}

#[test]
fn downtime_extends_an_arena() {
    let mut world = World::start();
    let players = world.people(["ann", "ben"]);
    let event = Event::start(&world, players[0].create("arena").with("length", 10), &players);
    event.play_boards(&world);
    world.stop_bot();
    world.skip(60 * MINUTE);
    world.start_bot(&[]);
    world.wait(9 * MINUTE);
    assert!(event.announcement().is_none());
    world.wait(2 * MINUTE);
    assert!(event.announcement().is_some());
}

#[test]
fn a_deleted_card_is_posted_again_and_the_organiser_is_told() {
    let world = World::start();
    let players = world.people(["ann", "ben"]);
    let event = Event::open(&world, players[0].create("knockout").with("starts", "1m"), &players);
    event.card.delete();
    world.wait(PAUSE);
    players[0].ping(1).shows("The card was deleted");
    world.wait(MINUTE);
    let card = world.channel.messages().remove(0);
    event.play_out(&world);
    world.wait(PAUSE);
    card.shows("Won by ann");
}

#[test]
fn a_card_whose_answer_failed_is_posted_by_the_bot() {
    let world = World::start();
    let ann = world.channel.person("ann");
    world.discord.commands();
    world.discord.inject(Route::Callback, Fault::Refuse(404, 10_062));
    ann.create("arena").send().abandon();
    world.discord.await_call(|call| call.fault.is_some() && call.status.is_some());
    world.wait(2 * PAUSE);
    ann.click(&world.channel.messages()[0], "Join").update();
}

#[test]
fn the_games_of_a_deleted_thread_move_to_the_channel_and_the_organiser_is_told() {
    let world = World::start();
    world.server.allow_bot(CREATE_PUBLIC_THREADS);
    let players = world.people(["ann", "ben", "cat", "dan"]);
    let event = Event::start(&world, players[0].create("swiss"), &players);
    world.wait(PAUSE);
    event.card.thread().unwrap().set(Condition::Deleted);
    world.wait(PAUSE);
    assert_eq!((event.boards().len(), players[3].pings()), (2, 2));
    assert!(world.channel.messages().iter().any(|message| message.text().contains("can't use the thread")));
    event.play_out(&world);
}

#[test]
fn a_thread_that_is_refused_or_delayed_is_done_without() {
    let wait = std::time::Duration::from_secs(280);
    for fault in [Fault::Refuse(403, 50_013), Fault::RateLimit { wait, global: false }] {
        let world = World::start();
        world.server.allow_bot(CREATE_PUBLIC_THREADS);
        world.discord.inject(Route::OpenThread, fault);
        let players = world.people(["ann", "ben"]);
        let event = Event::start(&world, players[0].create("arena"), &players);
        assert!(event.card.thread().is_none() && event.boards().len() == 1);
    }
}

#[test]
fn a_tournament_ends_without_repeating_a_call_when_its_channel_is_lost() {
    for condition in [Condition::Deleted, Condition::Hidden] {
        let world = World::start();
        let players = world.people(["ann", "ben"]);
        let event = Event::start(&world, players[0].as_admin().create("arena").with("repeat", "daily"), &players);
        event.play_boards(&world);
        world.channel.set(condition);
        world.wait(MINUTE);
        world.wait(60 * MINUTE);
        let mut database = world.database.connect();
        assert_eq!(["tournaments WHERE due_at IS NOT NULL", "trophies"].map(|rows| database.count(rows)), [0, 1]);
    }
}

#[test]
fn a_damaged_game_is_played_again_and_a_damaged_tournament_is_set_aside() {
    let mut world = World::start();
    let players = world.people(["ann", "ben"]);
    let event = Event::start(&world, players[0].create("knockout"), &players);
    world.stop_bot();
    world.database.connect().execute("UPDATE rooms SET document = 'x'");
    world.start_bot(&[]);
    event.boards()[0].delete();
    for pause in [4 * MINUTE, MINUTE, PAUSE] {
        world.wait(pause);
    }
    assert_eq!(event.boards().len(), 1);

    world.database.connect().execute("UPDATE tournaments SET document = replace(document, '[0,1]', '[0,9]')");
    players[0].click(&event.card, "Standings").refused("can't find");
    event.play_boards(&world);
    assert_eq!(world.database.connect().count("tournaments WHERE status = 'unreadable'"), 1);
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn a_game_that_another_process_ends_counts_in_its_tournament() {
    let mut world = World::without_bot(Database::postgres());
    world.start_bot(&[("SHARD_COUNT", "2"), ("SHARDS", "0")]);
    world.start_bot(&[("SHARD_COUNT", "2"), ("SHARDS", "1")]);
    let on_second_shard = world.discord.server().channel();
    let players = ["ann", "ben"].map(|name| on_second_shard.person(name));
    let event = Event::start(&world, players[0].create("knockout").with("series", "1"), &players);
    // Interactions from a DM go to the first shard.
    let in_dm = players[0].at(&world.discord.dm_with_bot());
    let id = room_id(&event.boards()[0].now()).unwrap().to_string();
    let copy = in_dm.command("board").with("game", &*id).run().private();
    in_dm.confirm(&in_dm.click(&copy, "Forfeit").private());
    world.catch_up();
    event.announcement().unwrap().shows(&players[1].mention());
    assert_eq!(on_second_shard.messages().len(), 3);
}
