//! Who is asking, from where and when.

use crate::game::{PlayerId, Timestamp};
use crate::room::{Location, MessageId, MessageRef, Person, Room, RoomId, Token};
use crate::text::Language;

/// One interaction, as the use cases see it.
#[derive(Debug, Clone)]
pub struct Request {
    /// The id of any match that this request begins.
    pub id: RoomId,
    pub player: PlayerId,
    pub name: String,
    pub place: Location,
    /// When the player acted, which is what their clock is judged by.
    pub at: Timestamp,
    /// The server's language in Discord, or outside a server the player's.
    pub local_language: Language,
    pub token: Token,
    /// The clicked message, if the answer is going to rewrite it.
    pub click: Option<Click>,
}

#[derive(Debug, Clone, Copy)]
pub struct Click {
    pub message: MessageId,
    pub private: bool,
}

impl Request {
    /// The same request, answered with a new message. Its token is then no handle on the clicked one.
    pub fn aside(&self) -> Self {
        Self { click: None, ..self.clone() }
    }

    /// Discord makes every answer private where the app is only on the account of someone who may not use it openly.
    pub const fn can_be_public(&self) -> bool {
        !self.token.posts_privately
    }

    pub fn is_in_channel_of(&self, room: &Room) -> bool {
        self.place.channel == room.place.channel
    }

    /// Whether the click was on the game's message: the newest public board in its channel.
    pub fn is_on_board_of(&self, room: &Room) -> bool {
        let clicked = |Click { message, private }| match room.post.message {
            Some(known) => message == known || (!private && message > known),
            None => !private,
        };
        self.is_in_channel_of(room) && self.click.is_some_and(clicked)
    }

    /// The handles on the message that the answer to this request makes or rewrites.
    pub fn post(&self, message: Option<MessageId>) -> MessageRef {
        MessageRef::new(message, Some(self.token.clone()))
    }

    pub(super) fn person(&self) -> Person {
        Person::new(self.player, self.name.clone())
    }
}
