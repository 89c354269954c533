//! Runs a series of games between the same two players, and keeps the score.

use std::time::Duration;

use rand::{Rng, SeedableRng, rngs::StdRng};

use super::args::Player;
use super::console::{Console, Stop};
use super::menu::Setup;
use super::{board, turn};
use crate::analysis::Review;
use crate::engine::{Budget, Engine, Level};
use crate::game::{Action, Actor, DrawCause, Ending, Game, PlayerId, Seat, WinCause};
use crate::rules::{Aim, BySide, Outcome, Side, plain};
use crate::text;
use crate::text::Language;

pub struct Session<'a> {
    console: &'a mut dyn Console,
    language: Language,
    game: Game,
    /// The players' names, by their side in the current game.
    names: BySide<String>,
    /// The current side of the player who moved first in the first game.
    host: Side,
    engine: Engine,
    seeds: StdRng,
}

impl<'a> Session<'a> {
    /// The minimum time between moves when a person watches two computer players.
    const WATCHING_PACE: Duration = Duration::from_millis(700);
    /// The time limit for a review. Positions that are not solved in this time get an estimate.
    const REVIEW_TIME: Duration = Duration::from_secs(10);

    pub fn new(console: &'a mut dyn Console, language: Language, setup: Setup) -> Self {
        let seats = BySide::from_fn(|side| match setup.players[side] {
            Player::Human => Seat::Person(PlayerId(side as u64)),
            Player::Computer(level) => Seat::Engine(level),
        });
        let game = Game::new(setup.terms, seats, console.now());
        let (engine, seeds) = (Engine::new(), StdRng::seed_from_u64(setup.seed));
        Self { console, language, game, names: setup.names, host: Side::First, engine, seeds }
    }

    pub fn run(mut self) -> Result<(), Stop> {
        loop {
            let ending = self.play_game()?;
            self.console.say(&format!("{}\n{}", self.announcement(ending), self.score()))?;
            if !self.wants_another()? {
                return Ok(());
            }
            self.game = self.game.rematch(self.console.now());
            self.names = self.names.swapped();
            self.host = !self.host;
        }
    }

    fn play_game(&mut self) -> Result<Ending, Stop> {
        let board = self.game.terms.board;
        let [first, second] = Side::BOTH.map(|side| self.name_with_piece(side));
        let (game, line) = (self.language.board_name(board), board.variant().line());
        self.show_board(&text!(
            self.language,
            "terminal-title",
            game = game,
            first = first,
            second = second,
            line = line
        ))?;
        loop {
            if let Some(ending) = self.game.ending() {
                return Ok(ending);
            }
            let (side, turn) = (self.game.position().side_to_move(), self.game.turn);
            let name = self.name_with_piece(side);
            self.game = match self.game.seats[side] {
                Seat::Person(player) => turn::take(self.console, self.language, &self.game, player, &name)?,
                seat => self.computer_turn(seat.level().unwrap_or_default())?,
            };
            if let Some(cell) = self.game.history.last_move().filter(|_| self.game.turn != turn) {
                let played = board.variant().move_name(cell);
                self.show_board(&text!(self.language, "terminal-played", name = name, played = played))?;
            }
        }
    }

    fn computer_turn(&mut self, level: Level) -> Result<Game, Stop> {
        let (began, seed) = (self.console.now(), self.seeds.next_u64());
        let choose = |budget: &mut Budget| self.engine.choose(self.game.position(), level, seed, budget);
        let cell = think(self.console, level.thinking_time(self.game.terms.board), choose)?;

        let watched = self.console.is_attended() && self.game.seats.0.iter().all(|seat| seat.level().is_some());
        while watched && self.console.now() < began + Self::WATCHING_PACE {
            self.console.poll_answer()?;
        }
        let play = |cell| self.game.apply(Actor::Engine, Action::Move(Aim::Cell(cell)), self.console.now()).ok();
        Ok(cell.and_then(play).expect("the engine has a legal move while a game goes on").0)
    }

    fn wants_another(&mut self) -> Result<bool, Stop> {
        loop {
            match plain(&self.console.ask(&text!(self.language, "terminal-ask-again"))?).as_str() {
                "" | "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                "r" | "review" => self.review()?,
                _ => self.console.say(&text!(self.language, "terminal-bad-again"))?,
            }
        }
    }

    fn review(&mut self) -> Result<(), Stop> {
        let game = &self.game;
        let review =
            think(self.console, Self::REVIEW_TIME, |budget| Review::of(&game.history, &mut self.engine, budget))?;
        let symbol = |outcome| match outcome {
            Outcome::Win(side) => board::piece(game.terms.piece(side)),
            Outcome::Draw => "=".to_owned(),
        };
        let names = BySide::from_fn(|side| self.name_with_piece(side));
        self.console.say(&format!("\n{}\n", self.language.review_summary(&review, &names, symbol)))
    }

    fn show_board(&mut self, caption: &str) -> Result<(), Stop> {
        self.console.say(&format!("\n{caption}\n\n{}\n", board::draw(&self.game)))
    }

    fn name_with_piece(&self, side: Side) -> String {
        format!("{} ({})", self.names[side], board::piece(self.game.terms.piece(side)))
    }

    fn announcement(&self, ending: Ending) -> String {
        let name = |side: Side| self.names[side].as_str();
        match ending {
            Ending::Win(side, WinCause::Timeout) => {
                text!(self.language, "terminal-wins-on-time", winner = name(side), loser = name(!side))
            }
            Ending::Win(side, _) => text!(self.language, "terminal-wins", winner = name(side)),
            Ending::Draw(DrawCause::Blocked) => text!(self.language, "terminal-draw-blocked"),
            Ending::Draw(DrawCause::Timeout) => {
                let side = self.game.position().side_to_move();
                let reason = text!(self.language, "reason-timeout-draw", name = name(side), opponent = name(!side));
                format!("{}: {reason}", text!(self.language, "status-draw"))
            }
            Ending::Draw(_) => text!(self.language, "terminal-draw-full"),
            Ending::Aborted(_) => text!(self.language, "terminal-aborted"),
        }
    }

    fn score(&self) -> String {
        let (tally, host) = (self.game.tally, self.host);
        text!(
            self.language,
            "terminal-score",
            first = self.name_with_piece(host),
            first_wins = tally.wins[host],
            second = self.name_with_piece(!host),
            second_wins = tally.wins[!host],
            draws = tally.draws,
        )
    }
}

/// Runs a search that ends after `time`, or on Ctrl-C.
fn think<T>(console: &dyn Console, time: Duration, search: impl FnOnce(&mut Budget) -> T) -> Result<T, Stop> {
    let deadline = console.now() + time;
    let found = search(&mut Budget::until(&|| console.now() >= deadline || console.check_interrupt().is_err()));
    console.check_interrupt().map(|()| found)
}
