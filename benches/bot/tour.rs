//! Uses every command, button and autocomplete, and times each one from the event to the reply.

use std::time::{Duration, Instant};

use crate::fake::{Answer, Command, Condition, Message, Person};
use crate::harness::{Game, ProcessWorld, move_buttons};
use crate::{history, percentile};

/// Prints the median and the worst time of each step, for each size of database.
pub fn compare(sizes: &[u32], rounds: usize, delay: Duration) {
    let mut tours: Vec<Tour> = sizes.iter().map(|&games| Tour::take(games, rounds, delay)).collect();
    print!("{:<32}", "median and worst ms, by games");
    for games in sizes {
        print!("{games:>20}");
    }
    for step in tours.last().into_iter().flat_map(|tour| &tour.times).map(|(step, _)| step.clone()).collect::<Vec<_>>()
    {
        print!("\n{step:<32}");
        for tour in &mut tours {
            match tour.times_of(&step) {
                times if times.is_empty() => print!("{:>20}", "-"),
                times => print!("{:>11.2}{:>9.2}", percentile(times, 50), percentile(times, 100)),
            }
        }
    }
    println!();
}

#[derive(Default)]
struct Tour {
    times: Vec<(String, Vec<Duration>)>,
}

impl Tour {
    fn take(games: u32, rounds: usize, delay: Duration) -> Self {
        let (mut tour, mut world) = (Self::default(), ProcessWorld::start());
        let reader = history::fill(&mut world, games);
        world.discord.set_round_trip(delay);
        for _ in 0..rounds {
            // New players in each round stay within the limits against floods, and their games stay rated.
            let channel = world.server.channel();
            let (ann, ben) = (channel.person("ann"), channel.person("ben"));
            tour.play_a_friend(&ann, &ben);
            tour.end_games_early(&ann, &ben);
            tour.play_the_bot(&ann);
            tour.learn(&ann);
            tour.look_around(&reader.at(&channel), &ben);
            tour.use_menus(&ann.as_admin(), &ben);
            tour.hold_a_tournament(&ann, &ben);
            tour.manage(&ann.as_admin(), &ben);
        }
        tour
    }

    fn play_a_friend(&mut self, ann: &Person, ben: &Person) {
        self.run("/connect4 opponent", ann.challenge(ben, "7x6")).public();
        self.run("/games", ann.command("games"));
        let board = self.run("/board", ann.command("board")).public();
        self.click("Accept", ben, &board, "Accept");
        for (player, column) in [ann, ben].into_iter().cycle().zip(["1", "1", "2", "2", "3"]) {
            self.click("a column", player, &board, column);
        }
        self.suggest("/move, suggesting moves", ben.command("move"), "move");
        self.suggest("/move, suggesting games", ann.command("move"), "game");
        self.click("a refused tap", ann, &board, "4").private();
        let board = self.run("/move", ben.command("move").with("move", "3")).public();
        self.click("a winning, rated move", ann, &board, "4");
        self.click("Rematch, asked", ann, &board, "Rematch");
        self.click("Rematch, agreed", ben, &board, "Rematch").public();
        self.run("/forfeit", ann.command("forfeit")).public();
    }

    fn end_games_early(&mut self, ann: &Person, ben: &Person) {
        let challenge = self.run("/tictactoe opponent", ann.challenge(ben, "3x3")).public();
        self.click("Decline", ben, &challenge, "Decline");
        let board = Game::start(ann, ben, "9x9").play("e5").board;
        self.click("the first of two taps", ben, &board, "1");
        self.click("Back", ben, &board, "Back");
        ben.click(&board, "2").update();
        self.click("a cell", ben, &board, "a2");
        self.click("Offer draw", ann, &board, "Offer draw");
        self.click("Accept draw", ben, &board, "Accept draw");
        let question = self.click("Forfeit", ben, &Game::start(ann, ben, "7x6").play("44").board, "Forfeit").private();
        self.click("Forfeit, confirmed", ben, &question, "Forfeit");
    }

    fn play_the_bot(&mut self, ann: &Person) {
        let board = self.run("/connect4, open", ann.new_game("7x6")).public();
        self.click("Play the bot", ann, &board, "Play the bot");
        self.click("a column, with Medium's reply", ann, &board, "4");
        self.click("Hint", ann, board.shows("Medium played"), "Hint");
        self.click("Undo", ann, &board, "Undo");
        ann.command("forfeit").run().public();
        self.run("/connect4 level", ann.new_game("7x6").with("level", "easy")).public();
        ann.command("forfeit").run().public();
        let watched = self.run("/watch", ann.command("watch")).public();
        self.click("Stop", ann, &watched, "Stop");
    }

