//! What every kind of interaction has in common, read once into the program's own types.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::model::Permissions;
use serenity::model::application::InteractionContext;
use serenity::model::channel::MessageFlags;

use super::Bot;
use super::line::Origin;
use crate::app::{App, Click, Denial, Hold, Loss, Result, Visit};
use crate::matches::PlayerId;
use crate::rooms::{ChannelId, GuildId, MatchId, MessageId, Place, Token};
use crate::text::Language;

/// No interaction that can still be answered is older, so a host's wrong clock cannot misdate a move by more.
const OLDEST_INTERACTION: Duration = Duration::from_secs(3);

pub struct Caller<'a> {
    pub bot: &'a Bot,
    pub app: &'a Arc<App>,
    pub origin: &'a Origin,
    pub visit: Visit,
    /// The caller's own, for private messages.
    pub language: Language,
    /// The rooms that this answer may draw: the one it is about, and one that it begins.
    held: [OnceLock<Hold>; 2],
}

/// As the server shows it, cut to Discord's own limit.
pub fn display_name(nickname: Option<&str>, global_name: Option<&str>, username: &str) -> String {
    const LONGEST_NAME: usize = 32;
    nickname.or(global_name).unwrap_or(username).chars().take(LONGEST_NAME).collect()
}

impl<'a> Caller<'a> {
    pub fn new(bot: &'a Bot, origin: &'a Origin) -> Self {
        let (id, now) = (MatchId(origin.id.get()), bot.app.clock.now());
        let at = id.issued_at().clamp(now - OLDEST_INTERACTION, now);
        let place = Place {
            guild: origin.guild_id.map(|guild| GuildId(guild.get())),
            channel: ChannelId(origin.channel_id.get()),
            has_bot: origin.context == Some(InteractionContext::BotDm)
                || origin.authorizing_integration_owners.guild.is_some(),
        };
        let (user, nickname) = (&origin.user, origin.member.as_ref().and_then(|member| member.nick.as_deref()));
        let click = origin.message.as_ref().map(|message| Click {
            message: MessageId(message.id.get()),
            private: message.flags.contains(MessageFlags::EPHEMERAL),
        });
        let can_be_public = place.has_bot || (origin.may(Permissions::USE_EXTERNAL_APPS) && origin.may_post());
        let visit = Visit {
            id,
            player: PlayerId(user.id.get()),
            name: display_name(nickname, user.global_name.as_deref(), &user.username),
            place,
            at,
            local_language: Language::closest(origin.guild_locale.as_ref().unwrap_or(&origin.locale)),
            token: Token::new(origin.token.clone(), at).posting_privately(!can_be_public),
            click,
        };
        Self {
            bot,
            app: &bot.app,
            origin,
            visit,
            language: Language::closest(&origin.locale),
            held: Default::default(),
        }
    }

    /// Keeps edits off a game's message until this caller has been answered.
    pub fn hold(&self, id: MatchId) -> &Hold {
        self.held[usize::from(id == self.visit.id)].get_or_init(|| self.app.hold(id))
    }

    /// The game that was tapped or named, as opposed to one that this interaction begins.
    pub fn held_game(&self) -> Option<MatchId> {
        self.held[0].get().map(|hold| hold.id)
    }

    /// After a fault the answer is an apology, so a room that has kept this token must not edit with it.
    pub async fn withdraw_token(&self) {
        for hold in self.held.iter().filter_map(OnceLock::get) {
            let withdrawn = self.app.lost(hold.id, Loss::Token(self.visit.token.clone())).await;
            withdrawn.unwrap_or_else(|failure| failure.log());
        }
    }

    /// The server that the caller manages. Checked on every interaction, since admins can open commands to anyone.
    pub fn managed_guild(&self) -> Result<GuildId> {
        let guild = self.visit.place.league().ok_or(Denial::NeedsServer)?;
        if self.origin.may(Permissions::MANAGE_GUILD) { Ok(guild) } else { Err(Denial::NeedsManager.into()) }
    }
}
