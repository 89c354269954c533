//! The file `.env` in the working directory.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};
use std::{fs, io, path};

use super::ConfigError;

const NAME: &str = ".env";

pub struct EnvFile {
    /// `None` if there is no such file.
    values: Option<BTreeMap<String, String>>,
    /// The names that were looked up. Any other name in the file is not a setting.
    known: RefCell<BTreeSet<String>>,
}

impl EnvFile {
    pub fn read() -> Result<Self, ConfigError> {
        let values = match fs::read_to_string(NAME) {
            Ok(text) => Some(parse(&text)?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) if error.kind() == io::ErrorKind::InvalidData => return Err(ConfigError::Encoding),
            Err(error) => return Err(ConfigError::Unreadable(error)),
        };
        Ok(Self { values, known: RefCell::default() })
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.known.borrow_mut().insert(name.to_owned());
        self.values.as_ref()?.get(name).cloned()
    }
}

/// Says what was read, without any value.
impl Display for EnvFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = path::absolute(NAME).unwrap_or_else(|_| NAME.into());
        let Some(values) = &self.values else { return write!(out, "there is no file {}", path.display()) };
        // A token has dots, so one that was pasted before the `=` is not shown.
        let names = values.keys().map(|name| if name.contains('.') { "a name with a dot" } else { name });
        let (settings, unknown): (Vec<_>, Vec<_>) = names.partition(|&name| self.known.borrow().contains(name));
        let settings = if settings.is_empty() { "no setting".to_owned() } else { settings.join(", ") };
        write!(out, "read {settings} from {}", path.display())?;
        if unknown.is_empty() {
            Ok(())
        } else {
            write!(out, ", and ignored what is not a setting: {}", unknown.join(", "))
        }
    }
}

/// An empty value is left out, so the example's empty line does not undo a line that a host has added above it.
fn parse(text: &str) -> Result<BTreeMap<String, String>, ConfigError> {
    // dotenvy's iterator fails on a byte order mark, and on a space at the end of the file.
    let text = format!("{}\n", text.trim_start_matches('\u{feff}'));
    let lines = dotenvy::from_read_iter(text.as_bytes());
    let filled = lines.filter(|line| !line.as_ref().is_ok_and(|(_, value)| value.trim().is_empty()));
    filled.collect::<Result<_, _>>().map_err(|error| {
        let offset = match error {
            dotenvy::Error::LineParse(culprit, _) => text.rfind(&culprit),
            _ => None,
        };
        ConfigError::Syntax(text[..offset.unwrap_or(0)].matches('\n').count() + 1)
    })
}
