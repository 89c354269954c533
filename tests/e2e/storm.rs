//! Many games at once through everything that can go wrong, and then an audit of the promises.
//!
//! The seed fixes what the players and the faults would do, though not the order in which things happen.

use std::sync::mpsc::{self, TryRecvError};
use std::time::{Duration, Instant};

use inarow::clock::Clock;
use inarow::game::Timestamp;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::fake::{CREATE_PUBLIC_THREADS, Fault, PATIENCE, Route, Server};
use crate::harness::{Crowd, Database, Field, ProcessWorld, eventually};

#[test]
fn no_game_is_lost_in_a_short_storm() {
    storm(40, 4, 3, 250, Duration::from_millis(20));
}

#[test]
#[ignore = "takes minutes; run it with --release --nocapture, and STORM_SEED for another storm"]
fn no_game_is_lost_in_a_long_storm() {
    storm(300, 16, 50, 1000, Duration::from_millis(200));
}

/// Each round is some play, a gateway drop, more play and a kill. In every third, the database is locked or stalls.
/// The host's clock is an hour behind Discord's. Meanwhile a tournament of each format is played.
fn storm(tables: usize, entrants: usize, rounds: usize, moves_between_faults: usize, round_trip: Duration) {
    let seed = std::env::var("STORM_SEED").map_or(1, |seed| seed.parse().expect("STORM_SEED is a number"));
    let (started, clock) = (Instant::now(), Clock::system());
    clock.correct(clock.now() + Duration::from_hours(1)..=Timestamp::NEVER);
    let mut world = ProcessWorld::with_discord_clock(Database::fresh().behind_proxy(), clock);
    world.discord.set_round_trip(round_trip);
    world.start_bot_with_tiles();
    let servers = [(); 4].map(|()| world.discord.server());
    let mut crowd = Crowd::new(servers.iter().cycle().take(tables).map(Server::channel).collect(), seed);
    crowd.clumsiness = 0.1;
    servers[0].allow_bot(CREATE_PUBLIC_THREADS);
    let fields = [(0, "swiss", None), (1, "knockout", Some("1")), (0, "arena", None)]
        .map(|(server, format, series)| Field::start(&servers[server].channel(), format, entrants, series));
    world.discord.set_faults(random_faults(seed));
    let (calm, is_calm) = mpsc::channel::<()>();
    let tournaments = std::thread::spawn(move || play_tournaments(fields, &is_calm));
    for round in 1..=rounds {
        crowd.play(moves_between_faults);
        if round % 3 == 0 {
            let stall = (round % 2 == 1).then(|| world.database.stall()).flatten();
            let _lock = stall.is_none().then(|| world.database.lock());
            crowd.play_until_unsaved();
        }
        // One drop in five also ends the session, which loses the events in between.
        world.discord.drop_gateway(if round % 5 == 0 { 4009 } else { 4000 });
        crowd.play(moves_between_faults);
        world.kill_bot();
        crowd.stop_waiting();
        world.start_bot();
    }
    crowd.play(moves_between_faults);
    world.discord.set_faults(|_| None);
    world.discord.set_round_trip(Duration::ZERO);
    drop(calm);

    let fields = tournaments.join().unwrap();
    let tournament_games: usize = fields.iter().map(|field| field.audit(&mut world.database.connect())).sum();
    let games = crowd.audit(&mut world.database.connect());
    assert_no_violation(&world.discord.take_violations());
    let calls = world.discord.calls();
    let faults = calls.iter().filter(|call| call.fault.is_some()).count();
    println!("seed {seed}, {tables} tables, {:.0?}: {games}", started.elapsed());
    println!("{tournament_games} more games in three tournaments of {entrants} players");
    println!("{rounds} kills, {rounds} gateway drops, {faults} faults in {} calls; nothing lost", calls.len());
}

/// A kill or a database fault can keep the bot from saving that a call was refused. It then makes that call again, but
/// never without end.
fn assert_no_violation(violations: &[String]) {
    const MOST_REPEATS: usize = 5;
    for violation in violations {
        let times = violations.iter().filter(|&other| other == violation).count();
        assert!(violation.starts_with("a refused call was repeated") && times <= MOST_REPEATS, "{violations:#?}");
    }
}

/// Plays until every champion is announced. The arena is ended when the others are over and the storm has passed.
fn play_tournaments(mut fields: [Field; 3], storm: &mpsc::Receiver<()>) -> [Field; 3] {
    let mut last_news = (0, Instant::now());
    while fields[..2].iter().any(|it| it.event.announcement().is_none()) || storm.try_recv() == Err(TryRecvError::Empty)
    {
        fields.iter_mut().for_each(Field::attend);
        let finished = fields[..2].iter().map(Field::finished_boards).sum();
        if finished > last_news.0 || storm.try_recv() == Err(TryRecvError::Empty) {
            last_news = (finished, Instant::now());
        }
        assert!(last_news.1.elapsed() < 2 * PATIENCE, "a tournament is stuck");
        std::thread::sleep(Duration::from_millis(10));
    }
    let arena = &fields[2].event;
    arena.players[0].command("tournament end").run().refused("has ended");
    eventually("the end of the arena", || arena.announcement());
    fields
}

fn random_faults(seed: u64) -> impl FnMut(Route) -> Option<Fault> {
    let mut random = ChaCha8Rng::seed_from_u64(!seed);
    move |route| {
        let wait = Duration::from_millis(random.random_range(10..300));
        match random.random_range(0..1000) {
            _ if matches!(route, Route::GatewayBot | Route::Application | Route::GetCommands | Route::PutCommands) => {
                None
            }
            roll @ 0..20 => Some(Fault::RateLimit { wait, global: roll == 0 }),
            20..35 => Some(Fault::FailBefore),
            35..50 => Some(Fault::FailAfter),
            50..53 => Some(Fault::HangBefore),
            53..56 => Some(Fault::HangAfter),
            56..60 if route == Route::Callback => Some(Fault::Refuse(404, 10_062)),
            _ => None,
        }
    }
}
