//! The commands as they are registered with Discord, described in every language.

use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::model::Permissions;
use serenity::model::application::{CommandOptionType as Kind, InstallationContext, InteractionContext};
use strum::VariantArray;

use super::Command;
use super::options::{AUTOMATIC, By, LONGEST_TEXT, TIMERS, piece_option};
use crate::discord::render;
use crate::engine::Level;
use crate::rating::Period;
use crate::room::{BoardStyle, Theme};
use crate::rules::{Board, GameKind};
use crate::service::Starter;
use crate::text;
use crate::text::Language;

/// `user_installable` must be true only if the application allows it, or Discord rejects every command.
pub fn definitions(user_installable: bool) -> Vec<CreateCommand> {
    let define = |&command: &Command| {
        let (description, options) = describe(command);
        let created = CreateCommand::new(<&str>::from(command)).set_options(options);
        let created = created.description(text!(Language::ENGLISH, description));
        let created = translations(|language| text!(language, description))
            .fold(created, |created, (code, text)| created.description_localized(code, text));
        restrict(created, command, user_installable)
    };
    Command::VARIANTS.iter().map(define).collect()
}

fn restrict(created: CreateCommand, command: Command, user_installable: bool) -> CreateCommand {
    let created = created.add_integration_type(InstallationContext::Guild).add_context(InteractionContext::Guild);
    match command {
        Command::Settings | Command::Moderate => created.default_member_permissions(Permissions::MANAGE_GUILD),
        Command::Leaderboard | Command::Profile => created,
        _ if !user_installable => created.add_context(InteractionContext::BotDm),
        _ => created
            .add_context(InteractionContext::BotDm)
            .add_context(InteractionContext::PrivateChannel)
            .add_integration_type(InstallationContext::User),
    }
}

fn describe(command: Command) -> (&'static str, Vec<CreateCommandOption>) {
    let which_game = || typed("game", "option-which-game");
    let any_game = || choices("game", "option-game", GameKind::VARIANTS, Language::game_name);
    let any_size = || sizes(Board::VARIANTS);
    match command {
        Command::Connect4 => ("command-connect4", game_options(GameKind::Connect4)),
        Command::TicTacToe => ("command-tictactoe", game_options(GameKind::TicTacToe)),
        Command::Move => ("command-move", vec![typed("move", "option-move").required(true), which_game()]),
        Command::Forfeit => ("command-forfeit", vec![which_game()]),
        Command::Board => ("command-board", vec![which_game()]),
        Command::Games => ("command-games", vec![]),
        Command::Help => ("command-help", vec![]),
        Command::Watch => {
            let (first, second) = (levels("first", "option-first-level"), levels("second", "option-second-level"));
            ("command-watch", vec![any_game(), any_size(), first, second])
        }
        Command::Leaderboard => {
            let by = choices("by", "option-by", By::VARIANTS, order_name);
            let period = choices("period", "option-period", Period::VARIANTS, render::period_name);
            ("command-leaderboard", vec![any_game(), any_size(), by, period])
        }
        Command::Profile => ("command-profile", vec![option(Kind::User, "user", "option-user")]),
        Command::Review => ("command-review", vec![typed("game", "option-review-game")]),
        Command::Puzzle => ("command-puzzle", vec![]),
        Command::Preferences => {
            let board = choices("board", "option-board", BoardStyle::VARIANTS, render::style_name);
            ("command-preferences", vec![option(Kind::Boolean, "pings", "option-pings"), board])
        }
        Command::Privacy => {
            let export = option(Kind::SubCommand, "export", "command-privacy-export");
            ("command-privacy", vec![export, option(Kind::SubCommand, "delete", "command-privacy-delete")])
        }
        Command::Settings => {
            let theme = choices("theme", "option-theme", Theme::VARIANTS, render::theme_name);
            let rated = option(Kind::Boolean, "rated", "option-allow-rated");
            ("command-settings", vec![theme, timers("option-default-timer"), rated, languages()])
        }
        Command::Moderate => {
            let abort = option(Kind::SubCommand, "abort", "command-moderate-abort")
                .add_sub_option(option(Kind::User, "player", "option-abort-player").required(true))
                .add_sub_option(which_game());
            let reset = option(Kind::SubCommand, "reset", "command-moderate-reset").add_sub_option(option(
                Kind::User,
                "player",
                "option-reset-player",
            ));
            ("command-moderate", vec![abort, reset])
        }
    }
}

