//! `inarow block`, `purge` and `busiest` while the bot runs, and the data of servers that the bot has left.

use std::time::Duration;

use inarow::game::PlayerId;

use super::game;
use crate::fake::{Fault, Route};
use crate::harness::{Event, Game, Process, World, eventually};
use crate::privacy::{NAME, traces};

const DAY: Duration = Duration::from_hours(24);

impl World {
    /// Lets time pass until the bot has done something in the background.
    #[track_caller]
    pub fn pass_until(&self, what: &str, mut is_done: impl FnMut() -> bool) {
        eventually(what, || {
            self.skip(Duration::from_mins(1));
            is_done().then_some(())
        });
    }

    /// Skips that time, and waits until the bot has asked Discord about every server that is due.
    #[track_caller]
    fn check_servers_after(&self, time: Duration) {
        self.skip(time);
        let due = format!("servers WHERE check_at <= {}", self.clock.handle().now().0);
        let mut database = self.database.connect();
        self.pass_until("the check of the servers", || database.count(&due) == 0);
    }

    /// In any table.
    fn rows_of_server(&self, id: u64) -> usize {
        let by_guild = ["rooms", "standings", "rankings", "rated_games", "tournaments", "trophies", "role_holders"];
        let tables = by_guild.map(|table| (table, "guild")).into_iter().chain([("guilds", "id"), ("servers", "id")]);
        let mut database = self.database.connect();
        tables.map(|(table, column)| database.count(&format!("{table} WHERE {column} = {id}"))).sum()
    }
}

#[test]
fn a_block_refuses_everything_except_privacy_until_it_is_undone() {
    let world = World::start();
    let other = world.channel.person("cat");
    world.run(&["block", "--user", &other.id.to_string()]);
    world.pass_until("the block", || other.command("games").run().private().text().contains("has blocked you"));

    let (board, [ann, ben]) = game(&world);
    let reload = || world.call(async |services| services.blocks.reload().await.unwrap());
    world.run(&["block", "--user", &ann.id.to_string()]);
    reload();
    ann.click(&board, "4").refused("has blocked you");
    assert_eq!(ann.command("privacy export").run().private().now().files.len(), 1);
    assert!(world.run(&["busiest"]).contains(&format!("Blocked: user {}", ann.id)));
    world.run(&["unblock", "--user", &ann.id.to_string()]);
    reload();
    ann.click(&board, "4").update();

    world.run(&["block", "--server", &world.server.id.to_string()]);
    reload();
    ben.click(&board, "4").refused("has blocked this server");
    assert_eq!(world.database.connect().count("rooms WHERE result = 'aborted'"), 1);
    ben.at(&world.discord.dm_with_bot()).new_game("3x3").run().public();
    assert!(ben.confirm(&ben.command("privacy delete").run().private()).content.contains("has been deleted"));
}

#[test]
fn a_purge_asks_first_and_deletes_a_user_without_making_anyone_lose() {
    let world = World::start();
    let [leaver, ben] = world.people([NAME, "ben"]);
    Game::start(&leaver, &ben, "7x6").play("1212121");
    let live = Game::start(&leaver, &ben, "7x6").play("4444");
    let id = leaver.id.to_string();
    Process::spawn(world.program("purge").args(["--user", &id])).fails_with("nothing was deleted");
    assert!(world.run(&["purge", "--user", "12345", "--yes"]).contains("Nothing is stored"));
    live.board.shows(NAME);

    world.run(&["purge", "--user", &id, "--yes"]);
    ben.click(&live.board, "1");
    live.board.shows("Aborted").lacks(NAME);
    world.pass_until("the last traces to go", || traces(&world.database, &leaver).is_empty());
}

#[test]
fn a_purge_deletes_one_server_and_no_game_of_it_comes_back() {
    let world = World::start();
    let (players, other) = (world.people(["ann", "ben"]), world.discord.server());
    let [ann, ben] = &players;
    Game::start(&ann.at(&other.channel()), ben, "7x6").play("1212121");
    Game::start(ann, ben, "7x6").play("1212121");
    ann.as_admin().command("settings").with("theme", "classic").run().private();
    Event::open(&world, ann.create("arena"), &players);
    let live = Game::start(ann, ben, "7x6").play("232323");
    let kept = world.rows_of_server(other.id);

    world.run(&["purge", "--server", &world.server.id.to_string(), "--yes"]);
    ann.click(&live.board, "2").refused("find that game");
    assert_eq!([world.rows_of_server(world.server.id), world.rows_of_server(other.id)], [0, kept]);
    assert_eq!(world.database.connect().count("tournament_people"), 0);
}

#[test]
fn busiest_names_only_heavy_users_and_only_for_an_hour() {
    let world = World::start();
    let [hog, ben, leaver] = world.people(["hog", "ben", "leaver"]);
    leaver.new_game("3x3").run().public();
    for person in [&hog, &leaver].repeat(70).into_iter().chain([&ben]) {
        person.command("games").run().private();
    }
    world.call(async |services| {
        services.deletions.erase(PlayerId(leaver.id), world.clock.handle().now()).await.unwrap();
    });
    world.call(async |services| services.activity.save(world.clock.handle().now()).await.unwrap());
    let list = world.run(&["busiest"]).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(list.ends_with(&format!("seconds user {} 70 0.0 server {} 142 0.0", hog.id, world.server.id)), "{list}");
    world.skip(Duration::from_hours(1));
    world.pass_until("the counts to go", || world.database.connect().count("heavy_use") == 0);
}

#[test]
fn a_server_is_deleted_thirty_days_after_discord_says_that_the_bot_has_left_and_on_no_other_answer() {
    let world = World::start();
    let servers = [(); 3].map(|()| world.discord.server());
    let [left, returned, stayed] = &servers;
    for channel in servers.each_ref().map(crate::fake::Server::channel) {
        Game::start(&channel.person("ann"), &channel.person("ben"), "7x6").play("1212121");
    }
    world.pass_until("the list of servers", || world.database.connect().count("servers") == 3);
    let rows = || servers.each_ref().map(|server| world.rows_of_server(server.id));
    let before = rows();
    left.kick_bot();
    returned.kick_bot();
    world.check_servers_after(DAY);
    returned.add_bot();
    world.check_servers_after(28 * DAY);
    assert_eq!(rows(), before);

    for fault in [Fault::FailBefore, Fault::Refuse(403, 40_333), Fault::Refuse(404, 0)] {
        world.discord.set_faults(move |route| (route == Route::GetGuild).then_some(fault));
        world.check_servers_after(40 * DAY);
        assert_eq!(rows(), before);
    }
    world.discord.set_faults(|_| None);
    stayed.kick_bot();
    world.check_servers_after(DAY);
    eventually("the deletion", || (rows() == [0, before[1], before[2]]).then_some(()));
}