    fn learn(&mut self, ann: &Person) {
        self.suggest("/review, suggesting games", ann.command("review"), "game");
        let review = self.run("/review", ann.command("review")).private();
        for face in ["First", "Next", "Last", "Share"] {
            if review.now().offers().contains(&face) {
                self.click(&format!("review: {face}"), ann, &review, face);
            }
        }
        self.run("/analyse", ann.command("analyse").with("moves", "4444443332255"));
        let puzzle = self.run("/puzzle", ann.command("puzzle")).private();
        if let Some(column) = move_buttons(&puzzle.now()).first() {
            self.click("puzzle: a column", ann, &puzzle, column);
        }
        self.click("puzzle: Another", ann, &puzzle, "Another");
    }

    fn look_around(&mut self, ann: &Person, ben: &Person) {
        self.run("/help", ann.command("help"));
        let list = self.run("/leaderboard", ann.command("leaderboard")).message();
        let shown = list.now();
        for face in shown.offers() {
            self.click(if face == "Next" { "leaderboard: Next" } else { "leaderboard: own page" }, ann, &list, face);
        }
        for by in ["wins", "streak", "bot"] {
            self.run(&format!("/leaderboard by {by}"), ann.command("leaderboard").with("by", by));
        }
        self.run("/leaderboard of the week", ann.command("leaderboard").with("period", "week"));
        self.run("/profile", ben.command("profile").with("user", ann));
        // In a hidden channel the bot may not attach files, so it draws no chart.
        ben.channel.set(Condition::Hidden);
        self.run("/profile without its chart", ben.command("profile").with("user", ann));
        ben.channel.set(Condition::Open);
    }

    fn use_menus(&mut self, boss: &Person, ben: &Person) {
        self.note("Profile, of a member", boss.member_command("Profile", ben));
        let challenge = self.note("Challenge, of a member", boss.member_command("Challenge", ben)).public();
        ben.click(&challenge, "Decline").update();
        self.click("help: Leaderboard", ben, &ben.command("help").run().private(), "Leaderboard");
        self.note("leaderboard: a menu", ben.select(&ben.command("leaderboard").run().message(), "Tic-tac-toe"));
        self.note("settings: a menu", boss.select(&boss.command("settings").run().private(), "on"));
        self.note("preferences: a menu", ben.select(&ben.command("preferences").run().private(), "English"));
    }

    fn hold_a_tournament(&mut self, ann: &Person, ben: &Person) {
        let card = self.run("/tournament create", ann.create("swiss")).public();
        for (player, face) in [(ann, "Join"), (ben, "Join"), (ben, "Leave"), (ben, "Join"), (ann, "Start now")] {
            self.click(&format!("tournament: {face}"), player, &card, face);
        }
        for face in ["My game", "Standings"] {
            self.click(&format!("tournament: {face}"), ben, &card, face);
        }
        self.run("/tournament list", ben.command("tournament list"));
        self.suggest("/tournament, suggesting", ann.command("tournament end"), "tournament");
        self.run("/tournament end", ann.command("tournament end"));
        self.run("/leaderboard by trophies", ben.command("leaderboard").with("by", "trophies"));
    }

    fn manage(&mut self, boss: &Person, ben: &Person) {
        self.run("/settings", boss.command("settings").with("timer", "10m"));
        self.run("/preferences", ben.command("preferences").with("pings", false));
        Game::start(boss, ben, "3x3");
        let abort = || boss.command("moderate abort").with("player", ben);
        self.suggest("/moderate, suggesting games", abort(), "game");
        self.run("/moderate abort", abort());
        let question = self.run("/moderate reset", boss.command("moderate reset").with("player", ben)).private();
        self.click("a player's new season", boss, &question, "Start a new season");
        self.run("/privacy export", ben.command("privacy export"));
        let question = self.run("/privacy delete", ben.command("privacy delete")).private();
        self.click("Delete my data", ben, &question, "Delete my data");
    }

    fn run(&mut self, step: &str, command: Command) -> Answer {
        self.note(step, command.run())
    }

    fn click(&mut self, step: &str, person: &Person, message: &Message, face: &str) -> Answer {
        self.note(step, person.click(message, face))
    }

    fn suggest(&mut self, step: &str, command: Command, option: &str) {
        let started = Instant::now();
        assert!(!command.suggestions(option, "").is_empty(), "{step} found nothing");
        self.times_of(step).push(started.elapsed());
    }

    fn note(&mut self, step: &str, answer: Answer) -> Answer {
        self.times_of(step).push(answer.took);
        answer
    }

    /// The times recorded for `step`. Steps are stored in the order in which they first ran.
    fn times_of(&mut self, step: &str) -> &mut Vec<Duration> {
        let index = self.times.iter().position(|(known, _)| known == step).unwrap_or_else(|| {
            self.times.push((step.to_owned(), Vec::new()));
            self.times.len() - 1
        });
        &mut self.times[index].1
    }
}
