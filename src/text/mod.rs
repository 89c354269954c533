//! Every text that a player reads, from the Fluent files in `locales/`.

mod names;
mod review;

use std::sync::{Arc, LazyLock, Mutex};

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

pub use self::names::clock_face;
use crate::mutex::lock;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// Each language's files are parsed on first use.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogue =
        |files: &'static Dir| Some(Catalogue { code: files.path().to_str()?, files, bundle: Mutex::default() });
    LOCALES.dirs().filter_map(catalogue).collect()
});

/// Frees the parsed files. Defining the commands needs every language once, but most bots go on to use only a few.
pub fn unload() {
    CATALOGUES.iter().for_each(|catalogue| *lock(&catalogue.bundle) = None);
}

/// Looks a text up and fills in its variables: `text!(language, "board-wins", name = winner)`.
#[macro_export]
macro_rules! text {
    ($language:expr, $key:expr) => {
        $language.format($key, None)
    };
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut variables = $crate::text::FluentArgs::new();
        $(variables.set(stringify!($name), $value);)+
        $language.format($key, Some(&variables))
    }};
}

struct Catalogue {
    code: &'static str,
    files: &'static Dir<'static>,
    bundle: Mutex<Option<Arc<FluentBundle<FluentResource>>>>,
}

impl Catalogue {
    fn bundle(&self) -> Arc<FluentBundle<FluentResource>> {
        let parse = || {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            // Turn off Unicode isolation marks, because Fluent would insert them inside mentions and timestamps.
            bundle.set_use_isolating(false);
            for source in self.files.files().filter_map(include_dir::File::contents_utf8) {
                let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
                bundle.add_resource_overriding(resource);
            }
            Arc::new(bundle)
        };
        lock(&self.bundle).get_or_insert_with(parse).clone()
    }
}

/// A language that has a folder in `locales/`, identified by its Discord locale code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en-US");

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(|catalogue| Self(catalogue.code))
    }

    /// The best language for a locale such as `es-419` or `de_AT.UTF-8`, or English if no language matches.
    pub fn closest(locale: &str) -> Self {
        let locale = locale.split('.').next().unwrap_or_default().replace('_', "-");
        let same_stem = || Self::all().find(|language| language.0.split('-').next() == locale.split('-').next());
        Self::all().find(|language| language.0 == locale).or_else(same_stem).unwrap_or(Self::ENGLISH)
    }

    pub const fn code(self) -> &'static str {
        self.0
    }

    /// The text in this language, with no fallback.
    pub fn lookup(self, key: &str, variables: Option<&FluentArgs>) -> Option<String> {
        let bundle = CATALOGUES.iter().find(|catalogue| catalogue.code == self.0)?.bundle();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(key)?.value()?, variables, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// The function behind [`text!`]. It falls back to English if the translation is missing or broken.
    pub fn format(self, key: &str, variables: Option<&FluentArgs>) -> String {
        let text = self.lookup(key, variables).or_else(|| Self::ENGLISH.lookup(key, variables));
        debug_assert!(text.is_some(), "the text {key} is missing or lacks a variable");
        text.unwrap_or_else(|| key.to_owned())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input).map(|code| Self::closest(&code))
    }
}

#[cfg(test)]
mod tests;
