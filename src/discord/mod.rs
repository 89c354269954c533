//! Everything that talks to Discord. It is the only module that uses serenity.

pub mod api;
mod buttons;
mod commands;
mod context;
mod dispatch;
pub mod gateway;
pub mod interaction;
mod membership;
mod message;
mod permissions;
pub mod registration;
mod render;
mod reply;
mod responder;
mod rows;
mod sync;
pub mod tiles;

pub use commands::definitions;
pub use dispatch::{Dispatcher, MAX_UNANSWERED};
pub use membership::check_memberships;
pub use sync::{CallOrder, MessageSync, TournamentSync};
