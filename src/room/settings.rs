//! Server settings, player preferences, and the options of one game.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::TimeControl;
use crate::text::Language;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// The bot's own emoji. The other themes are Unicode.
    #[default]
    Tiles,
    Classic,
    /// The sides differ by shape, for colour-blind players.
    Shapes,
    Hearts,
}

/// How a server's theme is stored. Version 0.1.0 wrote `classic` for every server that had not chosen, so that word
/// means the default, and a real choice of [`Theme::Classic`] has another.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Theme", rename_all = "lowercase")]
enum ServerTheme {
    #[serde(alias = "classic")]
    Tiles,
    #[serde(rename = "discs")]
    Classic,
    Shapes,
    Hearts,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum BoardStyle {
    #[default]
    Emoji,
    /// Words, for screen readers.
    Text,
}

/// Increases each time a server's leaderboards are reset.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Season(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(with = "ServerTheme")]
    pub theme: Theme,
    pub timer: TimeControl,
    pub rated: bool,
    /// `None` follows the server's language in Discord.
    pub language: Option<Language>,
    pub season: Season,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            timer: TimeControl::minutes(2),
            rated: true,
            language: None,
            season: Season::default(),
        }
    }
}

impl Settings {
    pub fn appearance(self, local_language: Language) -> Appearance {
        Appearance { theme: self.theme, language: self.language.unwrap_or(local_language) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub pings: bool,
    pub board: BoardStyle,
    /// `None` follows the player's language in Discord.
    pub language: Option<Language>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { pings: true, board: BoardStyle::default(), language: None }
    }
}

/// A new value for one of a server's settings. Menus in old messages hold these, so the stored names must stay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Theme(Theme),
    Timer(TimeControl),
    Rated(bool),
    Language(Option<Language>),
}

impl Setting {
    pub const fn apply(self, settings: &mut Settings) {
        match self {
            Self::Theme(theme) => settings.theme = theme,
            Self::Timer(timer) => settings.timer = timer,
            Self::Rated(rated) => settings.rated = rated,
            Self::Language(language) => settings.language = language,
        }
    }
}

/// Like [`Setting`], for a player's preferences.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    Pings(bool),
    Board(BoardStyle),
    Language(Option<Language>),
}

impl Preference {
    pub const fn apply(self, preferences: &mut Preferences) {
        match self {
            Self::Pings(pings) => preferences.pings = pings,
            Self::Board(board) => preferences.board = board,
            Self::Language(language) => preferences.language = language,
        }
    }
}

/// How a public board is drawn. It is copied from the server's settings at the start, so a move does not read them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appearance {
    pub theme: Theme,
    pub language: Language,
}

/// The options as the challenger typed them. What they mean depends on who the opponent turns out to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RequestedOptions {
    pub rated: bool,
    pub timer: Option<TimeControl>,
}

impl RequestedOptions {
    /// The default is long, because nobody is waiting for the player.
    pub fn timer_against_engine(self) -> TimeControl {
        self.timer.unwrap_or(TimeControl::hours(24))
    }
}