fn game_options(game: GameKind) -> Vec<CreateCommandOption> {
    let (piece_name, pieces) = piece_option(game);
    let piece = pieces.into_iter().fold(option(Kind::String, piece_name, "option-piece"), |created, (value, piece)| {
        add_choice(created, value, |language| render::piece_name(language, game, piece))
    });
    vec![
        option(Kind::User, "opponent", "option-opponent"),
        levels("level", "option-level"),
        choices("first", "option-first", Starter::VARIANTS, starter_name),
        piece,
        sizes(&game.boards().collect::<Vec<_>>()),
        timers("option-timer"),
        option(Kind::Boolean, "rated", "option-rated"),
    ]
}

fn levels(name: &str, description: &str) -> CreateCommandOption {
    let mut levels = Level::VARIANTS.to_vec();
    levels.sort_by_key(|&level| level != Level::default());
    // One list serves every size, so its top entry has the name that is true on all of them.
    choices(name, description, &levels, |language, level| match level {
        Level::Perfect => text!(language, "choice-top-level"),
        _ => language.level_name(level, Board::Connect7x6),
    })
}

fn sizes(boards: &[Board]) -> CreateCommandOption {
    choices("size", "option-size", boards, |language, board| {
        let (game, line) = (language.game_name(board.game()), board.variant().line());
        text!(language, "choice-size", size = board.size(), game = game, line = line)
    })
}

fn timers(description: &str) -> CreateCommandOption {
    TIMERS.into_iter().fold(option(Kind::String, "timer", description), |created, (value, timer)| {
        add_choice(created, value, |language| render::timer_name(language, timer))
    })
}

fn languages() -> CreateCommandOption {
    let created = option(Kind::String, "language", "option-language");
    let created = add_choice(created, AUTOMATIC, |language| text!(language, "language-automatic"));
    Language::all()
        .fold(created, |created, language| created.add_string_choice(text!(language, "language-name"), language.code()))
}

fn starter_name(language: Language, starter: Starter) -> String {
    match starter {
        Starter::Random => text!(language, "choice-random"),
        Starter::Me => text!(language, "choice-me"),
        Starter::Them => text!(language, "choice-them"),
    }
}

fn order_name(language: Language, by: By) -> String {
    render::ranking_name(language, by.ranking(Period::All))
}

fn option(kind: Kind, name: &str, description: &str) -> CreateCommandOption {
    let created = CreateCommandOption::new(kind, name, text!(Language::ENGLISH, description));
    translations(|language| text!(language, description))
        .fold(created, |created, (code, text)| created.description_localized(code, text))
}

fn typed(name: &str, description: &str) -> CreateCommandOption {
    option(Kind::String, name, description).set_autocomplete(true).max_length(LONGEST_TEXT)
}

fn choices<T: Copy + Into<&'static str>>(
    name: &str,
    description: &str,
    values: &[T],
    label: impl Fn(Language, T) -> String,
) -> CreateCommandOption {
    values.iter().fold(option(Kind::String, name, description), |created, &value| {
        add_choice(created, value.into(), |language| label(language, value))
    })
}

fn add_choice(created: CreateCommandOption, value: &str, label: impl Fn(Language) -> String) -> CreateCommandOption {
    created.add_string_choice_localized(label(Language::ENGLISH), value, translations(label))
}

fn translations(text: impl Fn(Language) -> String) -> impl Iterator<Item = (&'static str, String)> {
    Language::all()
        .filter(|&language| language != Language::ENGLISH)
        .map(move |language| (language.code(), text(language)))
}
