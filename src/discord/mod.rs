//! Everything that speaks to Discord: commands, buttons, what they look like, and the line that carries them.

mod answering;
pub mod api;
mod button_id;
mod clicks;
mod commands;
mod context;
mod dispatch;
pub mod gateway;
pub mod interaction;
mod learning;
mod message;
mod outbox;
pub mod registration;
mod render;
mod reply;

use std::sync::Arc;

use serenity::model::id::UserId;

pub use commands::definitions;

use crate::metrics::Metrics;
use crate::service::App;

pub struct Bot {
    pub app: Arc<App>,
    rest: api::Api,
    metrics: Arc<Metrics>,
    /// The bot's own account. Challenging it starts a game against the engine.
    user: UserId,
    seen: dispatch::Seen,
}

impl Bot {
    pub fn new(app: Arc<App>, rest: api::Api, metrics: Arc<Metrics>, user: UserId) -> Self {
        Self { app, rest, metrics, user, seen: dispatch::Seen::default() }
    }
}
