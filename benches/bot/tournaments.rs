//! Tournaments at scale: pairing a full field, a large Swiss within Discord's rate limits, and many that only wait.

use std::time::{Duration, Instant};

use inarow::game::{Action, Actor, PlayerId, Series, TimeControl, Timestamp};
use inarow::room::{ChannelId, Location, Person, Room, RoomId, Settings, TournamentId};
use inarow::rules::{Aim, Board, Side};
use inarow::text::Language;
use inarow::tournament::{Format, MAX_PLAYERS, Plan, Repeat, Tournament};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::fake::CREATE_PUBLIC_THREADS;
use crate::harness::{Crowd, Field, ProcessWorld};
use crate::percentile;

const BETWEEN_TAPS: Duration = Duration::from_millis(50);
const WATCHED_FOR: Duration = Duration::from_secs(20);

pub fn run(players: usize, delay: Duration) {
    for format in [Format::Arena, Format::Knockout, Format::Swiss] {
        println!("pairing {MAX_PLAYERS} players, {format:?}: slowest step {:.1?}", slowest_step(format));
    }
    wait_together(1000);
    play_swiss(players, delay);
}

/// Plays a whole tournament with random results, and times each call that may pair a round.
fn slowest_step(format: Format) -> Duration {
    let (mut now, mut last_id, mut random) = (Timestamp(0), 0, ChaCha8Rng::seed_from_u64(1));
    let plan = Plan {
        name: None,
        format,
        board: Board::Connect7x6,
        timer: TimeControl::hours(1),
        series: Series::SINGLE,
        has_openings: false,
        length: None,
        starts_at: now,
        repeat: Repeat::Never,
        role: None,
        organiser: None,
        location: Location { guild: None, channel: ChannelId(1), has_bot: true },
        appearance: Settings::default().appearance(Language::ENGLISH),
        wants_thread: false,
    };
    let (mut tournament, mut slowest) = (Tournament::new(TournamentId(1), plan, 0, now), Duration::ZERO);
    for player in (1..).map(PlayerId).take(MAX_PLAYERS) {
        tournament.join(Person::new(player, String::new()), random.random_range(1200..1900), now).unwrap();
    }
    while tournament.is_open() {
        let started = Instant::now();
        let games = tournament.advance(now, || {
            last_id += 1;
            RoomId(last_id)
        });
        slowest = slowest.max(started.elapsed());
        for (id, new) in games {
            let mut room = Room::new(id, new).0;
            let players = Side::BOTH.map(|side| room.person_at(side).unwrap().id);
            let moves = players.map(|player| (player, Action::Move(Aim::Column(0))));
            for (player, action) in moves.into_iter().chain([(players[random.random_range(0..2)], Action::Forfeit)]) {
                room.apply(Actor::Person(player), action, now).unwrap();
            }
            tournament.record_game(id, Some(&room), now);
            for player in players {
                tournament.ask_for_game(player, now).unwrap();
            }
        }
        now = now + Duration::from_secs(5);
    }
    slowest
}

/// Times the taps of a game in another channel, until `is_over`. That is called between two taps.
fn time_bystanders(name: &str, world: &ProcessWorld, mut is_over: impl FnMut() -> bool) {
    let mut crowd = Crowd::new(vec![world.server.channel()], 1);
    while !is_over() {
        crowd.play(1);
        std::thread::sleep(BETWEEN_TAPS);
    }
    let [median, slow] = [50, 99].map(|percent| percentile(&mut crowd.answer_times, percent));
    println!("other taps {name}: median {median:.2} ms, p99 {slow:.2} ms, of {}", crowd.answer_times.len());
    crowd.stop_waiting();
}

fn for_a_while() -> impl FnMut() -> bool {
    let started = Instant::now();
    move || started.elapsed() > WATCHED_FOR
}

fn play_swiss(players: usize, delay: Duration) {
    let world = ProcessWorld::with_tiles();
    world.server.allow_bot(CREATE_PUBLIC_THREADS);
    world.discord.enforce_rate_limits();
    world.discord.set_round_trip(delay);
    time_bystanders("before the Swiss", &world, for_a_while());
    let (mut field, started) = (Field::start(&world.channel, "swiss", players, None), Instant::now());
    std::thread::scope(|scope| {
        let playing = scope.spawn(|| {
            while field.event.announcement().is_none() {
                field.attend();
                std::thread::sleep(2 * BETWEEN_TAPS);
            }
        });
        time_bystanders("during the Swiss", &world, || playing.is_finished());
    });
    let (games, calls) = (field.audit(&mut world.database.connect()), world.discord.calls());
    let (limited, violations) =
        (calls.iter().filter(|it| it.status == Some(429)).count(), world.discord.take_violations());
    println!("a Swiss of {players}: {games} games in {:.0?}", started.elapsed());
    println!("{} calls, {limited} answered with 429, violations: {violations:?}", calls.len());
}

fn wait_together(count: usize) {
    let mut world = ProcessWorld::with_tiles();
    for waiting in [0, count] {
        for _ in 0..waiting {
            world.discord.server().channel().person("organiser").create("arena").with("starts", "1d").run().public();
        }
        // The time for the last of them to come to rest.
        std::thread::sleep(Duration::from_secs(2));
        let before = cpu_time(&mut world);
        std::thread::sleep(WATCHED_FOR);
        let used = cpu_time(&mut world).saturating_sub(before);
        println!("{waiting} tournaments waiting: {used:.1?} of CPU in {WATCHED_FOR:?} with no taps");
        time_bystanders(&format!("with {waiting} waiting"), &world, for_a_while());
    }
}

/// Of all the bot's threads, in Linux.
fn cpu_time(world: &mut ProcessWorld) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{}/task", world.bot().id())).unwrap();
    let stats = threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    stats.map(|stat| Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap())).sum()
}
