//! A game's message: status, embed and buttons.

use super::buttons::{challenge_buttons, game_buttons};
use super::grid::Grid;
use super::levels::with_levels;
use super::markup::{DOT, mention};
use super::names::{opening_name, person_name, series_name, timer_name};
use super::status::status_in;
use super::view::{View, piece_label, side_label};
use crate::discord::message::{Embed, Message};
use crate::discord::rows::even_rows;
use crate::game::{Challenge, Ending, Game, Piece, PlayerId};
use crate::pictures::Ink;
use crate::rating::{PairHistory, Unrated};
use crate::room::{RatingStatus, Room, Stage};
use crate::rules::{GameKind, Side};
use crate::service::OpeningKind;
use crate::text;
use crate::text::Language;

pub fn room(room: &Room, view: View) -> Message {
    let (embed, rows) = match room.stage() {
        Stage::Challenge(challenge) => {
            let embed = room.is_open().then(|| challenge_embed(room, challenge, view));
            (embed, even_rows(challenge_buttons(room, challenge, view.language)))
        }
        Stage::Game(game) => {
            let grid = Grid {
                history: &game.history,
                terms: game.terms,
                skin: view.skin(room),
                picked_column: view.picked_column,
            };
            let text = grid.draw(view.style, view.language);
            let embed = Embed { title: title(room, game, view), text, footer: Some(footer(room, game, view.language)) };
            (Some(embed), game_buttons(room, game, grid, view))
        }
    };
    let board = Message { content: status_in(room, view), embed, rows, accent: accent(room), ..Message::default() };
    with_levels(board, room, view.language)
}

/// The board of a game that started without a tap. It calls its players, and notifies those in `pings`.
pub fn first_board(started: &Room, view: View, pings: Vec<PlayerId>) -> Message {
    let players: Vec<String> = started.people().iter().map(|person| mention(person.id)).collect();
    let call = text!(view.language, "ping-game-started", players = players.join(" "));
    Message { pings, ..room(started, view).with_line(&call) }
}

fn challenge_embed(room: &Room, challenge: &Challenge, view: View) -> Embed {
    let (language, terms) = (view.language, challenge.terms);
    let (name, piece) = (person_name(room, challenge.challenger, language), piece_label(room, challenge.side, view));
    let sides = match challenge.side {
        Side::First => text!(language, "terms-challenger-first", name = name, piece = piece),
        Side::Second => text!(language, "terms-challenger-second", name = name, piece = piece),
    };
    let line = text!(language, "terms-line", line = terms.board.variant().line());
    let timer = terms.timer.map(|timer| timer_name(language, timer));
    let mut lines: Vec<String> = [sides, line].into_iter().chain(timer).collect();
    lines.extend((!terms.series.is_single()).then(|| series_name(language, terms.series)));
    lines.extend(terms.opening.map(|_| opening_name(language, OpeningKind::Balanced)));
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

/// A finished game takes its winner's colour.
fn accent(room: &Room) -> Option<[u8; 3]> {
    let ink = match room.game()?.ending()? {
        Ending::Win(side, _) if room.terms().piece(side) == Piece::RedOrX => Ink::Red,
        Ending::Win(..) => Ink::Yellow,
        Ending::Draw(_) | Ending::Aborted(_) => Ink::Grey,
    };
    Some(ink.rgb())
}

fn title(room: &Room, game: &Game, view: View) -> String {
    let [first, second] = Side::BOTH.map(|side| side_label(room, game, side, view));
    text!(view.language, "versus", first = first, second = second)
}

/// What does not change from move to move: the game, its rule and what is at stake.
fn footer(room: &Room, game: &Game, language: Language) -> String {
    let board = game.terms.board;
    let is_unusual = board.game() == GameKind::TicTacToe && board != board.game().usual_board();
    let line = (is_unusual && room.is_open()).then(|| text!(language, "terms-line", line = board.variant().line()));
    let rating = match room.rating() {
        _ if game.assisted => Some(text!(language, "unrated-assisted")),
        Some(RatingStatus::Unrated(reason)) if !room.is_exhibition() => Some(unrated_reason(reason, language)),
        Some(RatingStatus::Rated { before, after: None }) => {
            let [first, second] = before.0.map(|rating| rating.to_string());
            Some(text!(language, "terms-rated", players = text!(language, "versus", first = first, second = second)))
        }
        _ => None,
    };
    line.into_iter().chain(rating).fold(language.board_name(board), |footer, part| footer + DOT + &part)
}

fn unrated_reason(reason: Unrated, language: Language) -> String {
    match reason {
        Unrated::AgainstEngine => text!(language, "unrated-bot"),
        Unrated::NoServer => text!(language, "unrated-no-server"),
        Unrated::ServerChoice => text!(language, "unrated-server"),
        Unrated::PlayerChoice => text!(language, "unrated-chosen"),
        Unrated::DailyLimit => text!(language, "unrated-daily-limit", games = PairHistory::DAILY_LIMIT),
        Unrated::Repeat => text!(language, "unrated-repeat"),
        Unrated::NoShow => text!(language, "unrated-no-show"),
        Unrated::Aborted => text!(language, "unrated-aborted"),
    }
}
