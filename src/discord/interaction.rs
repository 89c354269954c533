//! An interaction, reduced to what the bot reads.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::model::Permissions;
use serenity::model::application::{
    self as model, ActionRowComponent, AuthorizingIntegrationOwner, ButtonKind, CommandData, CommandOptionType,
    ComponentInteractionData, ComponentInteractionDataKind, InteractionContext, InteractionType,
};
use serenity::model::channel::{ChannelType, Message, MessageFlags};
use serenity::model::id::{ChannelId, GuildId, InteractionId, MessageId, RoleId, UserId};

use crate::game::Timestamp;
use crate::room::snowflake_time;

pub struct Interaction {
    pub info: InteractionInfo,
    pub kind: InteractionKind,
}

pub enum InteractionKind {
    Command(CommandData),
    Autocomplete(CommandData),
    /// The id of the button, or of the option that was picked in a menu.
    Click(String),
    /// The payload has a form that this version cannot read. Only the id, token and locale of its info are true.
    Unreadable,
}

/// What every kind of interaction has. It is not `Debug`, because the token must not reach a log.
#[derive(Default)]
pub struct InteractionInfo {
    pub id: InteractionId,
    pub token: String,
    pub guild_id: Option<GuildId>,
    pub channel_id: ChannelId,
    pub user_id: UserId,
    /// See [`display_name`].
    pub user_name: String,
    pub locale: String,
    pub guild_locale: Option<String>,
    pub is_bot_dm: bool,
    /// This is a DM with the bot, or the server has installed the app.
    pub has_bot: bool,
    pub message: Option<ClickedMessage>,
    pub is_thread: bool,
    pub role_ids: Vec<RoleId>,
    user_permissions: Option<Permissions>,
    bot_permissions: Option<Permissions>,
}

pub struct ClickedMessage {
    pub id: MessageId,
    pub is_private: bool,
    pub button_ids: Vec<String>,
}

impl InteractionInfo {
    /// The time in its id, by Discord's clock.
    pub fn created_at(&self) -> Timestamp {
        snowflake_time(self.id.get())
    }

    /// Whether the user has `permission` in this channel. Outside a server, everything is allowed.
    pub fn may(&self, permission: Permissions) -> bool {
        let allows = |own: Permissions| own.intersects(permission | Permissions::ADMINISTRATOR);
        self.guild_id.is_none() || self.user_permissions.is_some_and(allows)
    }

    /// Whether the user may send messages in this channel.
    pub fn may_post(&self) -> bool {
        self.may(self.permission_to_post())
    }

    /// Whether the bot has all these permissions in this channel.
    pub fn bot_may(&self, permissions: Permissions) -> bool {
        self.bot_permissions.is_none_or(|own| own.contains(permissions) || own.administrator())
    }

    /// Whether the bot may post a board here without an interaction.
    pub fn bot_may_post(&self) -> bool {
        self.bot_may(Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS | self.permission_to_post())
    }

    /// Whether the bot may attach files in this channel.
    pub fn can_attach_files(&self) -> bool {
        self.bot_may(Permissions::ATTACH_FILES)
    }

    const fn permission_to_post(&self) -> Permissions {
        if self.is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
    }
}

/// A user's name as the server shows it, cut to Discord's own limit.
pub fn display_name(nickname: Option<&str>, global_name: Option<&str>, username: &str) -> String {
    const LONGEST_NAME: usize = 32;
    nickname.or(global_name).unwrap_or(username).chars().take(LONGEST_NAME).collect()
}

