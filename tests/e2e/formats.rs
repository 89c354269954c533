//! A database of each released format opens whole, and its games and posted buttons go on.

use std::time::Duration;

use inarow::game::Outage;
use inarow::rating::Standing;
use inarow::room::{Room, Settings};
use inarow::store::{self, PlayerData, document};
use inarow::tournament::Tournament;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::fake::{Button, Message, PATIENCE, Person, RUNTIME};
use crate::harness::{Connection, Database, Process, World};

/// All were made by playing against the fake Discord, and then `inarow backup`. Never replace them.
pub const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.db");
pub const FORMAT_2: &[u8] = include_bytes!("../fixtures/format-2.db");

/// Format 2 with the tables of migrations 4 to 7: tournaments, game clocks, series, a deletion and a block.
const SCHEMA_7: &[u8] = include_bytes!("../fixtures/schema-7.db");

type Keys = (i64, i64, i64, String, Option<i64>, Option<i64>, Option<i64>, Option<i64>);

pub fn open(database: &Database) -> Result<(), store::OpenError> {
    RUNTIME.block_on(async {
        store::Database::open(&database.url.parse().unwrap(), PATIENCE).await?.close().await;
        Ok(())
    })
}

/// A later version may add fields, but must keep every one that was stored.
fn keeps(kept: &Value, stored: &Value) -> bool {
    match (kept, stored) {
        (Value::Object(kept), Value::Object(stored)) => {
            stored.iter().all(|(name, value)| kept.get(name).is_some_and(|kept| keeps(kept, value)))
        }
        (Value::Array(kept), Value::Array(stored)) => {
            kept.len() == stored.len() && kept.iter().zip(stored).all(|(kept, stored)| keeps(kept, stored))
        }
        _ => kept == stored,
    }
}

fn documents(database: &mut Connection, query: &str) -> Vec<Value> {
    database.rows::<(String,)>(query).iter().map(|(json,)| serde_json::from_str(json).unwrap()).collect()
}

/// How many documents the query finds. Each must read as `T` with nothing lost.
fn whole<T: Serialize + DeserializeOwned>(database: &mut Connection, query: &str) -> usize {
    let documents = documents(database, query);
    for stored in &documents {
        let kept = serde_json::to_value(document::decode::<T>(&stored.to_string()).unwrap()).unwrap();
        let mut expected = stored["data"].clone();
        // In a server's settings, that word stood for the default theme.
        if expected["theme"] == "classic" {
            expected["theme"] = "tiles".into();
        }
        assert!(keeps(&kept, &expected), "{stored} became {kept}");
    }
    documents.len()
}

fn count_whole_rows(database: &mut Connection) -> [usize; 7] {
    [
        whole::<Room>(database, "SELECT document FROM rooms"),
        whole::<Standing>(database, "SELECT standing FROM standings"),
        whole::<Settings>(database, "SELECT document FROM guilds"),
        whole::<PlayerData>(database, "SELECT document FROM players"),
        whole::<Vec<Outage>>(database, "SELECT outages FROM shards"),
        database.count("rankings"),
        database.count("rated_games"),
    ]
}

