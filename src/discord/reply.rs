//! What a handler wants said, and where.

use super::context::Context;
use super::message::Message;
use super::render::{self, View};
use crate::game::PlayerId;
use crate::room::{BoardStyle, Room};

pub struct Reply {
    pub(super) first: First,
    /// A private follow-up.
    pub(super) aside: Option<Message>,
    /// Set if one of the two is the caller's private copy of this room, which is then kept up to date.
    pub(super) copy: Option<(Part, Box<Room>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    First,
    Aside,
}

pub(super) enum First {
    Private(Message),
    Public(Message),
    /// Rewrites the clicked message.
    Update(Message),
    /// Rewrites the game's own message.
    Redraw(Box<Room>, Message),
    /// A new public message that becomes the game's own.
    Post(Box<Room>, Message),
}

impl Reply {
    const fn new(first: First) -> Self {
        Self { first, aside: None, copy: None }
    }

    pub fn private(message: impl Into<Message>) -> Self {
        Self::new(First::Private(message.into()))
    }

    pub fn public(message: impl Into<Message>) -> Self {
        Self::new(First::Public(message.into()))
    }

    pub fn update(message: impl Into<Message>) -> Self {
        Self::new(First::Update(message.into()))
    }

    pub fn with_aside(self, aside: Message) -> Self {
        Self { aside: Some(aside), copy: self.copy.filter(|(part, _)| *part == Part::First), ..self }
    }

    /// Lets a new game's message notify one person.
    pub fn pinging(mut self, player: Option<PlayerId>) -> Self {
        if let First::Post(_, message) = &mut self.first {
            message.ping = player;
        }
        self
    }
}

impl Context<'_> {
    /// Draws the room over the clicked message, be it the game's own or a copy.
    pub fn redraw(&self, room: Room, picked_column: Option<u8>) -> Reply {
        let is_private = self.request.click.is_some_and(|click| click.private);
        let view = View { picked_column, ..if is_private { self.own_view(&room) } else { View::public(&room) } };
        let message = render::room(&room, view);
        match (self.request.is_on_board_of(&room), is_private) {
            (true, true) => Reply::new(First::Redraw(Box::new(room), message)),
            (true, false) => self.with_text_copy(room, |room| First::Redraw(room, message)),
            (false, true) => Reply { copy: Some((Part::First, Box::new(room))), ..Reply::update(message) },
            (false, false) => Reply::update(message),
        }
    }

    /// In the game's own channel, its new message. Where the others would not see it, a private copy.
    pub fn post(&self, room: Room) -> Reply {
        let is_new = room.id == self.request.id;
        if is_new || (self.request.is_in_channel_of(&room) && self.request.can_be_public()) {
            let message = render::room(&room, View::public(&room));
            return self.with_text_copy(room, |room| First::Post(room, message));
        }
        let reply = Reply::private(render::room(&room, self.own_view(&room)));
        Reply { copy: Some((Part::First, Box::new(room))), ..reply }
    }

    pub(super) fn own_view(&self, room: &Room) -> View {
        let style = room.person(self.request.player).map(|person| person.style).unwrap_or_default();
        View { language: self.language, style, picked_column: None }
    }

    /// Adds the board in words, for a player who has asked for that. A challenge's copy becomes the board.
    fn with_text_copy(&self, room: Room, first: impl FnOnce(Box<Room>) -> First) -> Reply {
        let view = self.own_view(&room);
        let aside = (view.style == BoardStyle::Text && !room.is_spent()).then(|| render::room(&room, view));
        let copy = aside.is_some().then(|| (Part::Aside, Box::new(room.clone())));
        Reply { first: first(Box::new(room)), aside, copy }
    }
}
