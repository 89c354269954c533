//! Display names for people, pieces and option values.

use super::markup::{escape, mention};
use crate::game::{Game, Piece, PlayerId, Seat, TimeControl};
use crate::rating::{Period, Ranking};
use crate::room::{BoardStyle, Room, Theme};
use crate::rules::{GameKind, Side};
use crate::text;
use crate::text::Language;

/// The person's name, without Markdown escaping.
pub fn plain_person_name(room: &Room, player: PlayerId, language: Language) -> String {
    room.person(player).map_or_else(|| text!(language, "former-player"), |person| person.name.clone())
}

/// The name of the person or engine level in `seat`, without Markdown escaping.
pub fn plain_seat_name(room: &Room, seat: Seat, language: Language) -> String {
    match seat {
        Seat::Engine(level) => language.level_name(level, room.terms().board),
        Seat::Person(player) => plain_person_name(room, player, language),
        Seat::Forgotten => text!(language, "former-player"),
    }
}

pub fn person_name(room: &Room, player: PlayerId, language: Language) -> String {
    escape(&plain_person_name(room, player, language))
}

pub fn side_name(room: &Room, game: &Game, side: Side, language: Language) -> String {
    escape(&plain_seat_name(room, game.seats[side], language))
}

/// Use this only in a message's content. In an embed, Discord may show a mention as a raw id.
pub fn side_mention(room: &Room, game: &Game, side: Side, language: Language) -> String {
    game.seats[side].person().map_or_else(|| side_name(room, game, side, language), mention)
}

pub fn piece_name(language: Language, game: GameKind, piece: Piece) -> String {
    match (game, piece) {
        (GameKind::Connect4, Piece::RedOrX) => text!(language, "piece-red"),
        (GameKind::Connect4, Piece::YellowOrO) => text!(language, "piece-yellow"),
        (GameKind::TicTacToe, Piece::RedOrX) => "X".to_owned(),
        (GameKind::TicTacToe, Piece::YellowOrO) => "O".to_owned(),
    }
}

pub fn timer_name(language: Language, timer: TimeControl) -> String {
    match timer.longest_move().as_secs() {
        seconds @ ..60 => text!(language, "time-seconds", count = seconds),
        seconds @ ..3600 => text!(language, "time-minutes", count = seconds / 60),
        seconds @ ..86_400 => text!(language, "time-hours", count = seconds / 3600),
        seconds => text!(language, "time-days", count = seconds / 86_400),
    }
}

pub fn theme_name(language: Language, theme: Theme) -> String {
    match theme {
        Theme::Tiles => text!(language, "theme-tiles"),
        Theme::Classic => text!(language, "theme-classic"),
        Theme::Shapes => text!(language, "theme-shapes"),
        Theme::Hearts => text!(language, "theme-hearts"),
    }
}

pub fn style_name(language: Language, style: BoardStyle) -> String {
    match style {
        BoardStyle::Emoji => text!(language, "style-emoji"),
        BoardStyle::Text => text!(language, "style-text"),
    }
}

pub fn period_name(language: Language, period: Period) -> String {
    match period {
        Period::All => text!(language, "period-all"),
        Period::Month => text!(language, "period-month"),
        Period::Week => text!(language, "period-week"),
    }
}

pub fn ranking_name(language: Language, ranking: Ranking) -> String {
    match ranking {
        Ranking::Rating => text!(language, "ranking-rating"),
        Ranking::Wins(_) => text!(language, "ranking-wins"),
        Ranking::Streak => text!(language, "ranking-streak"),
        Ranking::Bot => text!(language, "ranking-bot"),
    }
}