#[test]
fn every_row_of_format_1_is_kept() {
    let database = Database::with_fixture(FORMAT_1, 1);
    let old_rooms = documents(&mut database.connect(), "SELECT room FROM matches ORDER BY id");
    let keys = "SELECT id, version, guild, status, host, guest, ended_at, watch_channel FROM TABLE ORDER BY id";
    let old_keys: Vec<Keys> = database.connect().rows(&keys.replace("TABLE", "matches"));
    open(&database).unwrap();

    let database = &mut database.connect();
    assert_eq!(count_whole_rows(database), [24, 10, 1, 2, 1, 27, 17]);
    assert_eq!(database.rows::<Keys>(&keys.replace("TABLE", "rooms")), old_keys);
    for (old, new) in old_rooms.iter().zip(documents(database, "SELECT document FROM rooms ORDER BY id")) {
        for (from, to) in [
            ("/stage/match", "/stage/game"),
            ("/stage/challenge", "/stage/challenge"),
            ("/people/0/name", "/people/0/name"),
            ("/people/1/style", "/people/1/style"),
            ("/wishes", "/requested"),
            ("/look", "/appearance"),
            ("/stakes", "/rating"),
            ("/season", "/season"),
            ("/remark", "/note"),
            ("/place", "/location"),
            ("/access", "/display/access"),
            ("/post/message", "/display/board/id"),
            ("/post/token", "/display/board/tokens/0"),
            ("/ping/post/message", "/display/ping/1/id"),
        ] {
            let value = |room: &Value, path| room.pointer(path).cloned().unwrap_or_default();
            assert_eq!(value(&new["data"], to), value(old, from), "{from} of {old}");
        }
    }
    let results = "SELECT board, result, reason, moves FROM rooms WHERE first_player = host AND second_player = guest ORDER BY id";
    let first: (String, String, String, String) = database.rows(results).remove(0);
    assert_eq!(first, ("7x6".into(), "first".into(), "line".into(), "7171717".into()));
}

#[test]
fn the_fields_that_the_first_fixture_lacks_are_kept_too() {
    let database = Database::with_fixture(FORMAT_1, 1);
    let mut old =
        documents(&mut database.connect(), "SELECT room FROM matches WHERE status = 'live' ORDER BY id").remove(0);
    let token = |secret| json!({"secret": secret, "expires_at": 9, "follow_up": 8, "posts_privately": true});
    (old["unseen"], old["turn_began_at"], old["changed_at"]) =
        (json!([false, true]), json!(i64::MAX / 2), json!(i64::MAX / 2));
    old["post"]["spare"] = token("spare");
    old["people"][0]["copy"] = json!({"post": {"message": null, "token": token("copy")}, "language": "de"});
    database.connect().execute(&format!("UPDATE matches SET room = '{old}' WHERE id = {}", old["id"]));
    database.file().inspect(|_| database.connect().execute("PRAGMA journal_mode = WAL"));
    open(&database).unwrap();

    let new =
        documents(&mut database.connect(), &format!("SELECT document FROM rooms WHERE id = {}", old["id"])).remove(0);
    let display = &new["data"]["display"];
    assert_eq!(display["away"], json!([old["stage"]["match"]["seats"][1]["person"]]));
    assert_eq!(display["board"]["tokens"][1], token("spare"));
    assert_eq!(
        (&display["copies"][0]["message"]["tokens"][0], &display["copies"][0]["language"]),
        (&token("copy"), &json!("de"))
    );
    assert_eq!(display["unseen_turn"]["since"], old["turn_began_at"]);
}

#[test]
fn every_document_of_format_2_reads_whole() {
    let database = Database::with_fixture(FORMAT_2, 3);
    let stored = Value::from(documents(&mut database.connect(), "SELECT document FROM rooms")).to_string();
    for field in
        ["redraw", "unseen_turn", "away", "copies", "ping", "reminder", "follow_up", "posts_privately", "rematch"]
    {
        assert!(stored.contains(&format!("\"{field}\":")), "the fixture lacks {field}");
    }
    open(&database).unwrap();
    assert_eq!(count_whole_rows(&mut database.connect()), [19, 7, 1, 2, 1, 23, 11]);
}

#[test]
fn everything_of_schema_7_reads_whole() {
    let database = Database::with_fixture(SCHEMA_7, 7);
    open(&database).unwrap();
    let database = &mut database.connect();
    assert_eq!(count_whole_rows(database), [8, 2, 1, 0, 1, 6, 5]);
    assert_eq!(whole::<Tournament>(database, "SELECT document FROM tournaments"), 4);
    let tables = ["tournament_people", "tournament_games", "trophies", "deletions", "blocks", "heavy_use", "servers"];
    assert_eq!(tables.map(|table| database.count(table)), [13, 4, 1, 1, 1, 2, 1]);
}

