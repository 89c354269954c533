//! A player's open games, as a list and as autocomplete suggestions.

use super::markup::{DOT, escape, isolate, link, relative_time};
use super::names::{plain_person_name, plain_seat_name};
use crate::discord::buttons::ButtonId;
use crate::discord::message::{Button, Embed, Message};
use crate::game::{Game, PlayerId};
use crate::room::{Room, RoomId, Stage};
use crate::text;
use crate::text::Language;

const PAGE_LENGTH: usize = 10;
/// Discord's limit on the length of a suggestion, in UTF-16 code units.
const LONGEST_SUGGESTION: usize = 100;

/// One page of the list. Games and challenges that are waiting for the player come first.
pub fn games(rooms: &[Room], player: PlayerId, page: u32, language: Language) -> Message {
    if rooms.is_empty() {
        return text!(language, "games-none").into();
    }
    let mut rooms: Vec<&Room> = rooms.iter().collect();
    rooms.sort_by_key(|room| !waits_for(room, player));
    let last_page = u32::try_from((rooms.len() - 1) / PAGE_LENGTH).unwrap_or(u32::MAX);
    let page = page.min(last_page);
    let shown = rooms.into_iter().skip(page as usize * PAGE_LENGTH).take(PAGE_LENGTH);
    let lines: Vec<String> = shown.map(|room| line(room, player, language)).collect();
    let embed = Embed {
        title: text!(language, "games-title"),
        text: lines.join("\n"),
        footer: Some(text!(language, "games-footer")),
    };
    Message::from(embed).with_row(page_buttons(page, page < last_page, ButtonId::Games, language))
}

pub fn page_buttons(page: u32, has_next: bool, button: impl Fn(u32) -> ButtonId, language: Language) -> Vec<Button> {
    let previous = page.checked_sub(1).map(|page| Button::new(button(page), text!(language, "button-previous")));
    let next = has_next.then(|| Button::new(button(page.saturating_add(1)), text!(language, "button-next")));
    previous.into_iter().chain(next).collect()
}

/// A room in plain text, for autocomplete.
pub fn summary(room: &Room, language: Language) -> String {
    let mut space = LONGEST_SUGGESTION;
    let fits = |c: &char| space.checked_sub(c.len_utf16()).map(|left| space = left).is_some();
    summary_parts(room, language).join(DOT).chars().take_while(fits).collect()
}

/// The only room that has this [`summary`], or had it some moves ago.
pub fn find_by_summary(rooms: &[Room], text: &str, language: Language) -> Option<RoomId> {
    let is_exact = |room: &Room| summary(room, language).trim() == text;
    let is_older_form = |room: &Room| {
        let [board, players, _, begun] = summary_parts(room, language);
        text.starts_with(&[board, players, String::new()].join(DOT)) && text.ends_with(&begun)
    };
    let only = |is_meant: &dyn Fn(&Room) -> bool| match rooms.iter().filter(|room| is_meant(room)).collect::<Vec<_>>()[..]
    {
        [room] => Some(room.id()),
        _ => None,
    };
    only(&is_exact).or_else(|| only(&is_older_form))
}

fn summary_parts(room: &Room, language: Language) -> [String; 4] {
    let progress = match room.game() {
        Some(game) => text!(language, "games-moves", moves = game.history.moves().len()),
        None => text!(language, "games-challenge"),
    };
    // A suggestion cannot hold a Discord timestamp, and two games of a pair may differ in nothing else.
    let begun = room.id().created_at().utc();
    let begun = format!("{} {:02}:{:02} UTC", begun.date(), begun.hour(), begun.minute());
    [language.board_name(room.terms().board), players(room, isolate, language), progress, begun]
}

fn players(room: &Room, make_safe: fn(&str) -> String, language: Language) -> String {
    let [first, second] = match room.stage() {
        Stage::Game(game) => game.seats.0.map(|seat| plain_seat_name(room, seat, language)),
        Stage::Challenge(challenge) => {
            let name = |player| plain_person_name(room, player, language);
            [name(challenge.challenger), challenge.target.map_or_else(|| text!(language, "games-anyone"), name)]
        }
    };
    text!(language, "versus", first = make_safe(&first), second = make_safe(&second))
}

fn waits_for(room: &Room, player: PlayerId) -> bool {
    match room.stage() {
        Stage::Challenge(challenge) => challenge.target == Some(player),
        Stage::Game(game) => game.to_move().is_some() && game.to_move() == game.side_played_by(player),
    }
}

fn line(room: &Room, player: PlayerId, language: Language) -> String {
    let state = match (room.game(), waits_for(room, player)) {
        (None, true) => text!(language, "games-your-answer"),
        (None, false) => text!(language, "games-challenge"),
        (Some(_), _) if room.is_exhibition() => text!(language, "games-watching"),
        (Some(_), true) => text!(language, "games-your-turn"),
        (Some(_), false) => text!(language, "games-their-turn"),
    };
    let game = format!("[{}]({})", language.board_name(room.terms().board), link(room));
    let deadline = room.game().and_then(Game::clock).map(|clock| relative_time(clock.deadline));
    [game, players(room, escape, language), state].into_iter().chain(deadline).collect::<Vec<_>>().join(DOT)
}
