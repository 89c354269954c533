//! The bot's level under a board: a menu until the player has moved, and the next level after a win.

use strum::VariantArray;

use crate::discord::buttons::{ButtonId, GameButton};
use crate::discord::message::{Button, ButtonStyle, Label, MAX_ROWS, Menu, Message};
use crate::engine::Level;
use crate::game::Game;
use crate::room::Room;
use crate::text;
use crate::text::Language;

/// Adds what `board` offers about the level, if anything.
pub fn with_levels(mut board: Message, room: &Room, language: Language) -> Message {
    let Some((game, (side, _))) = room.game().and_then(|game| Some((game, game.person_and_level()?))) else {
        return board;
    };
    let id = |button| ButtonId::Room(room.id(), button);
    if let Some(level) = game.next_level().filter(|_| game.check_rematch(side).is_ok()) {
        let label = text!(language, "button-next-level", level = language.level_name(level, game.terms.board));
        return board.with_row(vec![Button::new(id(GameButton::NextLevel), label).styled(ButtonStyle::Success)]);
    }
    if game.check_level_change().is_err() {
        return board;
    }
    if board.rows.len() < MAX_ROWS {
        return board.with_menu(menu(room, GameButton::Level, language));
    }
    // There is no row left for the menu, and nothing to undo yet. A row of icons has no room for a word.
    for undo in board.rows.iter_mut().flatten().filter(|button| button.id == id(GameButton::Undo(game.turn))) {
        let level = Button::new(id(GameButton::AskLevel), text!(language, "button-level"));
        *undo =
            if matches!(undo.label, Label::Text(_)) { level } else { Button { label: Label::Emoji("🤖"), ..level } };
    }
    board
}

/// The menu in a message of its own.
pub fn level_dialog(room: &Room, language: Language) -> Message {
    let level = room.game().and_then(Game::person_and_level).map_or_default(|(_, level)| level);
    let value = format!("**{}**", language.level_name(level, room.terms().board));
    let line = text!(language, "setting-line", name = text!(language, "button-level"), value = value);
    Message::from(line).with_menu(menu(room, GameButton::ConfirmLevel, language))
}

fn menu(room: &Room, button: fn(Level) -> GameButton, language: Language) -> Menu {
    let option =
        |&level: &Level| (ButtonId::Room(room.id(), button(level)), language.level_name(level, room.terms().board));
    Menu::new(text!(language, "menu-level"), Level::VARIANTS.iter().map(option))
}
