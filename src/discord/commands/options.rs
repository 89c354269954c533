//! A command's options, read into types. Discord's client checks most of them, but nothing here relies on that.

use std::str::FromStr;

use serenity::model::Permissions;
use serenity::model::application::{CommandData, CommandDataOption, CommandDataOptionValue as Value};
use serenity::model::id::{TargetId, UserId};

use crate::discord::context::Context;
use crate::discord::interaction::display_name;
use crate::discord::render;
use crate::game::{PlayerId, Series, TimeControl};
use crate::room::{Room, RoomId};
use crate::rules::{Board, GameKind};
use crate::service::{RequestError, Result, SearchArea};
use crate::text::Language;

/// The limit on a text that a user can type, unless its command has its own. A suggestion's label can be this long.
pub const MAX_TEXT_LENGTH: u16 = 100;

/// The language choice that follows Discord.
pub const AUTOMATIC: (&str, Option<Language>) = ("auto", None);

pub const TIMERS: [(&str, TimeControl); 10] = [
    ("2m", TimeControl::minutes(2)),
    ("15s", TimeControl::seconds(15)),
    ("30s", TimeControl::seconds(30)),
    ("10m", TimeControl::minutes(10)),
    ("1h", TimeControl::hours(1)),
    ("1d", TimeControl::hours(24)),
    ("3d", TimeControl::hours(72)),
    ("1+2", TimeControl::clock(1, 2)),
    ("3+2", TimeControl::clock(3, 2)),
    ("5+5", TimeControl::clock(5, 5)),
];

pub const SERIES: [(&str, Series); 5] = [
    ("1", Series::SINGLE),
    ("2", Series::best_of(2)),
    ("3", Series::best_of(3)),
    ("5", Series::best_of(5)),
    ("7", Series::best_of(7)),
];

pub struct PickedUser {
    pub id: PlayerId,
    pub name: String,
    pub is_bot: bool,
    /// The user's permissions in this channel. `None` outside a server, and if the user is not a member.
    pub permissions: Option<Permissions>,
}

pub struct Options<'a> {
    pub subcommand: Option<&'a str>,
    values: &'a [CommandDataOption],
    data: &'a CommandData,
}

impl<'a> Options<'a> {
    pub fn of(data: &'a CommandData) -> Self {
        match data.options.first() {
            Some(CommandDataOption { name, value: Value::SubCommand(values), .. }) => {
                Self { subcommand: Some(name), values, data }
            }
            _ => Self { subcommand: None, values: &data.options, data },
        }
    }

    pub fn text(&self, name: &str) -> Result<Option<&'a str>> {
        self.text_up_to(name, MAX_TEXT_LENGTH)
    }

    pub fn text_up_to(&self, name: &str, max_length: u16) -> Result<Option<&'a str>> {
        match self.value(name).and_then(Value::as_str) {
            Some(text) if text.chars().nth(max_length.into()).is_some() => Err(RequestError::TextTooLong.into()),
            text => Ok(text),
        }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.value(name)?.as_i64()
    }

    pub fn choice<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.read(name, RequestError::UnknownOption, |text| text.parse().ok())
    }

    pub fn one_of<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.read(name, RequestError::UnknownOption, |text| Some(choices.iter().find(|choice| choice.0 == text)?.1))
    }

    /// The game that was picked from the `suggested` ones.
    ///
    /// After a paste or an edit, Discord sends a suggestion's label in place of its value.
    pub async fn room(
        &self,
        ctx: &Context<'_>,
        suggested: impl Future<Output = Result<Vec<Room>>>,
    ) -> Result<Option<RoomId>> {
        let Some(text) = self.text("game")?.map(str::trim) else { return Ok(None) };
        if let Ok(id) = text.parse() {
            return Ok(Some(RoomId(id)));
        }
        Ok(Some(render::find_by_summary(&suggested.await?, text, ctx.language).ok_or(RequestError::UnknownGame)?))
    }

    pub async fn open_room(&self, ctx: &Context<'_>) -> Result<Option<RoomId>> {
        self.room(ctx, ctx.services.games.open(&ctx.request)).await
    }

    /// `Some(None)` is the choice "automatic".
    #[expect(clippy::option_option, reason = "the option may be absent, or may clear the setting")]
    pub fn language(&self) -> Result<Option<Option<Language>>> {
        let languages: Vec<_> = Language::all().map(|known| (known.code(), Some(known))).chain([AUTOMATIC]).collect();
        self.one_of("language", &languages)
    }

    /// The room that the command means. The answer may draw it.
    pub async fn find_room(&self, ctx: &Context<'_>, area: SearchArea) -> Result<Room> {
        let room = ctx.services.games.find(&ctx.request, self.open_room(ctx).await?, area).await?;
        ctx.ticket(room.id());
        Ok(room)
    }

    /// A size says which game it belongs to, so `game` may be missing.
    pub fn board(&self, game: Option<GameKind>) -> Result<Board> {
        match self.choice::<Board>("size")? {
            Some(board) if game.is_some_and(|game| game != board.game()) => {
                Err(RequestError::SizeOfOtherGame(board).into())
            }
            board => Ok(board.unwrap_or(game.unwrap_or_default().usual_board())),
        }
    }

    /// In a member's menu, it is that member.
    pub fn player(&self, name: &str) -> Option<PlayerId> {
        let target = self.data.target_id.map(TargetId::to_user_id);
        target.or_else(|| self.value(name)?.as_user_id()).map(|id| PlayerId(id.get()))
    }

    pub fn user(&self, name: &str) -> Option<PickedUser> {
        let id = UserId::new(self.player(name)?.0);
        let (user, member) = (self.data.resolved.users.get(&id)?, self.data.resolved.members.get(&id));
        Some(PickedUser {
            id: PlayerId(id.get()),
            name: display_name(
                member.and_then(|member| member.nick.as_deref()),
                user.global_name.as_deref(),
                &user.name,
            ),
            is_bot: user.bot,
            permissions: member.and_then(|member| member.permissions),
        })
    }

    fn read<T>(&self, name: &str, otherwise: RequestError, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
        Ok(self.text(name)?.map(|text| parse(text).ok_or(otherwise)).transpose()?)
    }

    fn value(&self, name: &str) -> Option<&'a Value> {
        self.values.iter().find(|option| option.name == name).map(|option| &option.value)
    }
}
