//! What a handler wants said, and where.

use super::caller::Caller;
use super::render::{self, View};
use super::screen::Screen;
use crate::matches::PlayerId;
use crate::rooms::{BoardStyle, Room};

pub struct Reply {
    pub(super) first: First,
    /// A private follow-up.
    pub(super) aside: Option<Screen>,
    /// Set if one of the two is the caller's private copy of this room, which is then kept up to date.
    pub(super) copy: Option<(Part, Box<Room>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    First,
    Aside,
}

pub(super) enum First {
    Private(Screen),
    Public(Screen),
    /// Rewrites the clicked message.
    Update(Screen),
    /// Rewrites the game's own message.
    Redraw(Box<Room>, Screen),
    /// A new public message that becomes the game's own.
    Post(Box<Room>, Screen),
}

impl Reply {
    const fn new(first: First) -> Self {
        Self { first, aside: None, copy: None }
    }

    pub fn private(screen: impl Into<Screen>) -> Self {
        Self::new(First::Private(screen.into()))
    }

    pub fn public(screen: impl Into<Screen>) -> Self {
        Self::new(First::Public(screen.into()))
    }

    pub fn update(screen: impl Into<Screen>) -> Self {
        Self::new(First::Update(screen.into()))
    }

    pub fn with_aside(self, aside: Screen) -> Self {
        Self { aside: Some(aside), copy: self.copy.filter(|(part, _)| *part == Part::First), ..self }
    }

    /// Lets a new game's message notify one person.
    pub fn pinging(mut self, player: Option<PlayerId>) -> Self {
        if let First::Post(_, screen) = &mut self.first {
            screen.ping = player;
        }
        self
    }
}

impl Caller<'_> {
    /// Draws the room over the clicked message, be it the game's own or a copy.
    pub fn redraw(&self, room: Room, picked_column: Option<u8>) -> Reply {
        let is_private = self.visit.click.is_some_and(|click| click.private);
        let view = View { picked_column, ..if is_private { self.own_view(&room) } else { View::public(&room) } };
        let screen = render::room(&room, view);
        match (self.visit.is_on_board_of(&room), is_private) {
            (true, true) => Reply::new(First::Redraw(Box::new(room), screen)),
            (true, false) => self.with_text_copy(room, |room| First::Redraw(room, screen)),
            (false, true) => Reply { copy: Some((Part::First, Box::new(room))), ..Reply::update(screen) },
            (false, false) => Reply::update(screen),
        }
    }

    /// In the game's own channel, its new message. Where the others would not see it, a private copy.
    pub fn post(&self, room: Room) -> Reply {
        let is_new = room.id == self.visit.id;
        if is_new || (self.visit.is_in_channel_of(&room) && self.visit.can_be_public()) {
            let screen = render::room(&room, View::public(&room));
            return self.with_text_copy(room, |room| First::Post(room, screen));
        }
        let reply = Reply::private(render::room(&room, self.own_view(&room)));
        Reply { copy: Some((Part::First, Box::new(room))), ..reply }
    }

    pub(super) fn own_view(&self, room: &Room) -> View {
        let style = room.person(self.visit.player).map(|person| person.style).unwrap_or_default();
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
