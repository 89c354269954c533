//! `inarow backup`, the daily backups, and copying a backup into place.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use super::{game, on_sqlite};
use crate::harness::{Database, Process, ProcessWorld, World, eventually};

fn back_up(world: &ProcessWorld, name: &str) -> Process {
    Process::spawn(world.program("backup").arg(name))
}

#[test]
fn a_backup_under_load_is_sound_and_holds_every_earlier_game() {
    let world = ProcessWorld::start();
    let done = AtomicBool::new(false);
    let copies = [(); 5].map(|()| Database::sqlite());
    let least = thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Ordering::Relaxed) {
                let (board, players) = game(&world);
                for player in players {
                    player.click(&board, "4").update();
                }
            }
        });
        let least = copies.each_ref().map(|copy| {
            let before = world.database.connect().count("rooms");
            let status = back_up(&world, copy.file().unwrap().to_str().unwrap()).exit_status();
            status.success().then_some(before)
        });
        done.store(true, Ordering::Relaxed);
        least
    });
    for (copy, least) in copies.iter().zip(least) {
        assert_eq!(copy.connect().rows::<(String,)>("PRAGMA integrity_check"), [("ok".to_owned(),)]);
        assert!(copy.connect().count("rooms") >= least.expect("a backup failed"));
    }
}

#[test]
fn a_backup_overwrites_nothing_and_invents_no_database() {
    let mut world = ProcessWorld::without_bot(Database::sqlite());
    back_up(&world, "copy.db").fails_with("cannot open the database");
    assert_eq!(fs::read_dir(world.database.folder()).unwrap().count(), 0);

    world.start_bot();
    let precious = world.database.folder().join("precious");
    fs::write(&precious, "").unwrap();
    back_up(&world, "precious").fails_with("exists already");
    assert_eq!(fs::read(precious).unwrap(), b"");
    back_up(&world, "no/such/folder.db").fails_with("cannot write no/such/folder.db");
}

fn names_in(folder: &std::path::Path) -> Vec<String> {
    let mut names =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().display().to_string()));
    names.sort();
    names
}

#[test]
#[ignore = "needs a PostgreSQL server in TEST_DATABASE_URL"]
fn an_interrupted_backup_leaves_no_file() {
    let mut world = ProcessWorld::start();
    world.stop_bot();
    let mut obstacle = world.database.connect();
    obstacle.execute("BEGIN; LOCK TABLE rooms");
    let mut backup = back_up(&world, "monday.db");
    eventually("the backup to wait", || {
        (obstacle.count("pg_locks WHERE NOT granted AND relation = 'rooms'::regclass") > 0
            && !names_in(world.database.folder()).is_empty())
        .then_some(())
    });
    backup.signal("INT");
    backup.fails_with("interrupted");
    assert_eq!(names_in(world.database.folder()), [""; 0]);
}

/// Without its lock, another program that closes the file would delete the bot's log.
#[cfg(target_os = "linux")]
#[test]
fn the_daily_backup_leaves_the_bot_its_lock_on_the_file() {
    use std::os::unix::fs::MetadataExt;
    let world = ProcessWorld::without_bot(Database::sqlite());
    let bot = world.serve(&[("BACKUP_DIR", "backups")], 1);
    eventually("the backup", || bot.output().contains("backed up").then_some(()));
    let inode = format!(":{} ", world.database.file().unwrap().metadata().unwrap().ino());
    let is_own = |lock: &str| lock.contains(&format!(" {} ", bot.id())) && lock.contains(&inode);
    eventually("the lock", || fs::read_to_string("/proc/locks").unwrap().lines().any(is_own).then_some(()));
}

#[test]
fn a_backup_is_made_each_day_and_the_latest_seven_are_kept() {
    let (mut world, folder) = (World::without_bot(Database::fresh()), tempfile::tempdir().unwrap());
    let earlier: Vec<String> = (25..=31).map(|day| format!("inarow-2026-12-{day}.db")).collect();
    for name in earlier.iter().map(String::as_str).chain(["mine.db"]) {
        fs::write(folder.path().join(name), "").unwrap();
    }
    fs::create_dir(folder.path().join("inarow-2027-01-01.db.unfinished")).unwrap();
    let backup_dir = ("BACKUP_DIR", folder.path().to_str().unwrap());
    Process::spawn(world.program("serve").envs([backup_dir])).fails_with("is missing, but BACKUP_DIR has backups");
    crate::formats::open(&world.database).unwrap();
    world.start_bot(&[backup_dir]);
    let expected = |latest: &[&str]| {
        let earlier = earlier[latest.len()..].iter().map(String::as_str);
        Vec::from_iter(earlier.chain(latest.iter().copied()).chain(["mine.db"]).map(str::to_owned))
    };
    eventually("the first backup", || (names_in(folder.path()) == expected(&["inarow-2027-01-04.db"])).then_some(()));
    let [ann, ben] = world.people(["ann", "ben"]);
    crate::harness::Game::start(&ann, &ben, "7x6").play("1212121");
    world.skip(Duration::from_hours(12));
    eventually("the second backup", || {
        world.skip(Duration::from_secs(1));
        (names_in(folder.path()) == expected(&["inarow-2027-01-04.db", "inarow-2027-01-05.db"])).then_some(())
    });
    ben.confirm(&ben.command("privacy delete").run().private());
    eventually("the record of the deletion", || {
        world.skip(Duration::from_mins(1));
        folder.path().join("inarow.deletions").metadata().ok().filter(|file| file.len() > 0)
    });

    let new_machine = World::without_bot(Database::fresh());
    new_machine.run(&["restore", folder.path().join("inarow-2027-01-05.db").to_str().unwrap()]);
    assert_eq!(
        new_machine.database.connect().rows::<(i64,)>("SELECT player FROM rated_games"),
        [(ann.id.cast_signed(),)]
    );
}

#[test]
fn a_restored_backup_plays_on_from_where_it_was_taken() {
    let mut world = on_sqlite();
    let (board, [ann, ben]) = game(&world);
    ann.click(&board, "1").update();
    assert!(back_up(&world, "monday.db").exit_status().success());
    ben.click(&board, "2").update();
    ann.click(&board, "3").update();
    let ahead_of_the_backup = board.button("7");
    world.kill_bot();

    let folder = world.database.folder().to_owned();
    let restore = || fs::copy(folder.join("monday.db"), folder.join("inarow.db")).unwrap();
    restore();
    for subcommand in ["serve", "health"] {
        Process::spawn(&mut world.program(subcommand)).fails_with("inarow.db-wal is left over");
    }
    for name in ["inarow.db", "inarow.db-wal", "inarow.db-shm"] {
        fs::remove_file(folder.join(name)).unwrap();
    }
    restore();
    world.start_bot();

    ben.press(&ahead_of_the_backup).answer();
    board.shows("ann played 1");
    ben.click(&board, "5").update();
    board.shows("ben played 5");
}
