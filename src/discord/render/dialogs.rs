//! The small screens: help, settings, confirmations and pings.

use super::markup::{link, mention, relative_time};
use super::names::{person_name, style_name, theme_name, timer_name};
use crate::discord::button::{Button, Press};
use crate::discord::screen::{ButtonStyle, Card, Key, Screen};
use crate::matches::{Match, PlayerId};
use crate::rooms::{MatchId, Nudge, Preferences, Room, Settings};
use crate::text;
use crate::text::Language;

pub fn help(language: Language) -> Screen {
    let with_heading = |key| format!("**{}", text!(language, key).replacen('\n', "**\n", 1));
    let sections = ["help-start", "help-play", "help-compete", "help-learn", "help-yours"].map(with_heading);
    Card { title: text!(language, "help-title"), text: sections.join("\n\n"), footer: None }.into()
}

pub fn settings(settings: Settings, language: Language) -> Screen {
    let spoken =
        settings.language.map_or_else(|| text!(language, "language-automatic"), |set| text!(set, "language-name"));
    let text = text!(
        language,
        "settings-summary",
        theme = theme_name(language, settings.theme),
        timer = timer_name(language, settings.timer),
        rated = switch(settings.rated, language),
        language = spoken,
    );
    Card { title: text!(language, "settings-title"), text, footer: Some(text!(language, "settings-footer")) }.into()
}

pub fn preferences(preferences: Preferences, language: Language) -> Screen {
    let (pings, board) = (switch(preferences.pings, language), style_name(language, preferences.board));
    text!(language, "preferences-summary", pings = pings, board = board).into()
}

fn switch(is_on: bool, language: Language) -> String {
    if is_on { text!(language, "switch-on") } else { text!(language, "switch-off") }
}

pub fn confirm_forfeit(id: MatchId, game: &Match, language: Language) -> Screen {
    let (question, press) = if game.counts() {
        (text!(language, "forfeit-question"), Press::ConfirmForfeit)
    } else {
        (text!(language, "forfeit-question-early"), Press::ConfirmLeave)
    };
    confirm(question, Key::new(Button::Room(id, press), text!(language, "button-forfeit")), language)
}

pub fn confirm_reset(player: Option<PlayerId>, language: Language) -> Screen {
    let question = match player {
        Some(player) => text!(language, "reset-question-player", name = mention(player)),
        None => text!(language, "reset-question-server"),
    };
    confirm(question, Key::new(Button::Reset(player), text!(language, "button-reset")), language)
}

pub fn confirm_erase(language: Language) -> Screen {
    confirm(text!(language, "erase-question"), Key::new(Button::Erase, text!(language, "button-erase")), language)
}

fn confirm(question: String, yes: Key, language: Language) -> Screen {
    let no = Key::new(Button::Dismiss, text!(language, "button-cancel"));
    Screen::from(question).with_row(vec![yes.styled(ButtonStyle::Danger), no])
}

pub fn ping(room: &Room, player: PlayerId, nudge: Nudge) -> Screen {
    let language = room.look.language;
    let opponent = room.opponent_of(player).map_or(PlayerId::NOBODY, |person| person.id);
    let (name, opponent) = (mention(player), person_name(room, opponent, language));
    let time = room.game().and_then(Match::clock).map(|clock| relative_time(clock.deadline)).unwrap_or_default();
    let words = match nudge {
        Nudge::Accepted => text!(language, "ping-accepted", name = name, opponent = opponent),
        Nudge::YourTurn => text!(language, "ping-your-turn", name = name, opponent = opponent),
        Nudge::LittleTimeLeft => text!(language, "ping-little-time", name = name, opponent = opponent, time = time),
    };
    Screen { ping: Some(player), ..format!("{words} {}", link(room)).into() }
}
