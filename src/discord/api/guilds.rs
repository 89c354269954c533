//! The calls about a server's threads, roles and channels.

use serde::Deserialize;
use serde_json::json;
use serenity::http::LightMethod::{self, Delete, Post, Put};
use serenity::http::Route;
use serenity::model::Permissions;
use serenity::model::channel::{ChannelType, PermissionOverwrite};
use serenity::model::id::{ChannelId, GuildId, MessageId, RoleId, UserId};

use super::body::Payload;
use super::calls::as_bot;
use super::{Api, ApiError};

/// The longest that Discord offers: a week without a new message.
const ARCHIVE_AFTER_MINUTES: u16 = 10_080;

#[derive(Deserialize)]
pub struct GuildInfo {
    pub id: GuildId,
    pub owner_id: UserId,
    pub roles: Vec<RoleInfo>,
}

#[derive(Deserialize)]
pub struct RoleInfo {
    pub id: RoleId,
    pub position: i64,
    #[serde(deserialize_with = "known_permissions")]
    pub permissions: Permissions,
    /// It belongs to a bot or a subscription, so nobody can give it.
    pub managed: bool,
}

#[derive(Deserialize)]
pub struct ChannelInfo {
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub parent_id: Option<ChannelId>,
    #[serde(default)]
    pub permission_overwrites: Vec<PermissionOverwrite>,
    thread_metadata: Option<ThreadState>,
}

#[derive(Deserialize)]
struct ThreadState {
    #[serde(default)]
    locked: bool,
}

impl ChannelInfo {
    pub fn is_locked(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|thread| thread.locked)
    }
}

impl Api {
    pub async fn guild(&self, guild_id: GuildId) -> Result<GuildInfo, ApiError> {
        self.get(Route::Guild { guild_id }).await
    }

    pub async fn member_roles(&self, guild_id: GuildId, user_id: UserId) -> Result<Vec<RoleId>, ApiError> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<RoleId>,
        }
        self.get(Route::GuildMember { guild_id, user_id }).await.map(|member: Member| member.roles)
    }

    pub async fn channel(&self, channel_id: ChannelId) -> Result<ChannelInfo, ApiError> {
        self.get(Route::Channel { channel_id }).await
    }

    /// A message has one thread at most, with the message's own id. So this is safe to repeat.
    pub async fn open_thread(
        &self,
        channel_id: ChannelId,
        message_id: MessageId,
        name: &str,
    ) -> Result<ChannelId, ApiError> {
        let thread = Payload::json(&json!({ "name": name, "auto_archive_duration": ARCHIVE_AFTER_MINUTES }));
        match self.send(&as_bot(Post, Route::ChannelMessageThreads { channel_id, message_id }).with(thread)).await {
            Ok(()) | Err(ApiError::ThreadExists) => Ok(ChannelId::new(message_id.get())),
            Err(error) => Err(error),
        }
    }

    pub async fn add_role(&self, guild: GuildId, user: UserId, role: RoleId) -> Result<(), ApiError> {
        self.on_member_role(Put, guild, user, role).await
    }

    /// Someone who has left the server has no role to take.
    pub async fn remove_role(&self, guild: GuildId, user: UserId, role: RoleId) -> Result<(), ApiError> {
        match self.on_member_role(Delete, guild, user, role).await {
            Err(ApiError::MemberGone) => Ok(()),
            outcome => outcome,
        }
    }

    async fn on_member_role(
        &self,
        method: LightMethod,
        guild_id: GuildId,
        user_id: UserId,
        role_id: RoleId,
    ) -> Result<(), ApiError> {
        self.send(&as_bot(method, Route::GuildMemberRole { guild_id, user_id, role_id })).await
    }
}

fn known_permissions<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Permissions, D::Error> {
    let bits = crate::discord::interaction::lowest_64_bits(&String::deserialize(input)?);
    Ok(Permissions::from_bits_truncate(bits.unwrap_or(0)))
}
