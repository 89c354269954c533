//! Everything that speaks to Discord: commands, buttons, what they look like, and the line that carries them.

mod answering;
mod button;
mod caller;
mod clicks;
mod commands;
mod dispatch;
mod learning;
pub mod line;
mod outbox;
mod render;
mod reply;
mod screen;

use std::sync::Arc;

use serenity::model::id::UserId;

pub use commands::definitions;

use crate::app::App;
use crate::metrics::Metrics;

pub struct Bot {
    pub app: Arc<App>,
    rest: line::Rest,
    metrics: Arc<Metrics>,
    /// The bot's own account. Challenging it starts a game against the engine.
    user: UserId,
    seen: dispatch::Seen,
}

impl Bot {
    pub fn new(app: Arc<App>, rest: line::Rest, metrics: Arc<Metrics>, user: UserId) -> Self {
        Self { app, rest, metrics, user, seen: dispatch::Seen::default() }
    }
}
