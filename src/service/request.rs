//! Who is asking, from where and when.

use super::fair_queue::Owner;
use super::{RequestError, Result};
use crate::game::{Game, PlayerId, Timestamp, Turn};
use crate::room::{GuildId, Location, MessageId, MessageRef, Person, Room, Token};
use crate::rules::Side;
use crate::text::Language;

/// One interaction, as the services see it.
#[derive(Debug, Clone)]
pub struct Request {
    pub player: PlayerId,
    pub name: String,
    pub location: Location,
    /// When the player acted. Their clock is judged by this time.
    pub at: Timestamp,
    /// The server's language in Discord. Outside a server, the player's language.
    pub local_language: Language,
    pub token: Token,
    /// The clicked message, if the answer is going to replace it.
    pub click: Option<Click>,
}

#[derive(Debug, Clone, Copy)]
pub struct Click {
    pub message: MessageId,
    pub is_private: bool,
}

impl Request {
    /// The same request, for when the answer is a new message. Its token then cannot edit the clicked one.
    pub fn without_click(&self) -> Self {
        Self { click: None, ..self.clone() }
    }

    /// False in a server without the bot, if the player may not use external apps there.
    pub const fn can_be_public(&self) -> bool {
        !self.token.posts_privately
    }

    /// The server, if it has the bot.
    pub fn server(&self) -> Result<GuildId> {
        Ok(self.location.guild_with_bot().ok_or(RequestError::NeedsServer)?)
    }

    pub fn is_in_channel_of(&self, room: &Room) -> bool {
        self.location.channel == room.location().channel
    }

    /// Whether the click was on the room's board, or on a newer public message that shows the room.
    pub fn is_on_board_of(&self, room: &Room) -> bool {
        let is_board = |Click { message, is_private }| match room.display().board().id {
            Some(board) => message == board || (!is_private && message > board),
            None => !is_private,
        };
        self.is_in_channel_of(room) && self.click.is_some_and(is_board)
    }

    /// The live game and the player's side in it. With a `turn`, the game must still be at that turn.
    pub fn game_in<'a>(&self, room: &'a Room, turn: Option<Turn>) -> Result<(&'a Game, Side)> {
        let (game, side) = room.live_game_of(self.player)?;
        if turn.is_none_or(|turn| turn == game.turn) { Ok((game, side)) } else { Err(RequestError::Outdated.into()) }
    }

    /// A message that this request's token can edit.
    pub fn message_ref(&self, id: Option<MessageId>) -> MessageRef {
        MessageRef::new(id, Some(self.token.clone()))
    }

    pub(super) const fn owner(&self) -> Owner {
        Owner { player: self.player, guild: self.location.guild }
    }

    pub(super) fn person(&self) -> Person {
        Person::new(self.player, self.name.clone())
    }
}
