//! What a command or button handler gets: the interaction in the program's own types, and the services.

use std::sync::{Arc, OnceLock};

use serenity::model::Permissions;

use super::interaction::InteractionInfo;
use super::render::View;
use super::sync::{CallOrder, Ticket};
use super::tiles::TileSet;
use crate::game::{PlayerId, Timestamp};
use crate::room::{ChannelId, GuildId, Location, MessageId, Room, RoomId, Token};
use crate::service::{Click, Official, Request, RequestError, Result, Services};
use crate::text::Language;

pub struct Context<'a> {
    pub services: &'a Services,
    pub info: &'a InteractionInfo,
    pub request: Request,
    /// The player's own language, for private messages.
    pub language: Language,
    tiles: Option<Arc<TileSet>>,
    order: &'a CallOrder,
    /// For the room that was tapped or named, and for a room that this interaction creates.
    existing_room: OnceLock<Ticket>,
    new_room: OnceLock<Ticket>,
}

impl<'a> Context<'a> {
    pub fn new(
        services: &'a Services,
        order: &'a CallOrder,
        info: &'a InteractionInfo,
        chosen_language: Option<Language>,
        tiles: Option<Arc<TileSet>>,
        at: Timestamp,
    ) -> Self {
        let guild = info.guild_id.map(|guild| GuildId(guild.get()));
        let can_be_public = info.has_bot || (info.may(Permissions::USE_EXTERNAL_APPS) && info.may_post());
        let language = chosen_language.unwrap_or_else(|| Language::closest(&info.locale));
        let request = Request {
            player: PlayerId(info.user_id.get()),
            name: info.user_name.clone(),
            location: Location { guild, channel: ChannelId(info.channel_id.get()), has_bot: info.has_bot },
            at,
            local_language: info.guild_locale.as_deref().map_or(language, Language::closest),
            token: Token::new(info.token.clone(), at, !can_be_public),
            click: info.message.as_ref().map(|it| Click { message: MessageId(it.id.get()), is_private: it.is_private }),
        };
        Self {
            services,
            info,
            request,
            language,
            tiles,
            order,
            existing_room: OnceLock::new(),
            new_room: OnceLock::new(),
        }
    }

    /// Call this before changing a room that the answer may draw. Background edits then wait for the answer.
    pub fn ticket(&self, id: RoomId) -> &Ticket {
        let new_room = self.new_room.get().filter(|ticket| ticket.room() == id);
        new_room.unwrap_or_else(|| self.existing_room.get_or_init(|| self.order.board(id)))
    }

    /// The id for a room that this interaction may create.
    pub fn new_room_id(&self) -> RoomId {
        self.new_room.get_or_init(|| self.order.board(self.services.rooms.new_id())).room()
    }

    pub fn has_created(&self, room: &Room) -> bool {
        self.new_room.get().is_some_and(|ticket| ticket.room() == room.id())
    }

    /// The rooms that may have stored this interaction's token.
    pub fn rooms(&self) -> impl Iterator<Item = RoomId> {
        self.existing_room.get().into_iter().chain(self.new_room.get()).map(Ticket::room)
    }

    /// The server, if the player manages it. It is checked every time, because admins can open a command to anyone.
    pub fn managed_guild(&self) -> Result<GuildId> {
        let guild = self.request.server()?;
        if self.info.may(Permissions::MANAGE_GUILD) { Ok(guild) } else { Err(RequestError::NeedsManager.into()) }
    }

    pub fn official(&self) -> Official<'_> {
        Official { request: &self.request, is_manager: self.managed_guild().is_ok() }
    }

    pub fn is_on_private_message(&self) -> bool {
        self.request.click.is_some_and(|click| click.is_private)
    }

    pub fn tiles(&self) -> Option<&TileSet> {
        self.tiles.as_deref()
    }

    /// How the room is drawn for this player alone.
    pub fn own_view(&self, room: &Room) -> View<'_> {
        let style = room.person(self.request.player).map_or_default(|person| person.style);
        View { language: self.language, style, picked_column: None, tiles: self.tiles() }
    }
}
