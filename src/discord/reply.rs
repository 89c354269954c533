//! What a handler wants to answer. `responder.rs` sends it.

use super::context::Context;
use super::message::Message;
use super::render::{self, View};
use crate::game::{Game, PlayerId};
use crate::room::{BoardStyle, Room, RoomId};
use crate::service::PostKind;
use crate::text;

pub struct Reply {
    pub(super) first: FirstAnswer,
    /// It is always private.
    pub(super) follow_up: Option<Message>,
    /// Set if one of the two messages is the player's private copy of this room.
    pub(super) copy: Option<(Part, Box<Room>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    FirstAnswer,
    FollowUp,
}

pub(super) enum FirstAnswer {
    Private(Message),
    Public(Message),
    /// A private message that takes the place of this game's last hint.
    Hint(RoomId, Message),
    /// Replaces the clicked message.
    Update(Message),
    /// Replaces the clicked message, which is the room's board.
    UpdateBoard(Box<Room>, Message),
    /// A new public message that becomes the room's board.
    PostBoard(Box<Room>, Message),
    /// The board of a new game against the engine that only its player sees.
    PostPrivateBoard(Box<Room>, Message),
}

impl Reply {
    const fn new(first: FirstAnswer) -> Self {
        Self { first, follow_up: None, copy: None }
    }

    pub fn private(message: impl Into<Message>) -> Self {
        Self::new(FirstAnswer::Private(message.into()))
    }

    pub fn public(message: impl Into<Message>) -> Self {
        Self::new(FirstAnswer::Public(message.into()))
    }

    pub fn hint(room: RoomId, message: impl Into<Message>) -> Self {
        Self::new(FirstAnswer::Hint(room, message.into()))
    }

    /// Replaces the clicked message if that is private. A public one stays as it is for its other readers.
    pub fn update_or_private(ctx: &Context<'_>, message: impl Into<Message>) -> Self {
        if ctx.is_on_private_message() {
            Self::new(FirstAnswer::Update(message.into()))
        } else {
            Self::private(message)
        }
    }

    /// Draws the room on the clicked message, which is its board or a copy.
    pub fn update_room(ctx: &Context<'_>, room: Room, picked_column: Option<u8>) -> Self {
        let is_private = ctx.is_on_private_message();
        let view =
            View { picked_column, ..if is_private { ctx.own_view(&room) } else { View::public(&room, ctx.tiles()) } };
        let message = render::room(&room, view);
        match (ctx.request.is_on_board_of(&room), is_private) {
            (true, true) => Self::new(FirstAnswer::UpdateBoard(Box::new(room), message)),
            (true, false) => Self::with_text_copy(ctx, room, |room| FirstAnswer::UpdateBoard(room, message)),
            (false, true) => {
                Self { copy: Some((Part::FirstAnswer, Box::new(room))), ..Self::new(FirstAnswer::Update(message)) }
            }
            (false, false) => Self::new(FirstAnswer::Update(message)),
        }
    }

    /// Posts a new board in the room's own channel. Where the other players would not see that, it posts a private copy.
    pub fn post_room(ctx: &Context<'_>, room: Room) -> Self {
        if ctx.has_created(&room) || (ctx.request.is_in_channel_of(&room) && ctx.request.can_be_public()) {
            let message = render::room(&room, View::public(&room, ctx.tiles()));
            return Self::with_text_copy(ctx, room, |room| FirstAnswer::PostBoard(room, message));
        }
        Self::private_copy(ctx, room)
    }

    /// A challenge or a game between people is always public, because the other player needs its board.
    pub fn post_new_room(ctx: &Context<'_>, room: Room) -> Self {
        Self::post_room(ctx, room).limited_if_alone(ctx, PostKind::Playing)
    }

    /// Like [`Self::limited`], for a board that no other player needs.
    pub fn limited_if_alone(self, ctx: &Context<'_>, kind: PostKind) -> Self {
        match &self.first {
            FirstAnswer::PostBoard(room, _) if room.game().is_none_or(Game::is_between_people) => self,
            _ => self.limited(ctx, kind),
        }
    }

    pub fn private_copy(ctx: &Context<'_>, room: Room) -> Self {
        let reply = Self::private(render::room(&room, ctx.own_view(&room)));
        Self { copy: Some((Part::FirstAnswer, Box::new(room))), ..reply }
    }

    /// Makes a new public message private if the player has just posted many, or may not post here.
    pub fn limited(self, ctx: &Context<'_>, kind: PostKind) -> Self {
        // Anyone who can read a channel can use its buttons and its members' menus.
        if !ctx.info.may_post() {
            return self.made_private(ctx, &text!(ctx.language, "private-may-not-post"));
        }
        if !self.is_public() || ctx.services.flood_limit.try_post(ctx.request.player, kind) {
            return self;
        }
        self.made_private(ctx, &text!(ctx.language, "private-too-many"))
    }

    pub const fn is_public(&self) -> bool {
        matches!(self.first, FirstAnswer::Public(_) | FirstAnswer::PostBoard(..))
    }

    /// `reason` is added to the message.
    pub fn made_private(self, ctx: &Context<'_>, reason: &str) -> Self {
        let board = |room: &Room| render::room(room, ctx.own_view(room)).with_line(reason);
        match self.first {
            FirstAnswer::Public(message) => Self::private(message.with_line(reason)),
            FirstAnswer::PostBoard(room, _) if ctx.has_created(&room) => {
                let message = board(&room);
                Self::new(FirstAnswer::PostPrivateBoard(room, message))
            }
            FirstAnswer::PostBoard(room, _) => {
                Self { first: FirstAnswer::Private(board(&room)), ..Self::private_copy(ctx, *room) }
            }
            _ => self,
        }
    }

    pub fn with_follow_up(self, follow_up: Message) -> Self {
        Self { follow_up: Some(follow_up), copy: self.copy.filter(|(part, _)| *part == Part::FirstAnswer), ..self }
    }

    /// Lets a new board notify one person.
    pub fn pinging(mut self, player: Option<PlayerId>) -> Self {
        if let FirstAnswer::PostBoard(_, message) = &mut self.first {
            message.ping = player;
        }
        self
    }

    /// Adds the board in words for a player who prefers that.
    fn with_text_copy(ctx: &Context<'_>, room: Room, first: impl FnOnce(Box<Room>) -> FirstAnswer) -> Self {
        let view = ctx.own_view(&room);
        let follow_up =
            (view.style == BoardStyle::Text && !room.is_closed_challenge()).then(|| render::room(&room, view));
        let copy = follow_up.is_some().then(|| (Part::FollowUp, Box::new(room.clone())));
        Self { first: first(Box::new(room)), follow_up, copy }
    }
}
