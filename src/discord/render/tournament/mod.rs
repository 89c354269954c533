//! The messages of a tournament.

mod board;
mod card;
mod errors;
mod lists;
mod names;
mod notices;
mod situation;
mod standings;
#[cfg(test)]
mod tests;

pub(super) use board::{finished_buttons, fixture_lines, match_lines};
pub use card::card;
pub(super) use errors::error_text;
pub use lists::{champions, list};
pub use names::{format_name, repeat_name, summary, thread_name, title};
pub use notices::{announcement, notice, reminders};
pub use situation::situation;
pub use standings::standings;

use crate::discord::buttons::{ButtonId, TournamentButton};
use crate::discord::message::{Button, ButtonStyle};
use crate::room::TournamentId;
use crate::text;
use crate::text::Language;

fn button(id: TournamentId, action: TournamentButton, language: Language) -> Button {
    let (label, style) = match action {
        TournamentButton::Join => ("button-join", ButtonStyle::Success),
        TournamentButton::Leave => ("button-leave", ButtonStyle::Secondary),
        TournamentButton::Start => ("button-start-now", ButtonStyle::Secondary),
        TournamentButton::MyGame => ("button-my-game", ButtonStyle::Primary),
        TournamentButton::NextGame => ("button-next-game", ButtonStyle::Primary),
        TournamentButton::Standings | TournamentButton::Page(_) => ("button-standings", ButtonStyle::Secondary),
    };
    Button::new(ButtonId::Tournament(id, action), text!(language, label)).styled(style)
}
