//! The host's settings, from the environment and `.env`.
//! Errors never include a setting's value, because it could be a token that was pasted in the wrong place.

mod database_url;
mod env_file;
#[cfg(test)]
mod tests;

use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::{env, io};

use reqwest::Url;
use secrecy::SecretString;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

pub use self::database_url::DatabaseUrl;
pub use self::env_file::EnvFile;
use crate::shard::Shards;

#[derive(Debug, Clone)]
pub struct Config {
    pub token: Option<SecretString>,
    pub database: DatabaseUrl,
    /// Discord's origin, or that of a proxy or test server.
    pub api_url: Url,
    /// `None` means that this process runs all shards, as many as Discord recommends.
    pub shards: Option<Shards>,
    pub metrics_addr: Option<SocketAddr>,
    pub backup_dir: Option<PathBuf>,
    pub log: Log,
}

#[derive(Debug, Clone)]
pub struct Log {
    pub filter: String,
    pub format: LogFormat,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error(".env is not UTF-8 text: save it again with the encoding UTF-8, not UTF-16 or ANSI")]
    Encoding,
    #[error("cannot read .env: {0}")]
    Unreadable(io::Error),
    #[error("line {0} of .env is not NAME=value: put a value with a space, a quote or a backslash in 'single quotes'")]
    Syntax(usize),
    #[error("{name} {must}")]
    Invalid { name: &'static str, must: &'static str },
}

impl Config {
    pub fn load() -> Result<Self, ConfigError> {
        Self::with_file(&EnvFile::read()?)
    }

    /// The environment wins over the file.
    pub fn with_file(file: &EnvFile) -> Result<Self, ConfigError> {
        Self::from_variables(|name| {
            let in_file = file.get(name);
            env::var(name).ok().filter(|value| !value.trim().is_empty()).or(in_file)
        })
    }

    pub fn from_variables(lookup: impl Fn(&str) -> Option<String>) -> Result<Self, ConfigError> {
        let variables = Variables(lookup);
        let discord = || Url::parse("https://discord.com").expect("a valid address");
        Ok(Self {
            token: variables.get("DISCORD_TOKEN", token)?,
            database: variables.get("DATABASE_URL", str::parse)?.unwrap_or_default(),
            api_url: variables.get("DISCORD_API_URL", origin)?.unwrap_or_else(discord),
            shards: variables.shards()?,
            metrics_addr: variables.get("METRICS_ADDR", socket_address)?,
            backup_dir: variables.get("BACKUP_DIR", path)?,
            log: Log {
                filter: variables.get("RUST_LOG", log_filter)?.unwrap_or_else(|| "info".to_owned()),
                format: variables
                    .get("LOG_FORMAT", |text| text.parse().or(Err("must be text or json")))?
                    .unwrap_or_default(),
            },
        })
    }
}

/// A parsed value, or an error text that says what a valid value looks like.
type Parsed<T> = Result<T, &'static str>;

struct Variables<F>(F);

impl<F: Fn(&str) -> Option<String>> Variables<F> {
    fn get<T>(&self, name: &'static str, parse: impl FnOnce(&str) -> Parsed<T>) -> Result<Option<T>, ConfigError> {
        let value = (self.0)(name).unwrap_or_default();
        // Remove quotes: `docker run --env-file` keeps all quotes, and dotenvy keeps a word processor's curly ones.
        match value.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c)) {
            "" => Ok(None),
            value => parse(value).map(Some).map_err(|must| ConfigError::Invalid { name, must }),
        }
    }

    fn shards(&self) -> Result<Option<Shards>, ConfigError> {
        let count =
            self.get("SHARD_COUNT", |text| text.parse::<NonZeroU16>().or(Err("must be a number from 1 to 65535")))?;
        let count = count.map(|count| u32::from(count.get()));
        let share = self.get("SHARDS", |text| {
            let count = count.ok_or("needs SHARD_COUNT, the number of shards over all processes")?;
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            match (first.trim().parse(), last.trim().parse()) {
                (Ok(first), Ok(last)) if first <= last && last < count => Ok(Shards { first, last, count }),
                _ => Err("must be a shard or a range, such as 2 or 0-3, from 0 to one less than SHARD_COUNT"),
            }
        })?;
        Ok(share.or(count.map(Shards::all)))
    }
}

fn token(text: &str) -> Parsed<SecretString> {
    let token = text.strip_prefix("Bot ").unwrap_or(text).trim_start();
    if token.bytes().all(|byte| byte.is_ascii_graphic()) {
        Ok(token.to_owned().into())
    } else {
        Err("holds a space or a character that no token has: copy it again from the Bot page of Discord's portal")
    }
}

fn origin(text: &str) -> Parsed<Url> {
    Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .filter(|url| url.as_str().strip_suffix('/') == Some(&url.origin().ascii_serialization()))
        .ok_or("must be an origin with no path, such as http://127.0.0.1:3000")
}

fn path(text: &str) -> Parsed<PathBuf> {
    if text.starts_with('~') {
        Err("must not start its path with ~, which only a shell replaces: write the whole path")
    } else if text.contains(char::is_control) {
        Err("must be in 'single quotes' when its path holds a backslash")
    } else {
        Ok(text.into())
    }
}

fn socket_address(text: &str) -> Parsed<SocketAddr> {
    let first = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    first.ok_or("must be an address and a port, such as 127.0.0.1:9100")
}

/// Rejects a single word that is neither a level nor one of our modules.
/// `EnvFilter` would read it as a module name, which would turn logging off.
fn log_filter(text: &str) -> Parsed<String> {
    let is_meant = text.contains(['=', ',']) || text.starts_with("inarow") || text.parse::<LevelFilter>().is_ok();
    let is_valid = is_meant && EnvFilter::try_new(text).is_ok();
    is_valid.then(|| text.to_owned()).ok_or("must be a level such as info or debug, or a filter such as inarow=debug")
}