/// A macro, because serenity's command and component interactions have the same fields but no common type.
macro_rules! info {
    ($from:ident, $message:expr) => {{
        let is_bot_dm = $from.context == Some(InteractionContext::BotDm);
        let mut owners = $from.authorizing_integration_owners.0.iter();
        let nickname = $from.member.as_ref().and_then(|member| member.nick.as_deref());
        InteractionInfo {
            id: $from.id,
            token: $from.token.clone(),
            guild_id: $from.guild_id,
            channel_id: $from.channel_id,
            user_id: $from.user.id,
            user_name: display_name(nickname, $from.user.global_name.as_deref(), &$from.user.name),
            locale: $from.locale.clone(),
            guild_locale: $from.guild_locale.clone(),
            is_bot_dm,
            has_bot: is_bot_dm || owners.any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_))),
            message: $message,
            is_thread: $from.channel.as_ref().is_some_and(|channel| is_thread(channel.kind)),
            role_ids: $from.member.as_ref().map_or_default(|member| member.roles.clone()),
            user_permissions: $from.member.as_ref().and_then(|member| member.permissions),
            bot_permissions: $from.app_permissions,
        }
    }};
}

/// `None` for the kinds of interaction that the bot never asks for.
pub(super) fn from_model(interaction: &model::Interaction) -> Option<Interaction> {
    let (info, kind) = match interaction {
        model::Interaction::Command(command) => (info!(command, None), InteractionKind::Command(command.data.clone())),
        model::Interaction::Autocomplete(typing) => {
            (info!(typing, None), InteractionKind::Autocomplete(typing.data.clone()))
        }
        model::Interaction::Component(click) => {
            (info!(click, Some(clicked_message(&click.message))), InteractionKind::Click(clicked_id(&click.data)))
        }
        _ => return None,
    };
    Some(Interaction { info, kind })
}

/// Reads a payload that serenity could not read. `None` if not even an apology can be sent.
pub(super) fn from_json(mut payload: Value) -> Option<Interaction> {
    if payload.get("channel_id").is_none_or(Value::is_null) {
        let id = payload["channel"]["id"].clone();
        payload.as_object_mut()?.insert("channel_id".to_owned(), id);
    }
    repair(&mut payload);
    if let Ok(interaction) = model::Interaction::deserialize(&payload) {
        return from_model(&interaction);
    }
    let info = InteractionInfo {
        id: InteractionId::deserialize(&payload["id"]).ok()?,
        token: payload["token"].as_str()?.to_owned(),
        locale: payload["locale"].as_str().unwrap_or_default().to_owned(),
        ..InteractionInfo::default()
    };
    // An autocomplete cannot be answered with a message.
    (payload["type"] != u8::from(InteractionType::Autocomplete))
        .then_some(Interaction { info, kind: InteractionKind::Unreadable })
}

/// Rewrites two forms that Discord's docs allow and serenity refuses: a subcommand without `options`, and
/// permissions with more than 64 bits.
fn repair(value: &mut Value) {
    if value["type"] == u8::from(CommandOptionType::SubCommand) && value["name"].is_string() && value["id"].is_null() {
        value["options"] = value.get("options").cloned().unwrap_or(json!([]));
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(repair),
        Value::Object(fields) => {
            for (name, field) in fields {
                match field.as_str().filter(|_| name.ends_with("permissions")).and_then(lowest_64_bits) {
                    Some(bits) => *field = bits.to_string().into(),
                    None => repair(field),
                }
            }
        }
        _ => {}
    }
}

pub(super) fn lowest_64_bits(decimal: &str) -> Option<u64> {
    decimal.chars().try_fold(0_u64, |bits, digit| Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into())))
}

fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

fn clicked_id(data: &ComponentInteractionData) -> String {
    match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned().unwrap_or_default(),
        _ => data.custom_id.clone(),
    }
}

fn clicked_message(message: &Message) -> ClickedMessage {
    let button_id = |component: &ActionRowComponent| match component {
        ActionRowComponent::Button(model::Button { data: ButtonKind::NonLink { custom_id, .. }, .. }) => {
            Some(custom_id.clone())
        }
        _ => None,
    };
    ClickedMessage {
        id: message.id,
        is_private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
        button_ids: message.components.iter().flat_map(|row| &row.components).filter_map(button_id).collect(),
    }
}
