//! Runs the handler for each interaction, and makes sure that it is answered in time.

use std::collections::BTreeSet;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures::FutureExt;
use serenity::builder::CreateAutocompleteResponse;
use serenity::model::application::CommandData;
use serenity::model::id::{InteractionId, UserId};

use super::api::{Api, ApiError, Callback};
use super::buttons::{self, ButtonId};
use super::context::Context;
use super::interaction::{Interaction, InteractionKind};
use super::reply::Reply;
use super::responder::{Deferral, Progress, Responder};
use super::sync::CallOrder;
use super::{commands, render};
use crate::clock::Clock;
use crate::metrics::Metrics;
use crate::mutex::lock;
use crate::room::DeadRoute;
use crate::service::{Error, Result, Services};

/// Discord allows 3 s from the player's tap until the answer arrives.
const DEFER_AFTER: Duration = Duration::from_secs(2);
const REMEMBERED_INTERACTIONS: usize = 8192;

pub struct Dispatcher {
    services: Arc<Services>,
    api: Api,
    order: CallOrder,
    /// The bot's own account.
    bot_id: UserId,
    metrics: Arc<Metrics>,
    clock: Clock,
    /// Discord may deliver an interaction twice.
    recent: Mutex<BTreeSet<InteractionId>>,
}

impl Dispatcher {
    pub fn new(
        services: Arc<Services>,
        api: Api,
        order: CallOrder,
        bot_id: UserId,
        metrics: Arc<Metrics>,
        clock: Clock,
    ) -> Self {
        Self { services, api, order, bot_id, metrics, clock, recent: Mutex::default() }
    }

    pub async fn answer(&self, Interaction { info, kind }: &Interaction) {
        if !self.is_new(info.id) {
            return;
        }
        let arrived = self.clock.instant();
        let ctx = Context::new(&self.services, &self.order, info, self.clock.now());
        let sent = match kind {
            InteractionKind::Command(command) => {
                let handler = commands::run(&ctx, command, &self.api, self.bot_id);
                self.respond(&ctx, Deferral::Placeholder, Box::pin(handler)).await
            }
            InteractionKind::Click(id) => {
                let button = ButtonId::parse(id);
                self.respond(&ctx, buttons::deferral(button), Box::pin(buttons::run(&ctx, button))).await
            }
            InteractionKind::Autocomplete(typing) => Box::pin(self.suggest(&ctx, typing)).await,
            InteractionKind::Unreadable => {
                let handler = async { Err(Error::Internal("an interaction could not be read")) };
                self.respond(&ctx, Deferral::Placeholder, handler).await
            }
        };
        self.metrics.answered(self.clock.instant() - arrived);
        if let Err(error) = sent {
            tracing::warn!(%error, "an answer did not reach Discord");
        }
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut recent = lock(&self.recent);
        if recent.len() >= REMEMBERED_INTERACTIONS {
            recent.pop_first();
        }
        recent.insert(id)
    }

    async fn respond(
        &self,
        ctx: &Context<'_>,
        deferral: Deferral,
        handler: impl Future<Output = Result<Reply>>,
    ) -> Result<(), ApiError> {
        let mut responder = Responder { api: &self.api, ctx, clock: &self.clock, progress: Progress::Unanswered };
        let mut handler = pin!(catch_panic(handler));
        let outcome = match self.clock.timeout(DEFER_AFTER, &mut handler).await {
            Some(outcome) => outcome,
            // The handler must finish even if the deferral fails, because it may be in the middle of a write.
            None => tokio::join!(responder.defer(deferral), handler).1,
        };
        if let Err(Error::Internal(_)) = outcome {
            // The answer is now an apology, so this token must not be used to edit a board.
            for room in ctx.rooms() {
                responder.remove_route(room, &DeadRoute::Token(ctx.request.token.clone())).await;
            }
        }
        let reply = outcome.unwrap_or_else(|error| {
            error.log();
            Reply::private(render::error(&error, ctx.request.player, ctx.language))
        });
        Box::pin(responder.send(reply)).await
    }

    /// Autocomplete cannot be deferred or refused. After an error or a delay there are no suggestions.
    async fn suggest(&self, ctx: &Context<'_>, typing: &CommandData) -> Result<(), ApiError> {
        let found = self.clock.timeout(DEFER_AFTER, catch_panic(commands::suggest(ctx, typing))).await;
        let choices = found.and_then(|found| found.inspect_err(Error::log).ok()).unwrap_or_default();
        let answer = Callback::Suggest(CreateAutocompleteResponse::new().set_choices(choices));
        self.api.callback(ctx.info.id, &ctx.info.token, answer).await
    }
}

async fn catch_panic<T>(handler: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(handler).catch_unwind().await.unwrap_or(Err(Error::Internal("a handler panicked")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::PlayerId;
    use crate::text::Language;

    #[tokio::test]
    async fn a_handler_that_panics_gives_an_apology() {
        let error = catch_panic::<()>(async { panic!("on purpose") }).await.unwrap_err();
        assert!(render::error(&error, PlayerId(1), Language::ENGLISH).content.starts_with("Sorry"));
    }
}
