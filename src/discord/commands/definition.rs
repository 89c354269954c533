//! Builders for command definitions, with every text in every language.

use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::model::Permissions;
pub use serenity::model::application::CommandOptionType as Kind;
use serenity::model::application::{CommandType, InstallationContext, InteractionContext};
use strum::VariantArray;

use super::options::{AUTOMATIC, MAX_TEXT_LENGTH, TIMERS};
use crate::discord::render;
use crate::engine::Level;
use crate::rules::{Board, GameKind};
use crate::text;
use crate::text::Language;

pub struct Definition {
    form: Form,
    audience: Audience,
}

/// Each text is the key of one in `locales/`, like every description here.
enum Form {
    Slash {
        description: &'static str,
        options: Vec<CreateCommandOption>,
    },
    /// An entry in a member's menu.
    Member {
        label: &'static str,
    },
}

/// Who can use a command, and where.
#[derive(Clone, Copy)]
pub enum Audience {
    Anywhere,
    Servers,
    Managers,
}

impl Definition {
    pub const fn new(description: &'static str, audience: Audience, options: Vec<CreateCommandOption>) -> Self {
        Self { form: Form::Slash { description, options }, audience }
    }

    pub const fn for_member(label: &'static str, audience: Audience) -> Self {
        Self { form: Form::Member { label }, audience }
    }

    pub fn build(self, name: &str, user_installable: bool) -> CreateCommand {
        let command = CreateCommand::new(name);
        let command = match self.form {
            Form::Slash { description, options } => {
                let command = command.description(text!(Language::ENGLISH, description)).set_options(options);
                translations(|language| text!(language, description))
                    .fold(command, |command, (code, text)| command.description_localized(code, text))
            }
            Form::Member { label } => translations(|language| text!(language, label))
                .fold(command.kind(CommandType::User), |command, (code, text)| command.name_localized(code, text)),
        };
        let command = command.add_integration_type(InstallationContext::Guild).add_context(InteractionContext::Guild);
        match self.audience {
            Audience::Managers => command.default_member_permissions(Permissions::MANAGE_GUILD),
            Audience::Servers => command,
            Audience::Anywhere if !user_installable => command.add_context(InteractionContext::BotDm),
            Audience::Anywhere => command
                .add_context(InteractionContext::BotDm)
                .add_context(InteractionContext::PrivateChannel)
                .add_integration_type(InstallationContext::User),
        }
    }
}

pub fn option(kind: Kind, name: &str, description: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, text!(Language::ENGLISH, description));
    translations(|language| text!(language, description))
        .fold(option, |option, (code, text)| option.description_localized(code, text))
}

/// A text option with autocomplete.
pub fn typed(name: &str, description: &str) -> CreateCommandOption {
    option(Kind::String, name, description).set_autocomplete(true).max_length(MAX_TEXT_LENGTH)
}

/// An option whose values are the variants' names.
pub fn choices<T: Copy + Into<&'static str>>(
    name: &str,
    description: &str,
    values: &[T],
    label: impl Fn(Language, T) -> String,
) -> CreateCommandOption {
    named_choices(name, description, values.iter().map(|&value| (value.into(), value)), label)
}

pub fn named_choices<T: Copy>(
    name: &str,
    description: &str,
    values: impl IntoIterator<Item = (&'static str, T)>,
    label: impl Fn(Language, T) -> String,
) -> CreateCommandOption {
    values.into_iter().fold(option(Kind::String, name, description), |option, (name, value)| {
        let label = |language| label(language, value);
        option.add_string_choice_localized(label(Language::ENGLISH), name, translations(label))
    })
}

/// `automatic` is the key of the first choice's label.
pub fn languages(description: &str, automatic: &str) -> CreateCommandOption {
    let option = named_choices("language", description, [AUTOMATIC], |language, _| text!(language, automatic));
    // Each language is named in itself, so these choices need no translations.
    Language::all()
        .fold(option, |option, language| option.add_string_choice(text!(language, "language-name"), language.code()))
}

pub fn which_game() -> CreateCommandOption {
    typed("game", "option-which-game")
}

pub fn game_kinds() -> CreateCommandOption {
    choices("game", "option-game", GameKind::VARIANTS, Language::game_name)
}

pub fn sizes(boards: &[Board]) -> CreateCommandOption {
    choices("size", "option-size", boards, |language, board| {
        let (game, line) = (language.game_name(board.game()), board.variant().line());
        text!(language, "choice-size", size = board.size(), game = game, line = line)
    })
}

pub fn levels(name: &str, description: &str) -> CreateCommandOption {
    let mut levels = Level::VARIANTS.to_vec();
    levels.sort_by_key(|&level| level != Level::default());
    // The list is the same for every size, and the top level is not perfect on all of them.
    choices(name, description, &levels, |language, level| match level {
        Level::Perfect => text!(language, "choice-top-level"),
        _ => language.level_name(level, Board::Connect7x6),
    })
}

pub fn timers(description: &str) -> CreateCommandOption {
    named_choices("timer", description, TIMERS, render::timer_name)
}

fn translations(text: impl Fn(Language) -> String) -> impl Iterator<Item = (&'static str, String)> {
    Language::all()
        .filter(|&language| language != Language::ENGLISH)
        .map(move |language| (language.code(), text(language)))
}
