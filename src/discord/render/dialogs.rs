//! The small messages: confirmations and pings.

use super::markup::{DOT, link, mention, relative_time};
use super::names::person_name;
use super::status::ending_parts;
use super::view::View;
use crate::discord::buttons::{ButtonId, GameButton};
use crate::discord::message::{Button, ButtonStyle, Message};
use crate::discord::tiles::TileSet;
use crate::game::{Game, PlayerId};
use crate::room::{PingKind, Room, RoomId};
use crate::service::{FREE_EXITS, ForfeitCost};
use crate::text;
use crate::text::Language;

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
    let time = room.game().and_then(Game::clock).map_or_default(|clock| relative_time(clock.deadline));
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
