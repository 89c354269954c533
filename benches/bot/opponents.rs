//! Measures how much many simultaneous games against the top level slow down a game between two people.

use std::time::{Duration, Instant};

use inarow::engine::connect4::VARIANT;
use inarow::engine::{Budget, Engine, Level};
use inarow::rules::Position;

use crate::fake::{Message, PATIENCE, Pending, Person, Reply};
use crate::harness::{ProcessWorld, grid};
use crate::{load, percentile};

const BETWEEN_CLICKS: Duration = Duration::from_millis(10);

#[derive(Default)]
struct Times {
    clicks_between_people: Vec<Duration>,
    other_interactions: Vec<Duration>,
    /// The time from a player's click until the engine's move appears on the board.
    engine_replies: Vec<Duration>,
}

/// A simulated player who plays one game after another, well enough to get past the opening book.
struct Challenger {
    person: Person,
    board: Option<Message>,
    position: Position,
    awaited: Option<Pending>,
    tapped: Option<Instant>,
    rests_until: Instant,
}

impl Challenger {
    fn attend(&mut self, pause: Duration, adviser: &mut Engine, times: &mut Times) {
        assert!(self.tapped.is_none_or(|tapped| tapped.elapsed() < PATIENCE), "the engine does not move");
        if let Some(pending) = &self.awaited {
            let Some(answer) = pending.answer_within(Duration::ZERO) else { return };
            times.other_interactions.push(answer.took);
            match answer.reply {
                Reply::Update(..) => {}
                _ => self.board = Some(answer.public()),
            }
            self.awaited = None;
        }
        let Some(board) = &self.board else {
            self.awaited = Some(self.person.new_game("7x6").with("level", "perfect").send());
            return;
        };
        if let Some(tapped) = self.tapped {
            let shown = board.now();
            if !shown.offers().contains(&"Forfeit") {
                (self.board, self.tapped, self.position) = (None, None, Position::empty(VARIANT));
                return;
            }
            let cells = grid(&shown);
            let mut seen = VARIANT.rows().flatten().zip(cells.chars());
            let Some((reply, _)) = seen.find(|&(cell, piece)| piece != '.' && self.position.at(cell).is_none()) else {
                return;
            };
            times.engine_replies.push(tapped.elapsed());
            (self.position, self.tapped) = (self.position.play_unchecked(reply), None);
            self.rests_until = Instant::now() + pause.mul_f64(rand::random_range(0.5..1.5));
        }
        if Instant::now() >= self.rests_until {
            let cell = adviser.choose(&self.position, Level::Medium, rand::random(), &mut Budget::unlimited()).unwrap();
            self.awaited = Some(self.person.press(&board.button(&VARIANT.move_name(cell))));
            (self.position, self.tapped) = (self.position.play_unchecked(cell), Some(Instant::now()));
        }
    }
}

/// Each challenger waits for about `pause` between the engine's move and their own.
pub fn crowd_the_engine(tables: usize, pause: Duration, clicks: usize) {
    let mut world = ProcessWorld::start();
    let challenger = |number| Challenger {
        person: world.server.channel().person(&format!("player{number}")),
        board: None,
        position: Position::empty(VARIANT),
        awaited: None,
        tapped: None,
        rests_until: Instant::now() + pause.mul_f64(rand::random()),
    };
    let mut challengers: Vec<_> = (0..tables).map(challenger).collect();
    let (mut adviser, mut times, [ann, ben]) = (Engine::new(), Times::default(), world.people(["ann", "ben"]));
    while times.clicks_between_people.len() < clicks {
        let challenge = ann.challenge(&ben, "7x6").run();
        times.other_interactions.push(challenge.took);
        let board = challenge.public();
        for (person, face) in [&ben, &ann].into_iter().cycle().zip(["Accept", "1", "2", "1", "2", "1", "2", "1"]) {
            std::thread::sleep(BETWEEN_CLICKS);
            for challenger in &mut challengers {
                challenger.attend(pause, &mut adviser, &mut times);
            }
            let answer = person.click(&board, face);
            times.clicks_between_people.push(answer.took);
            answer.update();
        }
    }
    let last_answers = challengers.into_iter().filter_map(|challenger| challenger.awaited);
    times.other_interactions.extend(last_answers.map(|pending| pending.answer().took));

    println!("{tables} games against perfect; the bot's resident memory is {}", load::memory(&mut world, "VmRSS:"));
    println!("{:<24}{:>8}{:>12}{:>12}{:>12}", "", "count", "median ms", "p99 ms", "slowest ms");
    for (name, mut times) in [
        ("clicks between people", times.clicks_between_people),
        ("other interactions", times.other_interactions),
        ("engine replies", times.engine_replies),
    ] {
        let [median, slow, slowest] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
        println!("{name:<24}{:>8}{median:>12.2}{slow:>12.2}{slowest:>12.2}", times.len());
    }
}
