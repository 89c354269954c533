//! Load tests with many games at once: how many moves a second the bot handles, and how much memory it uses.

use std::time::Instant;

use crate::harness::{Crowd, ProcessWorld};
use crate::percentile;

fn crowd(world: &ProcessWorld, tables: usize) -> Crowd {
    Crowd::new((0..tables).map(|_| world.server.channel()).collect(), 1)
}

/// Measures moves a second. The time also covers the challenges, engine replies and rating updates of the games.
pub fn saturate(tables: &[usize], moves: usize) {
    println!("{:>8}{:>12}{:>12}{:>12}", "tables", "moves/s", "median ms", "p99 ms");
    for &tables in tables {
        let world = ProcessWorld::start();
        let (mut crowd, started) = (crowd(&world, tables), Instant::now());
        crowd.play(moves);
        let rate = crowd.moves as u128 * 1000 / started.elapsed().as_millis().max(1);
        let [median, slow] = [50, 99].map(|percent| percentile(&mut crowd.answer_times, percent));
        println!("{tables:>8}{rate:>12}{median:>12.2}{slow:>12.2}");
        crowd.stop_waiting();
    }
}

pub fn watch_memory(tables: usize, moves: usize) {
    let mut world = ProcessWorld::start();
    let mut crowd = crowd(&world, tables);
    println!("{:>10}{:>12}{:>16}", "moves", "answers", "resident");
    for _ in 0..10 {
        crowd.play(moves / 10);
        let resident = resident(&mut world);
        println!("{:>10}{:>12}{resident:>16}", crowd.moves, crowd.answer_times.len());
    }
    crowd.stop_waiting();
}

/// The bot's resident memory: the `VmRSS` value that Linux reports, with its unit.
pub fn resident(world: &mut ProcessWorld) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", world.bot().id())).unwrap();
    status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap().trim().to_owned()
}
