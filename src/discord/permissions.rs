//! What a member may do outside the channel of their interaction. Discord reports only the roles, so this applies its
//! rules to them.

use std::cmp::Reverse;

use serenity::model::Permissions;
use serenity::model::channel::{ChannelType, PermissionOverwriteType};
use serenity::model::id::{ChannelId, GuildId, RoleId, UserId};

use super::api::{Api, ApiError, GuildInfo, RoleInfo};
use super::interaction::InteractionInfo;

pub struct Member {
    guild: GuildInfo,
    user_id: UserId,
    role_ids: Vec<RoleId>,
}

impl Member {
    /// The user of an interaction in a server.
    pub async fn of(api: &Api, info: &InteractionInfo) -> Result<Self, ApiError> {
        let guild = api.guild(info.guild_id.ok_or(ApiError::Forbidden)?).await?;
        Ok(Self { guild, user_id: info.user_id, role_ids: info.role_ids.clone() })
    }

    pub async fn fetch(api: &Api, guild_id: GuildId, user_id: UserId) -> Result<Self, ApiError> {
        Ok(Self { guild: api.guild(guild_id).await?, user_id, role_ids: api.member_roles(guild_id, user_id).await? })
    }

    /// Discord checks only the bot when it gives a role. Without this check, anyone could win any role.
    pub fn may_give(&self, role: RoleId) -> bool {
        let rank = |role: &RoleInfo| (role.position, Reverse(role.id));
        let can_be_given = |it: &&RoleInfo| it.id == role && !it.managed && it.id != self.everyone();
        self.guild.roles.iter().find(can_be_given).is_some_and(|role| {
            self.is_owner() || (self.permissions().manage_roles() && self.roles().any(|own| rank(own) > rank(role)))
        })
    }

    /// False whenever that is not known, as for a private thread.
    pub async fn can_see(&self, api: &Api, channel: ChannelId) -> bool {
        let Ok(mut channel) = api.channel(channel).await else { return false };
        if let (ChannelType::PublicThread | ChannelType::NewsThread, Some(parent)) = (channel.kind, channel.parent_id) {
            let Ok(parent) = api.channel(parent).await else { return false };
            channel = parent;
        }
        // Each level overrules the one before: everyone, the member's roles together, the member.
        let level = |kind| match kind {
            PermissionOverwriteType::Role(role) if role == self.everyone() => Some(0),
            PermissionOverwriteType::Role(role) if self.role_ids.contains(&role) => Some(1),
            PermissionOverwriteType::Member(user) if user == self.user_id => Some(2),
            _ => None,
        };
        let overwrites = channel.permission_overwrites.iter().filter(|it| (it.allow | it.deny).view_channel());
        let decisive = overwrites.filter_map(|it| Some((level(it.kind)?, it.allow.view_channel()))).max();
        let own = self.permissions();
        channel.kind != ChannelType::PrivateThread
            && (own.administrator() || decisive.map_or(own.view_channel(), |(_, allows)| allows))
    }

    fn permissions(&self) -> Permissions {
        let granted: Permissions = self.roles().map(|role| role.permissions).collect();
        if self.is_owner() || granted.administrator() { Permissions::all() } else { granted }
    }

    fn roles(&self) -> impl Iterator<Item = &RoleInfo> {
        self.guild.roles.iter().filter(|role| role.id == self.everyone() || self.role_ids.contains(&role.id))
    }

    fn everyone(&self) -> RoleId {
        self.guild.id.everyone_role()
    }

    fn is_owner(&self) -> bool {
        self.guild.owner_id == self.user_id
    }
}
