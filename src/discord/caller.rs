//! What every kind of interaction has in common, read once into the program's own types.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::model::Permissions;
use serenity::model::application::{
    AuthorizingIntegrationOwner, CommandInteraction, ComponentInteraction, InteractionContext,
};
use serenity::model::channel::MessageFlags;
use serenity::model::id::{InteractionId, UserId};
use serenity::model::user::User;

use super::Bot;
use crate::app::{App, Click, Denial, Hold, Result, Visit};
use crate::matches::PlayerId;
use crate::rooms::{ChannelId, GuildId, MatchId, MessageId, Place, Token};
use crate::text::Language;

/// No interaction that can still be answered is older, so a host's wrong clock cannot misdate a move by more.
const OLDEST_INTERACTION: Duration = Duration::from_secs(3);

pub struct Caller<'a> {
    pub bot: &'a Bot,
    pub app: &'a Arc<App>,
    pub visit: Visit,
    /// The caller's own, for private messages.
    pub language: Language,
    pub is_bot_dm: bool,
    /// The others in this DM or group. Empty where Discord does not say.
    pub recipients: &'a [UserId],
    pub can_attach_files: bool,
    /// In this channel. `None` outside a server.
    pub permissions: Option<Permissions>,
    /// The rooms that this answer may draw: the one it is about, and one that it begins.
    held: [OnceLock<Hold>; 2],
}

/// serenity's command and component interactions have these fields in common, but no type.
macro_rules! caller {
    ($bot:expr, $event:expr) => {{
        let (id, now) = (MatchId($event.id.get()), $bot.app.clock.now());
        let at = id.issued_at().clamp(now - OLDEST_INTERACTION, now);
        let is_bot_dm = $event.context == Some(InteractionContext::BotDm);
        let mut installs = $event.authorizing_integration_owners.0.iter();
        let place = Place {
            guild: $event.guild_id.map(|guild| GuildId(guild.get())),
            channel: ChannelId($event.channel_id.get()),
            has_bot: is_bot_dm || installs.any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_))),
        };
        let member = $event.member.as_ref();
        let visit = Visit {
            id,
            player: PlayerId($event.user.id.get()),
            name: display_name(&$event.user, member.and_then(|member| member.nick.as_deref())),
            place,
            at,
            local_language: Language::closest($event.guild_locale.as_ref().unwrap_or(&$event.locale)),
            token: Token::new($event.token.clone(), at),
            click: None,
        };
        let (language, permissions) = (Language::closest(&$event.locale), member.and_then(|member| member.permissions));
        let can_attach_files = $event.app_permissions.is_none_or(|own| own.attach_files() || own.administrator());
        let (bot, held) = ($bot, Default::default());
        Caller { bot, app: &bot.app, visit, language, is_bot_dm, recipients: &[], can_attach_files, permissions, held }
    }};
}

/// As the server shows it, cut to Discord's own limit.
pub fn display_name(user: &User, nickname: Option<&str>) -> String {
    const LONGEST_NAME: usize = 32;
    nickname.unwrap_or_else(|| user.display_name()).chars().take(LONGEST_NAME).collect()
}

impl<'a> Caller<'a> {
    pub fn of_command(bot: &'a Bot, command: &CommandInteraction) -> Self {
        caller!(bot, command)
    }

    pub fn of_click(bot: &'a Bot, click: &ComponentInteraction) -> Self {
        let private = click.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let mut caller = caller!(bot, click);
        caller.visit.click = Some(Click { message: MessageId(click.message.id.get()), private });
        caller
    }

    pub fn interaction(&self) -> InteractionId {
        InteractionId::new(self.visit.id.0)
    }

    /// Keeps edits off a game's message until this caller has been answered.
    pub fn hold(&self, id: MatchId) -> &Hold {
        self.held[usize::from(id == self.visit.id)].get_or_init(|| self.app.hold(id))
    }

    /// The server that the caller manages. Checked on every interaction, since admins can open commands to anyone.
    pub fn managed_guild(&self) -> Result<GuildId> {
        let guild = self.visit.place.league().ok_or(Denial::NeedsServer)?;
        let manages = self.permissions.is_some_and(|own| own.manage_guild() || own.administrator());
        if manages { Ok(guild) } else { Err(Denial::NeedsManager.into()) }
    }

    /// Discord makes an answer private where the app is only on the account of someone who may not use it openly.
    pub fn can_be_answered_publicly(&self) -> bool {
        let may_post = |own: Permissions| own.send_messages() || own.send_messages_in_threads();
        let allowed =
            |own: Permissions| own.administrator() || (own.contains(Permissions::USE_EXTERNAL_APPS) && may_post(own));
        self.visit.place.has_bot || self.permissions.is_none_or(allowed)
    }
}
