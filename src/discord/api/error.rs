//! How a call fails, in terms that a caller can act on. No error contains a token, or a URL with a token in it.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ApiError {
    /// Rate limited, or a single attempt failed in a way that may pass.
    #[error("Discord cannot take this for another {0:.1?}")]
    Later(Duration),
    #[error("the interaction expired before its answer")]
    InteractionGone,
    #[error("the interaction has been answered already")]
    AlreadyAnswered,
    #[error("the interaction's token has expired")]
    TokenGone,
    #[error("the message is gone")]
    MessageGone,
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the bot is not in that server")]
    GuildGone,
    #[error("the member has left the server")]
    MemberGone,
    #[error("the message has a thread already")]
    ThreadExists,
    #[error("the thread is archived")]
    Archived,
    /// No access, a locked thread, closed DMs, or a server's word filter.
    #[error("the bot may not do that there")]
    Forbidden,
    #[error(
        "Discord does not accept DISCORD_TOKEN: get a new one at https://discord.com/developers/applications \
         (your application, Bot, Reset Token)"
    )]
    BadBotToken,
    /// The request is invalid, so sending it again would not help.
    #[error("Discord rejected the request: {0}")]
    Rejected(String),
    /// No answer, or a server error: the request may or may not have been carried out.
    #[error("cannot reach Discord: {0}")]
    Unreachable(String),
}

/// The body of an error response.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    code: u32,
    message: String,
    errors: Option<serde_json::Value>,
    pub retry_after: Option<f64>,
    pub global: bool,
}

impl ErrorBody {
    /// Codes are from Discord's page "Opcodes and Status Codes".
    pub fn into_error(self, status: StatusCode) -> ApiError {
        match (self.code, status) {
            (10_062, _) => ApiError::InteractionGone,
            (40_060, _) => ApiError::AlreadyAnswered,
            (10_015 | 40_094 | 50_027, _) => ApiError::TokenGone,
            (10_008, _) => ApiError::MessageGone,
            (10_007, _) => ApiError::MemberGone,
            (160_004, _) => ApiError::ThreadExists,
            (50_083, _) => ApiError::Archived,
            (10_003, _) => ApiError::ChannelGone,
            (10_004, _) => ApiError::GuildGone,
            (50_001 | 50_007 | 50_013 | 50_278 | 160_005 | 200_000, _) | (_, StatusCode::FORBIDDEN) => {
                ApiError::Forbidden
            }
            (code, _) if code == 130_000 || status.is_server_error() => ApiError::Unreachable(status.to_string()),
            (code, _) => {
                let fields = self.errors.map_or_default(|errors| format!(" {errors}"));
                ApiError::Rejected(format!("{status}, code {code} {}{fields}", self.message))
            }
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Call(ApiError),
    #[error(
        "Discord's firewall (Cloudflare) blocks this machine: try another IP address, or check the proxy in \
         DISCORD_API_URL"
    )]
    Blocked,
    #[error("SHARD_COUNT is {count}, too few for this bot's servers: Discord advises {advised}")]
    TooFewShards { count: u32, advised: u32 },
}
