//! A row that cannot be read never stops the bot or the other games.

use std::time::Duration;

use crate::harness::{Database, Game, ProcessWorld, World, eventually};

#[test]
fn a_damaged_game_is_set_aside_and_the_others_go_on() {
    let wrong_version = r#"replace(document, '"version":', '"version":9')"#.to_owned();
    for damage in Database::fresh().ways_to_damage("document").into_iter().chain([wrong_version]) {
        let mut world = World::start();
        let [ann, ben] = world.people(["ann", "ben"]);
        let [tapped, _untouched, sound] = [(); 3].map(|()| Game::timed(&ann, &ben, "2m").play("44"));
        world.stop_bot();
        world
            .database
            .connect()
            .execute(&format!("UPDATE rooms SET document = {damage} WHERE id < (SELECT MAX(id) FROM rooms)"));
        world.start_bot(&[]);

        ann.click(&tapped.board, "1").refused("can't find that game");
        world.pass(Duration::from_mins(3));
        sound.is_won_by(&ben);
        assert_eq!(world.database.connect().count("rooms WHERE status = 'unreadable'"), 2, "{damage}");

        ann.confirm(&ann.command("privacy delete").run().private());
        assert_eq!(world.database.connect().count("rooms"), 1);
    }
}

#[test]
fn the_log_names_a_damaged_game_but_does_not_quote_it() {
    let mut world = ProcessWorld::start();
    let [ann, ben] = world.people(["Zebedee", "ben"]);
    Game::start(&ann, &ben, "7x6");
    world.stop_bot();
    let id = world.database.connect().rooms("1 = 1")[0].id().0;
    world.database.connect().execute("UPDATE rooms SET document = replace(document, 'tiles', 'Zebedee')");
    world.start_bot();
    ann.command("games").run().refused("no games going");
    let log = eventually("the log", || Some(world.bot().output()).filter(|log| log.contains("set aside")));
    assert!(log.contains(&id.to_string()) && !log.contains("Zebedee"), "{log}");
}

#[test]
fn any_other_damaged_document_is_replaced_by_its_defaults() {
    let mut world = World::start();
    let [ann, ben] = world.people(["ann", "ben"]);
    ann.as_admin().command("settings").with("timer", "1h").run().private();
    ann.command("preferences").with("pings", false).run().private();
    Game::start(&ann, &ben, "7x6").play("1122334");
    world.stop_bot();
    world.database.connect().execute(
        "UPDATE guilds SET document = '{'; UPDATE players SET document = '{'; UPDATE shards SET outages = '{';
        UPDATE standings SET standing = '{'",
    );
    world.start_bot(&[]);
    Game::start(&ann, &ben, "7x6").play("7766554").is_won_by(&ann).shows("ann 1500? → **1662?** (+162)");
    ann.as_admin().command("settings").with("timer", "10m").run().private().shows("10 minutes");
}

#[test]
fn a_standing_with_a_damaged_name_does_not_keep_a_game_from_ending() {
    for damage in Database::fresh().ways_to_damage("name") {
        let world = World::start();
        let [ann, ben] = world.people(["ann", "ben"]);
        Game::start(&ann, &ben, "7x6").play("1122334");
        world.database.connect().execute(&format!("UPDATE standings SET name = {damage}"));
        Game::start(&ann, &ben, "7x6").play("7766554").is_won_by(&ann);
    }
}
