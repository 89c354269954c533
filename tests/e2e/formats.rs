//! A database of each released format must open whole, and its games go on.

use std::sync::Arc;

use inarow::game::{Action, Outage};
use inarow::rating::{Ranking, Standing};
use inarow::room::{Room, RoomId, Settings, Token};
use inarow::rules::{Aim, Board};
use inarow::service::{App, Clock, Request, Tasks};
use inarow::shard::Shards;
use inarow::store::{self, PlayerData, Store};
use inarow::text::Language;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::fake::RUNTIME;
use crate::harness::{Connection, Database};

/// Made by playing against the fake Discord: challenges and matches in every state. Never replace it.
const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.db");

fn open(fixture: &[u8]) -> (Database, Arc<App>) {
    let database = Database::sqlite();
    std::fs::write(database.file().unwrap(), fixture).unwrap();
    let app = RUNTIME.block_on(async {
        let opened = store::Database::open(&database.url.parse().unwrap()).await.unwrap();
        let (store, writer) = Store::new(Arc::new(opened));
        tokio::spawn(writer.run());
        App::new(store, Shards::all(1), Clock::system(), Tasks::default(), Arc::default()).await.unwrap().0
    });
    (database, app)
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

/// How many documents the query finds, all of which read as `T` with nothing lost.
fn whole<T: Serialize + DeserializeOwned>(database: &mut Connection, query: &str) -> usize {
    let documents = database.rows::<(String,)>(query);
    for (stored,) in &documents {
        let kept = serde_json::to_value(serde_json::from_str::<T>(stored).unwrap()).unwrap();
        assert!(keeps(&kept, &serde_json::from_str(stored).unwrap()), "{stored} became {kept}");
    }
    documents.len()
}

#[test]
fn every_document_of_format_1_reads_whole() {
    let (database, _app) = open(FORMAT_1);
    let database = &mut database.connect();
    let counts = [
        whole::<Room>(database, "SELECT room FROM matches"),
        whole::<Standing>(database, "SELECT standing FROM standings"),
        whole::<Settings>(database, "SELECT document FROM guilds"),
        whole::<PlayerData>(database, "SELECT document FROM players"),
        whole::<Vec<Outage>>(database, "SELECT outages FROM shards"),
        database.count("rankings"),
        database.count("rated_games"),
    ];
    assert_eq!(counts, [24, 10, 1, 2, 1, 27, 17]);
}

/// The player to move, just after the room's last change.
fn mover_in(room: &Room) -> Option<Request> {
    let person = room.person_to_move()?;
    Some(Request {
        id: RoomId(1),
        player: person.id,
        name: person.name.clone(),
        place: room.place,
        at: room.changed_at,
        local_language: Language::ENGLISH,
        token: Token::new(String::new(), room.changed_at),
        click: None,
    })
}

#[test]
fn the_games_and_leaderboards_of_format_1_go_on() {
    let (database, app) = open(FORMAT_1);
    let live = database.connect().rooms("status = 'live'");
    let waiting: Vec<(&Room, Request)> = live.iter().filter_map(|room| Some((room, mover_in(room)?))).collect();
    assert_eq!(waiting.len(), 4);
    for (room, visit) in &waiting {
        let game = room.game().unwrap();
        let cell = game.position().legal_moves().iter().next().unwrap();
        let after = RUNTIME.block_on(app.act(visit, room.id, Some(game.turn), Action::Move(Aim::Cell(cell)))).unwrap();
        assert_eq!(after.game().unwrap().history.moves()[game.history.moves().len()], cell);
    }
    let streaks = RUNTIME.block_on(app.leaderboard(&waiting[0].1, Board::Connect7x6, Ranking::Streak, 0)).unwrap();
    assert_eq!(streaks.lines.iter().map(|line| line.name.as_str()).collect::<Vec<_>>(), ["ann", "ben"]);
}
