//! Fills one server with finished games and ranked players, by copying the rows of one real game.

use crate::fake::Person;
use crate::harness::{Game, ProcessWorld};

/// These ids have as many digits as real ones, and are lower than any id that the fake Discord generates.
const FIRST_PLAYER: i64 = 700_000_000_000_000_000;
const FIRST_ROOM: i64 = 800_000_000_000_000_000;

/// Returns a player who has won one in a thousand of the games but is last on every leaderboard.
/// The last rank is the slowest to compute.
pub fn fill(world: &mut ProcessWorld, games: u32) -> Person {
    let [reader, loser] = world.people(["reader", "loser"]);
    Game::start(&reader, &loser, "7x6").play("1122334");
    if games == 0 {
        return reader;
    }
    world.stop_bot();
    let (players, winner_id, loser_id) = ((games / 10).max(2), reader.id, loser.id);
    let numbers = |count| {
        let next = format!("SELECT n + 1 FROM numbers WHERE n < {count}");
        format!("WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL {next})")
    };
    let (each_game, each_player) = (numbers(games), numbers(players));
    let player = |number: &str| format!("{FIRST_PLAYER} + 1 + ({number}) % {players}");
    let host = format!("CASE WHEN n % 1000 = 0 THEN {winner_id} ELSE {} END", player("n"));
    let guest = player(&format!("n + 1 + n / {players}"));
    let mut database = world.database.connect();
    let real = database.rooms("1 = 1")[0].id().0;
    if world.database.file().is_some() {
        database.execute("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000");
    }
    database.execute(&format!(
        "INSERT INTO rooms (id, version, guild, status, host, guest, ended_at, document) {each_game}
        SELECT {FIRST_ROOM} + n, version, guild, status, {host}, {guest}, ended_at - n * 1000,
            replace(replace(replace(document, '{real}', CAST({FIRST_ROOM} + n AS TEXT)),
                '{winner_id}', CAST({host} AS TEXT)), '{loser_id}', CAST({guest} AS TEXT))
        FROM (SELECT * FROM rooms LIMIT 1) AS played CROSS JOIN numbers;

        INSERT INTO rated_games (player, guild, board, ended_at, room, opponent, verdict, rating, moves) {each_game}
        SELECT CASE verdict WHEN 'win' THEN {host} ELSE {guest} END, guild, board, ended_at - n * 1000,
            {FIRST_ROOM} + n, CASE verdict WHEN 'win' THEN {guest} ELSE {host} END, verdict, rating + n % 97, moves
        FROM (SELECT * FROM rated_games LIMIT 2) AS sides CROSS JOIN numbers;

        INSERT INTO standings (player, guild, season, board, version, name, standing) {each_player}
        SELECT {FIRST_PLAYER} + n, guild, season, board, version, 'player ' || CAST(n AS TEXT), standing
        FROM standings CROSS JOIN numbers WHERE player = {winner_id};

        INSERT INTO rankings (player, guild, list, merit, visible_until) {each_player}
        SELECT {FIRST_PLAYER} + n, guild, list, merit + (CAST(1 AS BIGINT) << 50) + n * 7919 % 1009, visible_until
        FROM rankings CROSS JOIN numbers WHERE player = {winner_id}"
    ));
    // In real use, PostgreSQL's autovacuum would have done this while the tables grew.
    if world.database.file().is_none() {
        database.execute("VACUUM ANALYZE");
    }
    drop(database);
    world.start_bot();
    reader
}
