//! `/privacy`: a player's data is handed over, and erased without a trace.

use serde_json::Value;

use crate::fake::{Condition, Person};
use crate::harness::{Database, Game, ProcessWorld, World, eventually};

pub const NAME: &str = "Zebedee Quux";

/// Which forms of the person's id and name are in the database: on SQLite, in any byte of any of its files.
pub fn traces(database: &Database, person: &Person) -> Vec<&'static str> {
    let stored: Vec<u8> = if database.file().is_some() {
        let files = std::fs::read_dir(database.folder()).unwrap();
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect()
    } else {
        let mut connection = database.connect();
        let tables: Vec<(String,)> =
            connection.rows("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'");
        let rows =
            tables.iter().flat_map(|(table,)| connection.rows::<(String,)>(&format!("SELECT t::text FROM {table} t")));
        rows.flat_map(|(row,)| row.into_bytes()).collect()
    };
    let forms =
        [("name", NAME.into()), ("id", person.id.to_string().into_bytes()), ("raw id", person.id.to_be_bytes().into())];
    let is_stored = |bytes: &[u8]| stored.windows(bytes.len()).any(|window| window == bytes);
    forms.into_iter().filter(|(_, bytes)| is_stored(bytes)).map(|(form, _)| form).collect()
}

#[test]
fn an_export_holds_the_players_games_and_nothing_of_their_opponents() {
    let world = World::start();
    let [ann, ben] = world.people(["ann", NAME]);
    Game::start(&ann, &ben, "7x6").play("1122334");
    let file = ann.command("privacy export").run().private().now().files.remove(0);
    let data: Value = serde_json::from_slice(&file.bytes).unwrap();
    assert_eq!(data["id"], ann.id.to_string());
    assert_eq!((&data["games"][0]["moves"], &data["games"][0]["rating_after"]), (&"1122334".into(), &1662.into()));
    assert!(!data.to_string().contains(NAME) && !data.to_string().contains(&ben.id.to_string()));
}

#[test]
fn an_export_where_files_are_forbidden_says_where_to_ask() {
    let world = World::start();
    world.channel.set(Condition::Hidden);
    world.channel.person("ann").command("privacy export").run().refused("in a direct message");
}

#[test]
fn deleting_forfeits_live_games_erases_every_trace_and_leaves_opponents_whole() {
    let mut world = ProcessWorld::start();
    let [leaver, ben, cat] = world.people([NAME, "ben", "cat"]);
    leaver.command("preferences").with("board", "emoji").with("pings", false).run().private();
    Game::start(&leaver, &ben, "7x6").play("1122334");
    Game::start(&ben.at(&world.discord.server().channel()), &leaver, "3x3").play("12539");
    let live = Game::start(&cat, &leaver, "7x6").play("44");
    let waiting = ben.challenge(&leaver, "7x6").run().public();
    leaver.click(&cat.challenge(&leaver, "3x3").run().public(), "Decline").update();
    leaver.new_game("7x6").run().public();
    leaver.new_game("7x6").with("level", "easy").run().public();
    leaver.command("watch").run().public();

    leaver.click(&leaver.command("privacy delete").run().private(), "Cancel").update();
    assert!(traces(&world.database, &leaver).starts_with(&["name", "id"]));
    assert!(leaver.confirm(&leaver.command("privacy delete").run().private()).content.contains("has been deleted"));
    eventually("the last traces to go", || traces(&world.database, &leaver).is_empty().then_some(()));

    live.is_won_by(&cat).shows("A former player").lacks(NAME);
    waiting.loses_its_buttons();
    ben.command("profile").run().public().shows("0 wins, 0 draws, 1 loss").shows("Lost to A former player");
    ben.command("leaderboard").run().public().shows("1. cat").shows("2. ben 1338?").lacks(NAME);
    let log = world.bot().output();
    assert!(!log.contains(NAME) && !log.contains(&leaver.id.to_string()), "the log names people:\n{log}");
}

#[test]
fn a_player_with_the_most_live_games_is_erased_in_one_go() {
    let world = World::start();
    let leaver = world.channel.person(NAME);
    let start = |number| Game::start(&leaver, &world.channel.person(&format!("p{number}")), "7x6").play("44");
    let games: Vec<Game> = (0..25).map(start).collect();
    let question = leaver.command("privacy delete").run().private();
    leaver.confirm(&question);
    question.shows("has been deleted");
    for game in games {
        game.board.shows("forfeited");
    }
}
