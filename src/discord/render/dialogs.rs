//! The small messages: help, settings, confirmations and pings.

use super::markup::{DOT, link, mention, relative_time};
use super::names::{person_name, style_name, theme_name, timer_name};
use super::status::ending_parts;
use super::view::View;
use crate::discord::buttons::{ButtonId, GameButton};
use crate::discord::message::{Button, ButtonStyle, Embed, Message};
use crate::discord::tiles::TileSet;
use crate::game::{Game, PlayerId};
use crate::room::{PingKind, Preferences, Room, RoomId, Settings};
use crate::service::{FREE_EXITS, ForfeitCost};
use crate::text;
use crate::text::Language;

pub fn help(language: Language) -> Message {
    let with_heading = |key| format!("**{}", text!(language, key).replacen('\n', "**\n", 1));
    let sections = ["help-start", "help-play", "help-compete", "help-learn", "help-yours"].map(with_heading);
    Embed { title: text!(language, "help-title"), text: sections.join("\n\n"), footer: None }.into()
}

pub fn settings(settings: Settings, language: Language) -> Message {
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
    Embed { title: text!(language, "settings-title"), text, footer: Some(text!(language, "settings-footer")) }.into()
}

pub fn preferences(preferences: Preferences, language: Language) -> Message {
    let (pings, board) = (switch(preferences.pings, language), style_name(language, preferences.board));
    let spoken = text!(language, if preferences.language.is_some() { "language-name" } else { "language-of-discord" });
    text!(language, "preferences-summary", pings = pings, board = board, language = spoken).into()
}

fn switch(is_on: bool, language: Language) -> String {
    if is_on { text!(language, "switch-on") } else { text!(language, "switch-off") }
}

pub fn confirm_forfeit(id: RoomId, cost: ForfeitCost, language: Language) -> Message {
    let (question, press) = match cost {
        ForfeitCost::Free => (text!(language, "forfeit-question-early"), GameButton::ConfirmLeave),
        ForfeitCost::Loss => (text!(language, "forfeit-question"), GameButton::ConfirmForfeit),
        ForfeitCost::LossAfterManyExits => {
            (text!(language, "forfeit-question-many-exits", games = FREE_EXITS), GameButton::ConfirmForfeit)
        }
    };
    confirm(question, Button::new(ButtonId::Room(id, press), text!(language, "button-forfeit")), language)
}

pub fn confirm_reset(player: Option<PlayerId>, language: Language) -> Message {
    let question = match player {
        Some(player) => text!(language, "reset-question-player", name = mention(player)),
        None => text!(language, "reset-question-server"),
    };
    confirm(question, Button::new(ButtonId::Reset(player), text!(language, "button-reset")), language)
}

pub fn confirm_erase(language: Language) -> Message {
    confirm(text!(language, "erase-question"), Button::new(ButtonId::Erase, text!(language, "button-erase")), language)
}

fn confirm(question: String, yes: Button, language: Language) -> Message {
    let no = Button::new(ButtonId::Dismiss, text!(language, "button-cancel"));
    Message::from(question).with_row(vec![yes.styled(ButtonStyle::Danger), no])
}

pub fn ping(room: &Room, player: PlayerId, kind: PingKind, tiles: Option<&TileSet>) -> Message {
    let language = room.appearance().language;
    let opponent = room.opponent_of(player).map_or(PlayerId::NOBODY, |person| person.id);
    let (name, opponent) = (mention(player), person_name(room, opponent, language));
    let time = room.game().and_then(Game::clock).map(|clock| relative_time(clock.deadline)).unwrap_or_default();
    let words = match kind {
        PingKind::Accepted => text!(language, "ping-accepted", name = name, opponent = opponent),
        PingKind::YourTurn => text!(language, "ping-your-turn", name = name, opponent = opponent),
        PingKind::LittleTimeLeft => text!(language, "ping-little-time", name = name, opponent = opponent, time = time),
        PingKind::GameOver => {
            let result =
                room.game().and_then(|game| Some(ending_parts(room, game, game.ending()?, View::public(room, tiles))));
            let intro = text!(language, "ping-game-over", name = name, opponent = opponent);
            format!("{intro} {}", result.unwrap_or_default().join(DOT))
        }
    };
    Message { ping: Some(player), ..format!("{words} {}", link(room)).into() }
}
