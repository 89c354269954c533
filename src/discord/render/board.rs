//! A game's message: status, embed and buttons.

use super::buttons::{challenge_buttons, game_buttons};
use super::grid::Grid;
use super::levels::with_levels;
use super::markup::DOT;
use super::names::{person_name, side_name, timer_name};
use super::status::status_in;
use super::view::{View, piece_label};
use crate::discord::message::{Embed, Message};
use crate::game::{Challenge, Game};
use crate::rating::{PairHistory, Unrated};
use crate::room::{RatingStatus, Room, Stage};
use crate::rules::{GameKind, Side};
use crate::text;
use crate::text::Language;

pub fn room(room: &Room, view: View) -> Message {
    let (embed, rows) = match room.stage() {
        Stage::Challenge(challenge) => {
            let embed = room.is_open().then(|| challenge_embed(room, challenge, view));
            (embed, vec![challenge_buttons(room, challenge, view.language)])
        }
        Stage::Game(game) => {
            let grid = Grid {
                history: &game.history,
                terms: game.terms,
                theme: room.appearance().theme,
                picked_column: view.picked_column,
            };
            let text = grid.draw(view.style, view.language);
            let embed = Embed { title: title(room, game, view), text, footer: footer(room, game, view.language) };
            (Some(embed), game_buttons(room, game, grid, view.language))
        }
    };
    with_levels(Message { content: status_in(room, view), embed, rows, ..Message::default() }, room, view.language)
}

fn challenge_embed(room: &Room, challenge: &Challenge, view: View) -> Embed {
    let (language, terms) = (view.language, challenge.terms);
    let (name, piece) = (person_name(room, challenge.challenger, language), piece_label(room, challenge.side, view));
    let sides = match challenge.side {
        Side::First => text!(language, "terms-challenger-first", name = name, piece = piece),
        Side::Second => text!(language, "terms-challenger-second", name = name, piece = piece),
    };
    let line = text!(language, "terms-line", line = terms.board.variant().line());
    let timer = terms.timer.map(|timer| text!(language, "terms-timer", time = timer_name(language, timer)));
    let mut lines: Vec<String> = [sides, line].into_iter().chain(timer).collect();
    let mut footer = None;
    match room.rating() {
        Some(RatingStatus::Offered { challenger, target }) => {
            let rated = |player, rating| format!("{} ({rating})", person_name(room, player, language));
            let first = rated(challenge.challenger, challenger);
            let players = match challenge.target.zip(target) {
                Some((player, rating)) => text!(language, "versus", first = first, second = rated(player, rating)),
                None => first,
            };
            lines.push(text!(language, "terms-rated", players = players));
        }
        Some(RatingStatus::Unrated(reason)) => footer = Some(unrated_reason(reason, language)),
        _ => {}
    }
    Embed { title: language.board_name(terms.board), text: lines.join("\n"), footer }
}

fn title(room: &Room, game: &Game, view: View) -> String {
    let [first, second] = Side::BOTH.map(|side| {
        let rating = match room.rating() {
            Some(RatingStatus::Rated { before, after: Some(after) }) => {
                format!(" ({} {:+})", after[side], after[side].points - before[side].points)
            }
            Some(RatingStatus::Rated { before, after: None }) => format!(" ({})", before[side]),
            _ => String::new(),
        };
        format!("{} {}{rating}", piece_label(room, side, view), side_name(room, game, side, view.language))
    });
    [view.language.board_name(game.terms.board), text!(view.language, "versus", first = first, second = second)]
        .join(DOT)
}

fn footer(room: &Room, game: &Game, language: Language) -> Option<String> {
    let board = game.terms.board;
    let is_unusual = board.game() == GameKind::TicTacToe && board != board.game().usual_board();
    let line = (is_unusual && room.is_open()).then(|| text!(language, "terms-line", line = board.variant().line()));
    let rating = match room.rating() {
        _ if game.assisted => Some(text!(language, "unrated-assisted")),
        Some(RatingStatus::Unrated(reason)) if !room.is_exhibition() => Some(unrated_reason(reason, language)),
        _ => None,
    };
    line.into_iter().chain(rating).reduce(|line, rating| line + DOT + &rating)
}

fn unrated_reason(reason: Unrated, language: Language) -> String {
    match reason {
        Unrated::AgainstEngine => text!(language, "unrated-bot"),
        Unrated::NoServer => text!(language, "unrated-no-server"),
        Unrated::ServerChoice => text!(language, "unrated-server"),
        Unrated::PlayerChoice => text!(language, "unrated-chosen"),
        Unrated::DailyLimit => text!(language, "unrated-daily-limit", games = PairHistory::DAILY_LIMIT),
        Unrated::Repeat => text!(language, "unrated-repeat"),
        Unrated::Aborted => text!(language, "unrated-aborted"),
    }
}
