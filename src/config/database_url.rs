//! Parses and validates the database URL.

use std::fmt::{self, Display};
use std::path::{self, PathBuf};
use std::str::FromStr;

use reqwest::Url;
use secrecy::{ExposeSecret, SecretString};

#[derive(Debug, Clone)]
pub enum DatabaseUrl {
    Sqlite(PathBuf),
    Postgres(SecretString),
}

impl Default for DatabaseUrl {
    fn default() -> Self {
        Self::Sqlite("inarow.db".into())
    }
}

/// Without the user, the password and the options.
impl Display for DatabaseUrl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => path::absolute(file).as_ref().unwrap_or(file).display().fmt(out),
            Self::Postgres(url) => {
                let url = Url::parse(url.expose_secret()).map_err(|_| fmt::Error)?;
                let port = url.port().map_or_default(|port| format!(":{port}"));
                write!(out, "postgres://{}{port}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}

impl FromStr for DatabaseUrl {
    /// Says what a valid URL looks like. It never includes the input, which may contain a password.
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (scheme, rest) = text.trim().split_once(':').unwrap_or_default();
        match scheme.to_ascii_lowercase().as_str() {
            "sqlite" => sqlite_path(rest).map(Self::Sqlite),
            "postgres" | "postgresql" => match Url::parse(text) {
                Ok(url) if rest.starts_with("//") && url.fragment().is_none() => {
                    check_tls(&url).map(|()| Self::Postgres(String::from(url).into()))
                }
                _ => Err("must look like postgres://user:password@host:5432/database, \
                          with any / ? # in the password written as %2F %3F %23"),
            },
            _ => Err("must start with sqlite:// or postgres://"),
        }
    }
}

/// Rejects an unknown TLS option, and a root certificate without a `verify-` mode.
/// sqlx ignores both mistakes and connects without checking the certificate.
fn check_tls(url: &Url) -> Result<(), &'static str> {
    const KNOWN: [&str; 4] = ["sslmode", "sslrootcert", "sslcert", "sslkey"];
    let value = |wanted| url.query_pairs().find(|(name, _)| name == wanted).map(|(_, value)| value);
    if url.query_pairs().any(|(name, _)| name.to_lowercase().contains("ssl") && !KNOWN.contains(&&*name)) {
        Err("has an unknown TLS option: use sslmode, sslrootcert, sslcert and sslkey, in lower case")
    } else if value("sslrootcert").is_some() && !value("sslmode").is_some_and(|mode| mode.starts_with("verify-")) {
        Err("must have sslmode=verify-full or verify-ca for its sslrootcert to be used")
    } else {
        Ok(())
    }
}

/// Uses the path as typed. A URL parser would reject spaces and remove the colon after a Windows drive letter.
fn sqlite_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = text.strip_prefix("//").unwrap_or(text);
    let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
    let path = match path.as_bytes() {
        [b'/', drive, b':', ..] if drive.is_ascii_alphabetic() => &path[1..],
        _ => path,
    };
    if path.is_empty() || path == ":memory:" || path.contains('?') {
        Err("must name a file and take no options, as in sqlite://inarow.db")
    } else {
        super::path(path)
    }
}
