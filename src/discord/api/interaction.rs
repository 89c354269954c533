//! An interaction, reduced to what the bot reads.
//!
//! serenity's own types would copy the clicked message through several trees of values, and drop the whole event
//! over a field or a component that they do not know.

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serenity::model::Permissions;
use serenity::model::application::{CommandData, InteractionContext, InteractionType};
use serenity::model::channel::{ChannelType, MessageFlags};
use serenity::model::id::{ChannelId, GuildId, InteractionId, MessageId, UserId};

pub struct Interaction {
    pub info: InteractionInfo,
    pub kind: InteractionKind,
}

pub enum InteractionKind {
    Command(CommandData),
    Autocomplete(CommandData),
    /// The button's id.
    Click(String),
}

/// What every kind of interaction has.
#[derive(Deserialize)]
pub struct InteractionInfo {
    pub id: InteractionId,
    pub token: String,
    pub guild_id: Option<GuildId>,
    pub channel_id: ChannelId,
    pub context: Option<InteractionContext>,
    pub locale: String,
    pub guild_locale: Option<String>,
    pub app_permissions: Option<Permissions>,
    pub member: Option<Member>,
    pub message: Option<ClickedMessage>,
    #[serde(default)]
    pub channel: Channel,
    #[serde(default)]
    pub authorizing_integration_owners: Installs,
    /// Discord sends it inside `member` in a server.
    #[serde(default)]
    pub user: User,
    r#type: InteractionType,
    data: Box<RawValue>,
}

#[derive(Deserialize)]
pub struct Member {
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
    user: User,
}

#[derive(Default, Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Channel {
    pub r#type: ChannelType,
    /// The others in a DM or group. Empty where Discord does not say.
    pub recipients: Vec<User>,
}

#[derive(Default, Deserialize)]
pub struct Installs {
    /// Present if the server has the bot.
    #[serde(rename = "0")]
    pub guild: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct ClickedMessage {
    pub id: MessageId,
    #[serde(default)]
    pub flags: MessageFlags,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default)]
    components: Vec<Self>,
}

impl InteractionInfo {
    pub fn may_post(&self) -> bool {
        self.may(match self.channel.r#type {
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread => {
                Permissions::SEND_MESSAGES_IN_THREADS
            }
            _ => Permissions::SEND_MESSAGES,
        })
    }

    /// Of the bot, where the others are of the user.
    pub fn can_attach_files(&self) -> bool {
        self.app_permissions.is_none_or(|own| own.attach_files() || own.administrator())
    }

    /// Outside a server there are no permissions to lack.
    pub fn may(&self, permission: Permissions) -> bool {
        let allows = |own: Permissions| own.intersects(permission | Permissions::ADMINISTRATOR);
        self.guild_id.is_none() || self.member.as_ref().and_then(|member| member.permissions).is_some_and(allows)
    }
}

impl ClickedMessage {
    pub fn button_ids(&self) -> impl Iterator<Item = &str> {
        self.components.iter().flat_map(|row| &row.components).filter_map(|button| button.custom_id.as_deref())
    }
}

impl<'de> Deserialize<'de> for Interaction {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Clicked {
            custom_id: String,
        }
        let mut info = InteractionInfo::deserialize(input)?;
        if let Some(member) = &mut info.member {
            info.user = std::mem::take(&mut member.user);
        }
        let data = info.data.get();
        let request = match info.r#type {
            InteractionType::Command => serde_json::from_str(data).map(InteractionKind::Command),
            InteractionType::Autocomplete => serde_json::from_str(data).map(InteractionKind::Autocomplete),
            InteractionType::Component => {
                serde_json::from_str(data).map(|Clicked { custom_id }| InteractionKind::Click(custom_id))
            }
            _ => return Err(Error::custom("the bot asks for no interaction of this type")),
        };
        Ok(Self { kind: request.map_err(Error::custom)?, info })
    }
}
