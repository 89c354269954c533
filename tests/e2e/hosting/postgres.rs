//! Moving to PostgreSQL and sharing it.

use super::{game, on_sqlite};
use crate::harness::{Database, Process, ProcessWorld, eventually};

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn migrate_to_copies_everything_once_and_games_go_on() {
    let target = Database::postgres();
    let mut world = on_sqlite();
    let migrate = |world: &ProcessWorld| Process::spawn(world.program("migrate-to").arg(&target.url));
    let (won, players) = game(&world);
    for (player, column) in players.iter().cycle().zip(["1", "2", "1", "2", "1", "2", "1"]) {
        player.click(&won, column).update();
    }
    let (board, [ann, ben]) = game(&world);
    ann.click(&board, "4").update();
    migrate(&world).fails_with("another inarow is using");

    world.kill_bot();
    world.database.connect().execute(
        "WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 1234)
         INSERT INTO players SELECT id, '{}' FROM ids",
    );
    let trial = world.serve(&[("DATABASE_URL", &target.url)], 1);
    eventually("a heartbeat", || (target.connect().count("shards") > 0).then_some(()));
    drop(trial);
    assert!(migrate(&world).exit_status().success());
    let contents = |database: &Database| {
        let mut database = database.connect();
        (
            database.rows::<(i64, Option<i64>, String)>("SELECT id, due_at, document FROM rooms ORDER BY id"),
            database.rows::<(i64, f64)>("SELECT player, rating FROM rated_games ORDER BY player"),
            database.rows::<(i64, String)>("SELECT id, document FROM players ORDER BY id"),
        )
    };
    assert_eq!(contents(&target), contents(&world.database));
    assert_eq!(target.connect().count("rated_games"), 2);
    let mut other = on_sqlite();
    other.stop_bot();
    migrate(&other).fails_with("not empty");
    Process::spawn(&mut world.program("serve")).fails_with("was moved to PostgreSQL");
    world.run(&["restore", "inarow.db"]);
    drop(world.serve(&[], 1));

    let _bot = world.serve(&[("DATABASE_URL", &target.url)], 1);
    ben.click(&board, "5").update();
    board.shows("ben played 5");
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn overlapping_shards_and_another_count_are_refused() {
    let database = Database::postgres();
    let world = ProcessWorld::without_bot(database);
    let share = |shards, count| [("SHARDS", shards), ("SHARD_COUNT", count)];
    let _first = world.serve(&share("0-1", "4"), 2);
    Process::spawn(world.program("serve").envs(share("1-2", "4"))).fails_with("running shard 1");
    Process::spawn(world.program("serve").envs(share("5", "8"))).fails_with("SHARD_COUNT=4");
    let _second = world.serve(&share("2-3", "4"), 2);
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn the_bot_takes_its_shards_again_after_losing_every_connection() {
    let database = Database::postgres();
    let mut world = ProcessWorld::without_bot(database);
    world.start_bot();
    let (board, [ann, _]) = game(&world);
    let mut database = world.database.connect();
    let others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    database.execute(&format!("SELECT pg_terminate_backend(pid, 5000) FROM {others}"));
    let locks = format!("pg_locks WHERE locktype = 'advisory' AND pid IN (SELECT pid FROM {others})");
    eventually("the shard's and the count's locks", || (database.count(&locks) == 2).then_some(()));
    eventually("a move to be saved", || {
        ann.click(&board, "4");
        board.text().contains("ann played 4").then_some(())
    });
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn the_database_is_not_upgraded_under_an_older_process() {
    let world = ProcessWorld::without_bot(Database::with_fixture(include_bytes!("../../fixtures/format-1.db"), 1));
    let mut older = world.database.connect();
    older.execute(&format!("SELECT pg_advisory_lock({}, 0)::text", i32::from_be_bytes(*b"row1")));
    Process::spawn(&mut world.program("serve")).fails_with("an older inarow is running");
    assert_eq!((older.count("matches"), older.count("_sqlx_migrations")), (24, 1));
}
