//! Tests of the parts that need a keyboard or a clock: the menu, the timer and the delay between computer moves.
//! `tests/e2e` covers the rest.

use std::collections::VecDeque;
use std::time::Duration;

use clap::Parser;

use super::PlayArgs;
use super::console::{Console, Stop};
use crate::game::Timestamp;
use crate::text::Language;

/// A fake console that types `lines` in order. A line such as `wait 5` advances the clock by that many seconds instead.
#[derive(Default)]
struct Visitor {
    lines: VecDeque<&'static str>,
    now: Timestamp,
    idle_until: Timestamp,
    screen: String,
    countdown: Vec<String>,
}

impl Console for Visitor {
    fn is_attended(&self) -> bool {
        true
    }

    fn now(&self) -> Timestamp {
        self.now
    }

    fn check_interrupt(&self) -> Result<(), Stop> {
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result<(), Stop> {
        self.screen += &anstream::adapter::strip_str(text).to_string();
        Ok(())
    }

    fn rewrite_line_above(&mut self, text: &str) -> Result<(), Stop> {
        self.countdown.push(text.to_owned());
        Ok(())
    }

    fn poll_line(&mut self) -> Result<Option<String>, Stop> {
        if self.now < self.idle_until {
            self.now = self.now + Duration::from_millis(100);
            return Ok(None);
        }
        let line = self.lines.pop_front().ok_or(Stop::Quit)?;
        if let Some(seconds) = line.strip_prefix("wait ") {
            self.idle_until = self.now + Duration::from_secs(seconds.parse().unwrap());
            return Ok(None);
        }
        self.say(line).map(|()| Some(line.to_owned()))
    }

    fn abandon_prompt(&mut self) -> Result<(), Stop> {
        self.say("")
    }
}

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: PlayArgs,
}

fn visit(options: &str, lines: &[&'static str]) -> Visitor {
    let args = Command::parse_from(["play", "--seed", "1"].into_iter().chain(options.split_whitespace())).args;
    let mut visitor = Visitor { lines: lines.iter().copied().collect(), ..Visitor::default() };
    super::play(&mut visitor, Language::ENGLISH, args).unwrap();
    visitor
}

impl Visitor {
    #[track_caller]
    fn saw(&self, text: &str, times: usize) {
        assert_eq!(self.screen.matches(text).count(), times, "{text:?} in:\n{}", self.screen);
    }
}

const TIMED: &str = "--size 7x6 --players human,human --names ann,ben --piece x --timer 15s";

#[test]
fn the_menu_asks_for_game_size_players_names_and_piece() {
    visit("", &["2", "3", "1", "ann", "ben", "2"]).saw("Tic-tac-toe 5x5: ann (O) against ben (X).\nGet 4 in a row", 1);
}

#[test]
fn enter_alone_leads_to_connect_four_against_the_computer() {
    visit("", &[""; 6]).saw("Connect Four: Player 1 (X) against Medium (O).", 1);
}

#[test]
fn the_menu_takes_words_and_lets_the_human_pick_when_the_computer_starts() {
    let visitor = visit("", &["Connect Four", "6X5", "3", "easy", "ann", "red"]);
    visitor.saw("Connect Four 6x5: Easy (O) against ann (X).", 1);
    visitor.saw("Easy (O) played", 1);
}

#[test]
fn the_menu_asks_only_for_what_is_missing() {
    let visitor = visit("--size 3x3 --players human,easy --names ann,", &["o"]);
    visitor.saw("?", 1);
    visitor.saw("ann (O) against Easy (X)", 1);
}

#[test]
fn the_menu_asks_again_after_an_answer_that_it_cannot_use() {
    let visitor = visit("--size 3x3", &["0", "5", "human", "1", "\x1b[2J", "ann", "ann", ""]);
    visitor.saw("Type a number from 1 to 4", 3);
    visitor.saw("A nickname has at most 32 characters", 1);
    visitor.saw("ann 1 (X) against ann 2 (O)", 1);
}

#[test]
fn q_leaves_from_every_question() {
    for answered in 0..8 {
        let lines = [&[""; 8][..answered], &["q", "unread"]].concat();
        let visitor = visit("", &lines);
        assert!(visitor.screen.ends_with("q\n\nThanks for playing.\n") && visitor.lines == ["unread"], "{answered}");
    }
}

#[test]
fn the_countdown_ticks_each_second_and_the_slow_player_loses() {
    let visitor = visit(TIMED, &["4", "4", "wait 20"]);
    let ticks: Vec<String> = (0..15).rev().map(|left| format!("Time left: 0:{left:02}")).collect();
    assert_eq!(visitor.countdown, ticks);
    visitor.saw("ann ran out of time. ben wins!\nScore: ann (X) 0, ben (O) 1, 0 draws", 1);
}

#[test]
fn each_move_has_the_whole_time_but_a_refused_one_earns_none() {
    let visitor = visit(TIMED, &["4", "4", "wait 14", "4", "wait 10", "8", "wait 5", "n"]);
    visitor.saw("Time left: 0:15", 2);
    visitor.saw("Time left: 0:05", 1);
    visitor.saw("ben ran out of time", 1);
}

#[test]
fn a_first_move_has_a_minute_and_missing_it_aborts_the_game() {
    let visitor = visit(TIMED, &["wait 59", "4", "wait 60", "n"]);
    visitor.saw("Time left: 1:00", 2);
    visitor.saw("Aborted: time ran out before both players had moved.\nScore: ann (X) 0, ben (O) 0, 0 draws", 1);
}

#[test]
fn computers_play_at_a_pace_that_can_be_followed_and_stopped() {
    visit("--size 7x6 --players beginner,beginner", &["wait 3", "q"]).saw(" played ", 4);
}

#[test]
fn nonsense_after_a_game_gets_a_message_and_full_width_keys_count() {
    let visitor =
        visit("--size 3x3 --names ann,ben --piece x", &["１", "1", "4", "2", "5", "3", "what", "ｒ", "Ｎ", "unread"]);
    visitor.saw("Press Enter, or type r or n.", 1);
    visitor.saw("decided the game", 1);
    assert_eq!(visitor.lines, ["unread"]);
    assert_eq!(visit("", &["ｑ", "unread"]).lines, ["unread"]);
}
