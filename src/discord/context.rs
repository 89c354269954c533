//! What every kind of interaction has in common, read once into the program's own types.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::model::Permissions;

use super::Bot;
use super::interaction::InteractionInfo;
pub use super::interaction::display_name;
use crate::game::PlayerId;
use crate::room::{ChannelId, GuildId, Location, MessageId, RoomId, Token};
use crate::service::{App, Click, Hold, Loss, Request, RequestError, Result};
use crate::text::Language;

/// No interaction that can still be answered is older, so a host's wrong clock cannot misdate a move by more.
const OLDEST_INTERACTION: Duration = Duration::from_secs(3);

pub struct Context<'a> {
    pub bot: &'a Bot,
    pub app: &'a Arc<App>,
    pub info: &'a InteractionInfo,
    pub request: Request,
    /// The caller's own, for private messages.
    pub language: Language,
    /// The rooms that this answer may draw: the one it is about, and one that it begins.
    held: [OnceLock<Hold>; 2],
}

impl<'a> Context<'a> {
    pub fn new(bot: &'a Bot, info: &'a InteractionInfo) -> Self {
        let (id, now) = (RoomId(info.id.get()), bot.app.clock.now());
        let at = id.issued_at().clamp(now - OLDEST_INTERACTION, now);
        let place = Location {
            guild: info.guild_id.map(|guild| GuildId(guild.get())),
            channel: ChannelId(info.channel_id.get()),
            has_bot: info.has_bot,
        };
        let click = info
            .message
            .as_ref()
            .map(|message| Click { message: MessageId(message.id.get()), private: message.is_private });
        let can_be_public = place.has_bot || (info.may(Permissions::USE_EXTERNAL_APPS) && info.may_post());
        let request = Request {
            id,
            player: PlayerId(info.user_id.get()),
            name: info.user_name.clone(),
            place,
            at,
            local_language: Language::closest(info.guild_locale.as_ref().unwrap_or(&info.locale)),
            token: Token::new(info.token.clone(), at).posting_privately(!can_be_public),
            click,
        };
        Self { bot, app: &bot.app, info, request, language: Language::closest(&info.locale), held: Default::default() }
    }

    /// Keeps edits off a game's message until this caller has been answered.
    pub fn hold(&self, id: RoomId) -> &Hold {
        self.held[usize::from(id == self.request.id)].get_or_init(|| self.app.hold(id))
    }

    /// The game that was tapped or named, as opposed to one that this interaction begins.
    pub fn held_game(&self) -> Option<RoomId> {
        self.held[0].get().map(|hold| hold.id)
    }

    /// After a fault the answer is an apology, so a room that has kept this token must not edit with it.
    pub async fn withdraw_token(&self) {
        for hold in self.held.iter().filter_map(OnceLock::get) {
            let withdrawn = self.app.lost(hold.id, Loss::Token(self.request.token.clone())).await;
            withdrawn.unwrap_or_else(|failure| failure.log());
        }
    }

    /// The server that the caller manages. Checked on every interaction, since admins can open commands to anyone.
    pub fn managed_guild(&self) -> Result<GuildId> {
        let guild = self.request.place.league().ok_or(RequestError::NeedsServer)?;
        if self.info.may(Permissions::MANAGE_GUILD) { Ok(guild) } else { Err(RequestError::NeedsManager.into()) }
    }
}
