//! A game's message: status, card and buttons.

use super::grid::Grid;
use super::keys::{challenge_keys, match_keys};
use super::markup::DOT;
use super::names::{person_name, side_name, timer_name};
use super::status::status_in;
use super::view::{View, piece_label};
use crate::discord::screen::{Card, Screen};
use crate::matches::{Challenge, Match};
use crate::rating::{Meetings, Unrated};
use crate::rooms::{Room, Stage, Stakes};
use crate::rules::{Game, Side};
use crate::text;
use crate::text::Language;

pub fn room(room: &Room, view: View) -> Screen {
    let (card, rows) = match &room.stage {
        Stage::Challenge(challenge) => {
            let card = room.is_open().then(|| challenge_card(room, challenge, view));
            (card, vec![challenge_keys(room, challenge, view.language)])
        }
        Stage::Match(game) => {
            let grid = Grid {
                history: &game.history,
                terms: game.terms,
                theme: room.look.theme,
                picked_column: view.picked_column,
            };
            let text = grid.draw(view.style, view.language);
            let card = Card { title: title(room, game, view), text, footer: footer(room, game, view.language) };
            (Some(card), match_keys(room, game, grid, view.language))
        }
    };
    Screen { content: status_in(room, view), card, rows, ..Screen::default() }
}

fn challenge_card(room: &Room, challenge: &Challenge, view: View) -> Card {
    let (language, terms) = (view.language, challenge.terms);
    let (name, piece) = (person_name(room, challenge.challenger, language), piece_label(room, challenge.side, view));
    let sides = match challenge.side {
        Side::First => text!(language, "terms-challenger-first", name = name, piece = piece),
        Side::Second => text!(language, "terms-challenger-second", name = name, piece = piece),
    };
    let line = text!(language, "terms-line", line = terms.board.variant().line());
    let timer = terms.timer.map(|timer| text!(language, "terms-timer", time = timer_name(language, timer)));
    let lines: Vec<String> = [sides, line].into_iter().chain(timer).collect();
    let footer = (!room.wishes.rated).then(|| unrated_reason(Unrated::PlayerChoice, language));
    Card { title: language.board_name(terms.board), text: lines.join("\n"), footer }
}

fn title(room: &Room, game: &Match, view: View) -> String {
    let [first, second] = Side::BOTH.map(|side| {
        let rating = match room.stakes {
            Some(Stakes::Rated { before, after: Some(after) }) => {
                format!(" ({} {:+})", after[side], after[side].points - before[side].points)
            }
            Some(Stakes::Rated { before, after: None }) => format!(" ({})", before[side]),
            _ => String::new(),
        };
        format!("{} {}{rating}", piece_label(room, side, view), side_name(room, game, side, view.language))
    });
    [view.language.board_name(game.terms.board), text!(view.language, "versus", first = first, second = second)]
        .join(DOT)
}

fn footer(room: &Room, game: &Match, language: Language) -> Option<String> {
    let board = game.terms.board;
    let is_unusual = board.game() == Game::TicTacToe && board != board.game().usual_board();
    let line = (is_unusual && room.is_open()).then(|| text!(language, "terms-line", line = board.variant().line()));
    let stakes = match room.stakes {
        _ if game.assisted => Some(text!(language, "unrated-assisted")),
        Some(Stakes::Unrated(reason)) if !room.is_exhibition() => Some(unrated_reason(reason, language)),
        _ => None,
    };
    line.into_iter().chain(stakes).reduce(|line, stakes| line + DOT + &stakes)
}

fn unrated_reason(reason: Unrated, language: Language) -> String {
    match reason {
        Unrated::AgainstEngine => text!(language, "unrated-bot"),
        Unrated::NoServer => text!(language, "unrated-no-server"),
        Unrated::ServerChoice => text!(language, "unrated-server"),
        Unrated::PlayerChoice => text!(language, "unrated-chosen"),
        Unrated::DailyLimit => text!(language, "unrated-daily-limit", games = Meetings::DAILY_LIMIT),
        Unrated::Repeat => text!(language, "unrated-repeat"),
        Unrated::Aborted => text!(language, "unrated-aborted"),
    }
}
