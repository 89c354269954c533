//! Calls to Discord's HTTP API.
//!
//! serenity forms each request, and this module sends it. serenity's own sender has no timeouts, ignores
//! `DISCORD_API_URL` while its rate limiter is on, and shares one rate limit among all interaction tokens.

mod body;
mod bot_info;
mod calls;
mod error;
mod guilds;
mod limits;
mod sender;

pub use self::body::{Body, Callback};
pub use self::bot_info::BotInfo;
pub(super) use self::bot_info::IdentifyQuota;
pub use self::calls::Api;
pub use self::error::{ApiError, StartError};
pub(super) use self::guilds::{GuildInfo, RoleInfo};
pub use self::sender::ANSWER_WINDOW;
