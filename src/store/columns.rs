//! How the program's types become the three column types that both databases agree on.

use std::fmt::{Display, Write};
use std::str::FromStr;

use serde::{Serialize, de::DeserializeOwned};
use sqlx::AssertSqlSafe;

use super::{Result, StoreError};
use crate::game::PlayerId;
use crate::room::{ChannelId, GuildId, RoomId, Season, Version};

/// A value that is stored as a BIGINT.
pub(super) trait Bigint {
    fn bigint(self) -> i64;
}

macro_rules! bigints {
    ($($name:ty),+) => {$(
        impl Bigint for $name {
            fn bigint(self) -> i64 {
                u64::from(self.0).cast_signed()
            }
        }
    )+};
}

bigints!(PlayerId, RoomId, GuildId, ChannelId, Season, Version);

/// Outside any server is 0 rather than NULL, so that `guild = $1` finds it.
impl Bigint for Option<GuildId> {
    fn bigint(self) -> i64 {
        self.map_or(0, Bigint::bigint)
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(unreadable)
}

pub(super) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    // Serde's own message may quote the document, which holds names and tokens.
    serde_json::from_str(json).map_err(|error| unreadable(format_args!("{:?} error", error.classify())))
}

pub(super) fn from_name<T: FromStr<Err: Display>>(name: &str) -> Result<T> {
    name.parse().map_err(unreadable)
}

pub(super) fn narrow<T: TryFrom<i64, Error: Display>>(number: i64) -> Result<T> {
    number.try_into().map_err(unreadable)
}

fn unreadable(cause: impl Display) -> StoreError {
    StoreError::Unreadable(cause.to_string())
}

/// `head ($1, $2), ($3, $4) tail`, for so many rows and columns.
pub(super) fn with_rows(
    head: &'static str,
    (rows, columns): (usize, usize),
    tail: &'static str,
) -> AssertSqlSafe<String> {
    let mut sql = head.to_owned();
    for index in 0..rows * columns {
        let separator = match index % columns {
            _ if index == 0 => " (",
            0 => "), (",
            _ => ", ",
        };
        // Writing to a String cannot fail.
        let _ = write!(sql, "{separator}${}", index + 1);
    }
    AssertSqlSafe(sql + ") " + tail)
}
