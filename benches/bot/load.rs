//! Load tests with many games at once: how many moves a second the bot handles, and how much memory it uses.

use std::time::{Duration, Instant};

use crate::harness::{Crowd, ProcessWorld};
use crate::percentile;

fn crowd(world: &ProcessWorld, tables: usize) -> Crowd {
    Crowd::new((0..tables).map(|_| world.server.channel()).collect(), 1)
}

/// Measures moves a second. The time also covers the challenges, engine replies and rating updates of the games.
pub fn saturate(tables: &[usize], moves: usize, delay: Duration) {
    println!("{:>8}{:>12}{:>12}{:>12}", "tables", "moves/s", "median ms", "p99 ms");
    for &tables in tables {
        let world = ProcessWorld::with_tiles();
        world.discord.set_round_trip(delay);
        let (mut crowd, started) = (crowd(&world, tables), Instant::now());
        crowd.play(moves);
        let rate = crowd.moves as u128 * 1000 / started.elapsed().as_millis().max(1);
        let [median, slow] = [50, 99].map(|percent| percentile(&mut crowd.answer_times, percent));
        println!("{tables:>8}{rate:>12}{median:>12.2}{slow:>12.2}");
        crowd.stop_waiting();
    }
}

pub fn watch_memory(tables: usize, moves: usize) {
    let mut world = ProcessWorld::with_tiles();
    let mut crowd = crowd(&world, tables);
    println!("{:>10}{:>10}{:>14}{:>14}{:>10}", "moves", "rooms", "resident", "database KiB", "log KiB");
    for _ in 0..10 {
        crowd.play(moves / 10);
        let (resident, rooms) = (memory(&mut world, "VmRSS:"), world.database.connect().count("rooms"));
        let size = |name| world.database.folder().join(name).metadata().map_or(0, |file| file.len() / 1024);
        println!("{:>10}{rooms:>10}{resident:>14}{:>14}{:>10}", crowd.moves, size("inarow.db"), size("inarow.db-wal"));
    }
    crowd.stop_waiting();
}

/// A line of the bot's status in Linux, with its unit. `VmRSS:` is its resident memory, and `VmHWM:` the most so far.
pub fn memory(world: &mut ProcessWorld, label: &str) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", world.bot().id())).unwrap();
    status.lines().find_map(|line| line.strip_prefix(label)).unwrap().trim().to_owned()
}
