//! What the bot asks Discord at start-up: who it is, and how to connect.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::http::Route;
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
/// The keys of `integration_types_config`.
const SERVER_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

#[derive(Debug, Clone)]
pub struct BotInfo {
    pub application_id: ApplicationId,
    pub bot_id: UserId,
    pub user_installable: bool,
    pub(in crate::discord) gateway: GatewayInfo,
}

#[derive(Debug, Clone, Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    #[serde(rename = "shards")]
    advised_shards: u32,
    #[serde(rename = "session_start_limit")]
    pub quota: IdentifyQuota,
}

/// How many sessions the bot may start today. Discord resets the token of a bot that uses them all.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct IdentifyQuota {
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
    integration_types_config: Option<HashMap<String, Option<InstallConfig>>>,
}

#[derive(Deserialize)]
struct InstallConfig {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
}

impl Api {
    /// This must be the first call. It waits for as long as a rate limit lasts, because a restart would not help.
    pub async fn bot_info(&self) -> Result<BotInfo, StartError> {
        loop {
            match self.fetch_bot_info().await {
                Err(ApiError::Later(wait)) => {
                    tracing::warn!("Discord limits this machine's requests, so the start waits {} s", wait.as_secs());
                    self.sender.clock.sleep(wait).await;
                }
                // These calls need no permission, so a 403 comes from the firewall (code 40333, or a web page).
                Err(ApiError::Forbidden) => return Err(StartError::Blocked),
                outcome => return outcome.map_err(StartError::Call),
            }
        }
    }

    pub(in crate::discord) async fn gateway_info(&self) -> Result<GatewayInfo, ApiError> {
        self.get(Route::GatewayBot).await
    }

    async fn fetch_bot_info(&self) -> Result<BotInfo, ApiError> {
        let application: Application = self.get(Route::Oauth2ApplicationCurrent).await?;
        let (bot, gateway) = tokio::try_join!(self.get::<User>(Route::UserMe), self.gateway_info())?;
        application.warn_of_wrong_settings();
        Ok(BotInfo {
            application_id: *self.application_id.get_or_init(|| application.id),
            bot_id: bot.id,
            user_installable: application.integration_types_config.unwrap_or_default().contains_key(USER_INSTALL),
            gateway,
        })
    }
}

impl Application {
    fn warn_of_wrong_settings(&self) {
        if self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
            tracing::warn!(
                "no command will reach the bot until you clear the Interactions Endpoint URL in Discord's portal"
            );
        }
        if self.server_install_scopes().is_some_and(|scopes| !scopes.iter().any(|scope| scope == "bot")) {
            tracing::warn!(
                "add the `bot` scope to Guild Install on the Installation page of Discord's portal: in a server that \
                 adds the app without it, boards stop updating 15 minutes after the last tap"
            );
        }
    }

    /// What a server gets when it adds the app with Discord's own button, and not with our invite link.
    fn server_install_scopes(&self) -> Option<&[String]> {
        let config = self.integration_types_config.as_ref()?.get(SERVER_INSTALL)?.as_ref()?;
        Some(&config.oauth2_install_params.as_ref()?.scopes)
    }
}

impl BotInfo {
    /// The shards that the host has configured, or else as many shards as Discord advises.
    pub fn shards(&self, configured: Option<Shards>) -> Result<Shards, StartError> {
        let advised = self.gateway.advised_shards.max(1);
        match configured {
            // Discord advises a shard for about 1,000 servers, and refuses one with over 2,500.
            Some(Shards { count, .. }) if count.saturating_mul(5) < (advised - 1).saturating_mul(2) => {
                Err(StartError::TooFewShards { count, advised })
            }
            _ => Ok(configured.unwrap_or(Shards::all(advised))),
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
