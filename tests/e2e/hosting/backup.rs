//! `inarow backup`, and the restore that docs/hosting.md describes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use super::{game, on_sqlite};
use crate::harness::{Database, Process, ProcessWorld};

fn back_up(world: &ProcessWorld, name: &str) -> Process {
    Process::spawn(world.program("backup").arg(name))
}

#[test]
fn a_backup_under_load_is_sound_and_holds_every_earlier_game() {
    let world = on_sqlite();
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
