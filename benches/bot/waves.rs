//! Measures what one wave of work does to a bystander: thousands of timeouts, or one person who asks for everything.

use std::time::{Duration, Instant};

use inarow::engine::{Budget, Engine, Level};
use inarow::game::Ending;
use inarow::rules::{Aim, Board, History};

use crate::fake::{Message, Pending, Person, Reply};
use crate::harness::{Game, ProcessWorld};
use crate::{load, percentile};

/// How many interactions the set-up sends before it waits for their answers.
const AT_ONCE: usize = 200;
const TIMER: Duration = Duration::from_secs(15);

/// The time from a tap until the bot's reply is on the board. The level has no book, so it has to search.
fn bot_move(person: &Person) -> Duration {
    let board = person.new_game("7x6").with("level", "expert").run().public();
    let tapped = Instant::now();
    person.click(&board, "1");
    board.shows(&format!("{} to move", person.mention()));
    tapped.elapsed()
}

fn print_times(name: &str, mut times: Vec<Duration>) {
    let [median, slowest] = [50, 100].map(|percent| percentile(&mut times, percent));
    println!("{name}: median {median:.0} ms, slowest {slowest:.0} ms, of {}", times.len());
}

fn for_all<T>(items: &[T], send: impl Fn(&T) -> Pending) -> Vec<crate::fake::Answer> {
    let answers = |chunk: &[T]| chunk.iter().map(&send).collect::<Vec<_>>().into_iter().map(Pending::answer);
    items.chunks(AT_ONCE).flat_map(answers).collect()
}

/// Starts `count` games and lets them all run out of time.
pub fn time_out_together(count: usize, delay: Duration) {
    let mut world = ProcessWorld::start();
    let pairs: Vec<_> =
        (0..count).map(|_| world.server.channel()).map(|at| ["a", "b"].map(|it| at.person(it))).collect();
    let challenges = for_all(&pairs, |[ann, ben]| ann.challenge(ben, "7x6").with("timer", "15s").send());
    let games: Vec<(Message, _)> = challenges.into_iter().map(crate::fake::Answer::public).zip(pairs).collect();
    for_all(&games, |(board, [_, ben])| ben.press(&board.button("Accept")));
    for_all(&games, |(board, [ann, _])| ann.press(&board.button("4")));
    let first_deadline = Instant::now() + TIMER;
    for_all(&games, |(board, [_, ben])| ben.press(&board.button("4")));
    println!("{count} deadlines within {:.1?}", (Instant::now() + TIMER) - first_deadline);
    world.discord.set_round_trip(delay);
    std::thread::sleep(first_deadline.saturating_duration_since(Instant::now()));

    let (mut behind, mut times) = (games, Vec::new());
    while !behind.is_empty() {
        times.push(bot_move(&world.server.channel().person("bystander")));
        behind.retain(|(board, _)| !board.text().contains("ran out of time"));
    }
    println!("all boards show it {:.1?} after the first deadline", first_deadline.elapsed());
    println!("most resident memory: {}", load::memory(&mut world, "VmHWM:"));
    print_times("a bystander's bot move", times);
}

/// The moves of a 7x6 game of that level against itself.
fn game_of_level(level: Level, seed: u64) -> String {
    let (mut engine, mut game) = (Engine::new(), History::new(Board::Connect7x6.variant()));
    while Ending::on_board(game.position()).is_none() {
        let cell = engine.choose(game.position(), level, seed, &mut Budget::unlimited()).unwrap();
        game.play(Aim::Cell(cell)).unwrap();
    }
    game.to_string()
}

/// One person starts 25 games of the top level against itself, and keeps asking for 40 reviews.
pub fn hog_the_engine(rounds: usize, delay: Duration) {
    let world = ProcessWorld::start();
    let finished = |player: &Person, number: usize| {
        let moves = format!("{}{}{}45", 1 + number % 7, 1 + number / 7 % 7, 1 + number / 49 % 7);
        Game::start(player, &world.channel.person("ben"), "9x7").play(&moves).forfeited_by(player).board
    };
    let whole_game = |player: &Person, seed| {
        Game::start(player, &world.channel.person("ben"), "7x6").play(&game_of_level(Level::Hard, seed)).board
    };
    let hog = world.channel.person("hog");
    let reviews: Vec<_> = (0..40).map(|number| finished(&hog, number).button("Review")).collect();
    let strangers = (0..rounds).map(|_| world.channel.person("stranger"));
    let strangers: Vec<_> = strangers.zip(0..).map(|(it, number)| (whole_game(&it, number), it)).collect();
    world.discord.set_round_trip(delay);
    let watch = |_| {
        let command = hog.at(&world.server.channel()).command("watch").with("game", "connect4").with("size", "9x7");
        command.with("first", "perfect").with("second", "perfect").run()
    };
    let is_refusal = |reply: &Reply| matches!(reply, Reply::Private(_, it) if it.text().contains("their turn"));
    println!("{} of 25 games were refused", (0..25).map(watch).filter(|it| is_refusal(&it.reply)).count());

    let mut times = [("a puzzle", Vec::new()), ("a 7x6 review", Vec::new()), ("a bot move", Vec::new())];
    for (board, stranger) in strangers {
        for review in &reviews {
            hog.press(review).abandon();
        }
        let puzzle = stranger.command("puzzle").run().private();
        times[0].1.push(stranger.click(&puzzle, "Another").took);
        times[1].1.push(stranger.click(&board, "Review").took);
        times[2].1.push(bot_move(&stranger));
    }
    for (name, times) in times {
        print_times(name, times);
    }
}
