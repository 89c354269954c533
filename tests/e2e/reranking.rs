//! The upgrade that ranks stored standings by the opponents that they have beaten or drawn.

use std::time::Duration;

use inarow::rating::{Ranking, Standing};
use inarow::store::document;

use crate::formats::{FORMAT_1, FORMAT_2, open};
use crate::harness::{Connection, Database, World};
use crate::ratings::{beat, leaderboard};

const FIXTURES: [(&[u8], i64); 2] = [(FORMAT_1, 1), (FORMAT_2, 3)];

/// Adds a game to a player's 7x6 history, at the time of their first one.
fn add_game(database: &mut Connection, name: &str, number: u8, opponent: &str, verdict: &str) {
    database.execute(&format!(
        "INSERT INTO rated_games SELECT player, guild, board, MIN(ended_at), {number}, {opponent}, '{verdict}', 1500, ''
        FROM rated_games WHERE board = '7x6' AND player IN (SELECT player FROM standings WHERE name = '{name}')
        GROUP BY player, guild, board"
    ));
}

fn merits(database: &mut Connection) -> Vec<(i64, String, i64)> {
    database.rows("SELECT player, list, merit FROM rankings ORDER BY player, list")
}

#[test]
fn stored_standings_of_every_format_are_ranked_anew() {
    for (fixture, last_migration) in FIXTURES {
        let mut world = World::without_bot(Database::with_fixture(fixture, last_migration));
        let database = &mut world.database.connect();
        // So far ann and ben have only beaten each other, and ben has the higher rating.
        add_game(database, "ann", 1, "71", "win");
        add_game(database, "ann", 2, "72", "draw");
        add_game(database, "ben", 3, "71", "loss");
        add_game(database, "ben", 4, "CAST(NULL AS BIGINT)", "win");
        let ann_and_ben = "SELECT player, guild FROM standings WHERE board = '7x6' ORDER BY name";
        let [(ann, guild), (ben, _)] = database.rows::<(i64, i64)>(ann_and_ben)[..] else { panic!("two players") };
        let listed_last = format!("merit - {} WHERE player = {ann} AND list LIKE '0 7x6 %'", 1_i64 << 62);
        database.execute(&format!("UPDATE rankings SET merit = {listed_last}"));
        world.start_bot(&[]);

        let channel = world.discord.channel_with_id(guild.cast_unsigned(), 70);
        let ben = channel.person_with_id(ben.cast_unsigned(), "ben");
        leaderboard(&ben, "rating").shows("1. ann 1490 `").shows("2 more to beat or draw\n2. ben 1510? `");
        leaderboard(&ben, "wins").shows("1. ann 2 wins `").shows("2 more to beat or draw\n2. ben 1 win `");
        world.pass(Duration::from_hours(1));
        beat(&channel.person("eve"), &channel.person("fay"), 0);
        leaderboard(&ben, "rating").shows("1. ann").shows("2. eve 1662?").shows("3. ben").shows("4. fay");
        leaderboard(&ben, "wins").shows("1. ann").shows("2. ben 1 win").shows("3. eve 1 win");
    }
}

#[test]
fn every_stored_entry_gets_the_merit_that_a_game_would_give_it() {
    for (fixture, last_migration) in FIXTURES {
        let database = Database::with_fixture(fixture, last_migration);
        open(&database).unwrap();
        let database = &mut database.connect();
        let entries: Vec<(String, i64, String)> = database.rows(
            "SELECT list, merit, standing FROM rankings JOIN standings USING (player, guild)
            WHERE list LIKE '0 ' || board || ' %'",
        );
        assert_eq!(entries.len(), database.count("rankings"));
        for (list, merit, stored) in entries {
            let standing: Standing = document::decode(&stored).unwrap();
            let names = ["rating", "wins", "month", "week", "streak", "bot"];
            let ranking = Ranking::ALL[names.iter().position(|name| list.ends_with(name)).unwrap()];
            let new = Standing::new(standing.since);
            let mut fresh = Ranking::changes(&new, &standing, standing.last_rated);
            let fresh = fresh.find(|entry| entry.ranking == ranking).unwrap().merit;
            // Other lists keep their own time, and each fixture was played within an hour.
            let allowed = if ranking == Ranking::Rating { 0 } else { 3_600_000 };
            assert!(merit.abs_diff(fresh) <= allowed, "{list} of {stored}");
        }
        assert_eq!(database.count("flags WHERE name = 'needs_ranking'"), 0);
    }
}

#[test]
fn an_interrupted_ranking_goes_on_and_moves_nobody_twice() {
    let [interrupted, undisturbed] = [(); 2].map(|()| {
        let database = Database::with_fixture(FORMAT_2, 3);
        let copy = |table, columns| {
            format!(
                "INSERT INTO {table} WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1200)
                SELECT n, {columns} FROM {table} CROSS JOIN numbers WHERE player = (SELECT MAX(player) FROM standings WHERE name = 'ann')"
            )
        };
        database.connect().execute(&copy("rankings", "guild, list, merit, visible_until"));
        database.connect().execute(&copy("rated_games", "guild, board, ended_at, room, opponent, verdict, rating, moves"));
        database.connect().execute(&copy("standings", "guild, season, board, version, 'copy', standing"));
        database
    });
    let mut database = interrupted.connect();
    // A broken constraint stops the second batch halfway, on both engines.
    database.execute(
        "CREATE UNIQUE INDEX interrupt ON standings (guild) WHERE player = 500 AND standing LIKE '%opponents%'",
    );
    assert!(open(&interrupted).is_err());
    assert_eq!(database.count("standings WHERE standing LIKE '%opponents%'"), 1000);

    database.execute("DROP INDEX interrupt");
    open(&interrupted).unwrap();
    open(&undisturbed).unwrap();
    assert_eq!(database.count("standings WHERE standing NOT LIKE '%opponents%'"), 0);
    assert_eq!(merits(&mut database), merits(&mut undisturbed.connect()));
}

#[test]
fn a_damaged_standing_does_not_stop_the_others_from_being_ranked() {
    let database = Database::with_fixture(FORMAT_2, 3);
    let not_utf8 = database.file().map_or("'[]'", |_| "CAST(x'61ff6e' AS TEXT)");
    database.connect().execute(&format!(
        "UPDATE standings SET standing = '{{' WHERE name = 'cat'; UPDATE standings SET standing = {not_utf8} WHERE name = 'ben'"
    ));
    open(&database).unwrap();
    assert_eq!(database.connect().count("standings WHERE standing LIKE '%opponents%'"), 3);
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn standings_are_not_ranked_anew_under_an_older_process() {
    let database = Database::with_fixture(FORMAT_2, 3);
    let mut older = database.connect();
    older.execute(&format!("SELECT pg_advisory_lock({}, 0)::text", i32::from_be_bytes(*b"row1")));
    assert!(open(&database).unwrap_err().to_string().contains("an older inarow is running"));
    assert_eq!(older.count("_sqlx_migrations"), 3);
}
