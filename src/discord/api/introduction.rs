//! What the bot asks Discord at start-up: who it is, and how to connect.

use serde::Deserialize;
use serde_json::{Map, Value};
use serenity::model::Permissions;
use serenity::model::id::{ApplicationId, UserId};

use super::{Api, ApiError, StartError};
use crate::shard::Shards;

/// Enough to ping a player and to edit a board whose token has expired.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);
/// The key of installation on a user's account, among an application's integration types.
const USER_INSTALL: &str = "1";

#[derive(Debug, Clone)]
pub struct BotInfo {
    pub application_id: ApplicationId,
    pub bot_id: UserId,
    pub user_installable: bool,
    pub gateway: GatewayInfo,
}

#[derive(Debug, Clone, Deserialize)]
pub struct GatewayInfo {
    pub(super) url: String,
    #[serde(rename = "shards")]
    advised_shards: u32,
    #[serde(rename = "session_start_limit")]
    pub(super) quota: Quota,
}

/// The day's identifies. Discord resets the token of a bot that runs out.
#[derive(Debug, Clone, Copy, Deserialize)]
pub(super) struct Quota {
    pub total: u32,
    pub remaining: u32,
    #[serde(rename = "reset_after")]
    pub resets_in_ms: u64,
    pub max_concurrency: u32,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<Map<String, Value>>,
}

#[derive(Deserialize)]
struct Bot {
    id: UserId,
}

impl Api {
    pub async fn introduce(&self) -> Result<BotInfo, StartError> {
        let (application, bot, gateway) = tokio::try_join!(
            self.get::<Application>("/applications/@me"),
            self.get::<Bot>("/users/@me"),
            self.gateway_info()
        )?;
        if application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
            tracing::warn!(
                "no command will reach the bot until you clear the Interactions Endpoint URL in Discord's portal"
            );
        }
        Ok(BotInfo {
            application_id: *self.application.get_or_init(|| application.id),
            bot_id: bot.id,
            user_installable: application.integration_types_config.unwrap_or_default().contains_key(USER_INSTALL),
            gateway,
        })
    }

    pub(super) async fn gateway_info(&self) -> Result<GatewayInfo, ApiError> {
        self.get("/gateway/bot").await
    }
}

impl BotInfo {
    /// The host's wish, or else as many shards as Discord advises.
    pub fn shards(&self, wish: Option<Shards>) -> Result<Shards, StartError> {
        let advised = self.gateway.advised_shards.max(1);
        match wish {
            // Discord advises a shard for about 1,000 servers, and refuses one with over 2,500.
            Some(Shards { count, .. }) if count.saturating_mul(5) < (advised - 1).saturating_mul(2) => {
                Err(StartError::TooFewShards { count, advised })
            }
            _ => Ok(wish.unwrap_or(Shards::all(advised))),
        }
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.application_id,
            PERMISSIONS.bits()
        )
    }
}
