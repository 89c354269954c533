//! Conversions between the program's types and the column types that both databases have.

use std::fmt::Display;
use std::str::FromStr;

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

/// No server is stored as 0 and not as NULL, so that `guild = $1` finds it.
impl Bigint for Option<GuildId> {
    fn bigint(self) -> i64 {
        self.map_or(0, Bigint::bigint)
    }
}

pub(super) fn parse<T: FromStr<Err: Display>>(name: &str) -> Result<T> {
    name.parse().map_err(unreadable)
}

pub(super) fn narrow<T: TryFrom<i64, Error: Display>>(number: i64) -> Result<T> {
    number.try_into().map_err(unreadable)
}

pub(super) fn unreadable(cause: impl Display) -> StoreError {
    StoreError::Unreadable(cause.to_string())
}

/// `head ($1, $2), ($3, $4) tail`, for this many rows and columns.
pub(super) fn with_rows(head: &str, (rows, columns): (usize, usize), tail: &str) -> AssertSqlSafe<String> {
    let row = |row| (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>().join(", ");
    AssertSqlSafe(format!("{head} ({}) {tail}", (0..rows).map(row).collect::<Vec<_>>().join("), (")))
}
