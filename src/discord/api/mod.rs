//! The line to Discord: calls go out through [`Api`], and interactions come in through [`Gateway`].
//!
//! serenity supplies models and builders only. Its HTTP client has no timeouts and keeps a bucket for every
//! interaction ever answered; its gateway hides close codes, spins on a closed socket and cannot be probed.

mod body;
mod connection;
mod error;
mod gateway;
mod identify;
mod interaction;
mod introduction;
mod limits;
mod rest;
mod sender;

pub use self::body::{Body, Callback};
pub use self::error::{ApiError, GatewayError, StartError};
pub use self::gateway::{Gateway, GatewayEvent};
pub use self::interaction::{ClickedMessage, Interaction, InteractionInfo, InteractionKind};
pub use self::introduction::{BotInfo, GatewayInfo};
pub use self::rest::Api;
