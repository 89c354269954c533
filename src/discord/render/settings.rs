//! A server's settings and a player's preferences. Each has a line with its value, and a menu that changes it.

use strum::VariantArray;

use super::names::{style_name, theme_name, timer_name};
use crate::discord::buttons::ButtonId;
use crate::discord::commands::TIMERS;
use crate::discord::message::{Embed, Menu, Message};
use crate::game::TimeControl;
use crate::room::{BoardStyle, Preference, Preferences, Setting, Settings, Theme};
use crate::text;
use crate::text::Language;

const ON_AND_OFF: [bool; 2] = [true, false];

pub fn settings(settings: Settings, language: Language) -> Message {
    let describe = |setting| {
        let value = match setting {
            Setting::Theme(theme) => theme_name(language, theme),
            Setting::Timer(timer) => timer_name(language, timer),
            Setting::Rated(rated) => switch(rated, language),
            Setting::Language(chosen) => language_name(chosen, "language-automatic", language),
        };
        (ButtonId::Setting(setting), value)
    };
    let fields = [
        field("setting-theme", Setting::Theme, settings.theme, Theme::VARIANTS.iter().copied()),
        field("setting-timer", Setting::Timer, settings.timer, timers()),
        field("setting-rated", Setting::Rated, settings.rated, ON_AND_OFF),
        field("setting-language", Setting::Language, settings.language, languages()),
    ];
    form(text!(language, "settings-title"), Some(text!(language, "settings-footer")), &fields, describe, language)
}

pub fn preferences(preferences: Preferences, language: Language) -> Message {
    let describe = |preference| {
        let value = match preference {
            Preference::Pings(pings) => switch(pings, language),
            Preference::Board(style) => style_name(language, style),
            Preference::Language(chosen) => language_name(chosen, "language-of-discord", language),
        };
        (ButtonId::Preference(preference), value)
    };
    let fields = [
        field("setting-pings", Preference::Pings, preferences.pings, ON_AND_OFF),
        field("setting-board", Preference::Board, preferences.board, BoardStyle::VARIANTS.iter().copied()),
        field("setting-language", Preference::Language, preferences.language, languages()),
    ];
    form(text!(language, "preferences-title"), None, &fields, describe, language)
}

struct Field<T> {
    /// The key of a text.
    name: &'static str,
    current: T,
    choices: Vec<T>,
}

fn field<T, V>(name: &'static str, wrap: fn(V) -> T, current: V, choices: impl IntoIterator<Item = V>) -> Field<T> {
    Field { name, current: wrap(current), choices: choices.into_iter().map(wrap).collect() }
}

/// `describe` gives the id that sets a value, and the value in words.
fn form<T: Copy>(
    title: String,
    footer: Option<String>,
    fields: &[Field<T>],
    describe: impl Fn(T) -> (ButtonId, String),
    language: Language,
) -> Message {
    let (mut lines, mut menus) = (Vec::new(), Vec::new());
    for field in fields {
        let (name, (_, value)) = (text!(language, field.name), describe(field.current));
        lines.push(text!(language, "setting-line", name = name.as_str(), value = format!("**{value}**")));
        menus.push(Menu::new(name, field.choices.iter().copied().map(&describe)));
    }
    Message { menus, ..Embed { title, text: lines.join("\n"), footer }.into() }
}

fn timers() -> [TimeControl; TIMERS.len()] {
    let mut timers = TIMERS.map(|(_, timer)| timer);
    timers.sort_by_key(|timer| timer.longest_move());
    timers
}

fn languages() -> impl Iterator<Item = Option<Language>> {
    [None].into_iter().chain(Language::all().map(Some))
}

/// Each language is named in itself. `automatic` is the key of the text for no choice.
fn language_name(chosen: Option<Language>, automatic: &str, language: Language) -> String {
    chosen.map_or_else(|| text!(language, automatic), |chosen| text!(chosen, "language-name"))
}

fn switch(is_on: bool, language: Language) -> String {
    if is_on { text!(language, "switch-on") } else { text!(language, "switch-off") }
}