/// The room's board, as it still stands in Discord, and the player to move.
fn board_and_mover(world: &World, room: &Room) -> Option<(Message, Person)> {
    let (location, player) = (room.location(), room.player_to_move()?);
    let channel = world.discord.channel_with_id(location.guild.filter(|_| location.has_bot)?.0, location.channel.0);
    let mover = channel.person_with_id(player.0, &room.person(player)?.name);
    Some((channel.message_with_id(room.display().board().id?.0), mover))
}

#[test]
fn posted_buttons_and_leaderboards_of_every_format_go_on() {
    for (fixture, last_migration, live_games, leader) in
        [(FORMAT_1, 1, 4, "1. ann 2 in a row"), (FORMAT_2, 3, 6, "1. ann 2 in a row")]
    {
        let mut world = World::without_bot(Database::with_fixture(fixture, last_migration));
        open(&world.database).unwrap();
        let rooms = world.database.connect().rooms("status = 'live'");
        let games: Vec<_> = rooms.iter().filter_map(|room| Some((room, board_and_mover(&world, room)?))).collect();
        assert_eq!(games.len(), live_games);
        world.skip(Duration::from_hours(30 * 24));
        world.start_bot(&[]);
        for (room, (board, mover)) in &games {
            let game = room.game().unwrap();
            let cell = game.position().legal_moves().iter().next().unwrap();
            let custom_id =
                format!(r#"1{{"room":[{},{{"place":[{},{},{}]}}]}}"#, room.id().0, game.turn.0, cell.row, cell.column);
            mover.press(&Button { message: board.id, custom_id }).answer().update();
            let stored = world.database.connect().rooms(&format!("id = {}", room.id().0)).remove(0);
            assert_eq!(stored.game().unwrap().history.moves()[game.history.moves().len()], cell);
        }
        let (_, (_, reader)) = &games[0];
        reader.command("leaderboard").with("by", "streak").run().public().shows(leader);
    }
}

#[test]
fn only_a_backup_of_format_1_has_its_players_marked_as_away() {
    for (journal_mode, marked) in [("DELETE", 5), ("WAL", 0)] {
        let database = Database::sqlite();
        std::fs::write(database.file().unwrap(), FORMAT_1).unwrap();
        database.connect().execute(&format!("PRAGMA journal_mode = {journal_mode}"));
        open(&database).unwrap();
        assert_eq!(database.connect().count(r#"rooms WHERE document LIKE '%"away"%'"#), marked);
        assert_eq!(database.connect().count("flags"), 0);
    }
}

#[test]
fn an_interrupted_upgrade_goes_on_where_it_stopped() {
    let world = World::without_bot(Database::sqlite());
    std::fs::write(world.database.file().unwrap(), FORMAT_1).unwrap();
    let mut database = world.database.connect();
    database.execute(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 2500)
        INSERT INTO matches (id, version, changed_at, guild, status, room)
        SELECT n, version, changed_at, guild, status, replace(room, id, n) FROM (SELECT * FROM matches LIMIT 1), numbers;
        CREATE TRIGGER interrupt BEFORE DELETE ON matches WHEN OLD.id = 1500 BEGIN SELECT RAISE(ABORT, 'interrupted'); END",
    );
    let output = Process::spawn(&mut world.program("serve")).fails_with("interrupted");
    assert!(output.contains("2524 games left"), "{output}");
    assert_eq!((database.count("rooms"), database.count("matches")), (1000, 1524));

    database.execute("DROP TRIGGER interrupt");
    open(&world.database).unwrap();
    assert_eq!(database.rooms("1 = 1").len(), 2524);
}

#[test]
fn the_upgrade_sets_a_damaged_game_aside() {
    for damage in Database::fresh().ways_to_damage("room") {
        let database = Database::with_fixture(FORMAT_1, 1);
        database
            .connect()
            .execute(&format!("UPDATE matches SET room = {damage} WHERE id = (SELECT MIN(id) FROM matches)"));
        open(&database).unwrap();
        assert_eq!(database.connect().rooms("status <> 'unreadable'").len(), 23, "{damage}");
        assert_eq!(database.connect().count("rooms"), 24);
    }
}
