//! `/help`, with the buttons that try out what it explains.

use crate::discord::buttons::{ButtonId, Shortcut};
use crate::discord::message::{Button, ButtonStyle, Embed, Message};
use crate::room::Location;
use crate::rules::GameKind;
use crate::text;
use crate::text::Language;

pub fn help(location: Location, language: Language) -> Message {
    let with_heading = |key| format!("**{}", text!(language, key).replacen('\n', "** · ", 1).replace('\n', " "));
    let sections = ["help-start", "help-play", "help-compete", "help-learn", "help-yours"].map(with_heading);
    let footer = Some(text!(language, "help-member-menu"));
    let embed = Embed { title: text!(language, "help-title"), text: sections.join("\n"), footer };

    let button = |shortcut, label| Button::new(ButtonId::Shortcut(shortcut), label);
    let play = |game: GameKind| {
        button(Shortcut::Play(game.usual_board()), language.game_name(game)).styled(ButtonStyle::Primary)
    };
    let puzzle = button(Shortcut::Puzzle, text!(language, "button-puzzle"));
    let leaderboard =
        location.guild_with_bot().map(|_| button(Shortcut::Leaderboard, text!(language, "button-leaderboard")));
    // In some languages the names of the two games do not fit side by side on a phone.
    Message::from(embed)
        .with_row(vec![play(GameKind::Connect4), puzzle])
        .with_row([play(GameKind::TicTacToe)].into_iter().chain(leaderboard).collect())
}
