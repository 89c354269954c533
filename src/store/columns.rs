//! Conversions between the program's types and the column types that both databases have.

use std::fmt::{self, Display};
use std::str::FromStr;

use sqlx::AssertSqlSafe;

use super::{Result, StoreError};
use crate::game::PlayerId;
use crate::room::{Account, ChannelId, GuildId, RoleId, RoomId, Season, TournamentId, Version};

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

bigints!(PlayerId, RoomId, TournamentId, GuildId, ChannelId, RoleId, Season, Version);

/// No server is stored as 0 and not as NULL, so that `guild = $1` finds it.
impl Bigint for Option<GuildId> {
    fn bigint(self) -> i64 {
        self.map_or(0, Bigint::bigint)
    }
}

impl Bigint for Account {
    fn bigint(self) -> i64 {
        match self {
            Self::User(player) => player.bigint(),
            Self::Server(guild) => guild.bigint(),
        }
    }
}

pub(super) const fn kind_of(account: Account) -> &'static str {
    match account {
        Account::User(_) => "user",
        Account::Server(_) => "server",
    }
}

pub(super) fn account(kind: &str, id: i64) -> Result<Account> {
    let both = [Account::User(PlayerId(id.cast_unsigned())), Account::Server(GuildId(id.cast_unsigned()))];
    both.into_iter().find(|&account| kind_of(account) == kind).ok_or_else(|| unreadable("an unknown kind of account"))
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
    let parameters = fmt::from_fn(|out| {
        (1..=rows * columns).try_for_each(|number| match number {
            1 => out.write_str("$1"),
            _ if (number - 1) % columns == 0 => write!(out, "), (${number}"),
            _ => write!(out, ", ${number}"),
        })
    });
    AssertSqlSafe(format!("{head} ({parameters}) {tail}"))
}
