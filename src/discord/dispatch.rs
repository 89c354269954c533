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
use tokio::sync::{Semaphore, SemaphorePermit};

use super::api::{ANSWER_WINDOW, Api, ApiError, Callback};
use super::buttons::{self, ButtonId};
use super::context::Context;
use super::interaction::{Interaction, InteractionKind};
use super::reply::Reply;
use super::responder::{Deferral, Progress, Responder};
use super::sync::CallOrder;
use super::{commands, render};
use crate::clock::Clock;
use crate::game::{PlayerId, Timestamp};
use crate::metrics::Metrics;
use crate::mutex::lock;
use crate::room::DeadRoute;
use crate::service::{Error, Result, Services};

/// An interaction that is this old is deferred, if its handler has had [`TIME_FOR_HANDLER`].
const DEFER_AT_AGE: Duration = Duration::from_secs(2);
const TIME_FOR_HANDLER: Duration = Duration::from_millis(500);
/// Each needs a connection. With the sender's other calls, they stay under the usual limit of 1,024 open files.
pub const MAX_UNANSWERED: usize = 600;
const MAX_WAIT_FOR_LANGUAGE: Duration = Duration::from_millis(200);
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
    unanswered: Semaphore,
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
        let (recent, unanswered) = (Mutex::default(), Semaphore::new(MAX_UNANSWERED));
        Self { services, api, order, bot_id, metrics, clock, recent, unanswered }
    }

    /// When the player made an interaction that has just arrived. One that is replayed late counts as barely expired.
    pub fn made_at(&self, interaction: &Interaction) -> Timestamp {
        let now = self.clock.now();
        interaction.info.created_at().clamp(now - ANSWER_WINDOW, now)
    }

    pub async fn answer(&self, interaction: &Interaction, made_at: Timestamp) {
        let info = &interaction.info;
        if !self.services.handover.admits(info.created_at(), ANSWER_WINDOW).await || !self.is_new(info.id) {
            return;
        }
        let arrived = self.clock.instant();
        let Some(slot) = self.wait_for_slot(made_at).await else { return self.metrics.dropped() };
        // Boxed, so that an interaction takes little memory while it waits.
        if let Err(error) = Box::pin(self.handle(interaction, made_at, slot)).await {
            tracing::warn!(%error, "an answer did not reach Discord");
        }
        self.metrics.answered(self.clock.instant() - arrived);
    }

    /// Under overload, an interaction waits only while it can still be answered in time. Then it is dropped unread.
    async fn wait_for_slot(&self, made_at: Timestamp) -> Option<SemaphorePermit<'_>> {
        if let Ok(slot) = self.unanswered.try_acquire() {
            return Some(slot);
        }
        self.services.outages.unanswered_since(made_at);
        let patience = (made_at + DEFER_AT_AGE - TIME_FOR_HANDLER).since(self.clock.now());
        let slot =
            if patience.is_zero() { None } else { self.clock.timeout(patience, self.unanswered.acquire()).await };
        // The first call kept the sweep from ending this player's game meanwhile. This one adds the wait.
        self.services.outages.unanswered_since(made_at);
        slot?.ok()
    }

    async fn handle(
        &self,
        Interaction { info, kind }: &Interaction,
        made_at: Timestamp,
        slot: SemaphorePermit<'_>,
    ) -> Result<(), ApiError> {
        // If the database fails, the apology is in the language that Discord reports.
        let lookup = self.services.players.chosen_language(PlayerId(info.user_id.get()), made_at);
        let language = self.clock.timeout(MAX_WAIT_FOR_LANGUAGE, lookup).await.and_then(Result::ok).flatten();
        let ctx = Context::new(&self.services, &self.order, info, language, self.api.tiles(), made_at);
        self.services.activity.meter.count_interaction(&ctx.request);
        match kind {
            InteractionKind::Command(command) => {
                let handler = commands::run(&ctx, command, &self.api, self.bot_id);
                self.respond(&ctx, slot, Deferral::Placeholder, Box::pin(handler)).await
            }
            InteractionKind::Click(id) => {
                let button = ButtonId::parse(id);
                self.respond(&ctx, slot, buttons::deferral(button), Box::pin(buttons::run(&ctx, button, &self.api)))
                    .await
            }
            InteractionKind::Autocomplete(typing) => Box::pin(self.suggest(&ctx, typing)).await,
            InteractionKind::Unreadable => {
                let handler = async { Err(Error::Internal("an interaction could not be read")) };
                self.respond(&ctx, slot, Deferral::Placeholder, handler).await
            }
        }
    }

    fn time_until_deferral(&self, ctx: &Context<'_>) -> Duration {
        (ctx.request.at + DEFER_AT_AGE).since(self.clock.now()).max(TIME_FOR_HANDLER)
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
        slot: SemaphorePermit<'_>,
        deferral: Deferral,
        handler: impl Future<Output = Result<Reply>>,
    ) -> Result<(), ApiError> {
        let mut responder = Responder { api: &self.api, ctx, clock: &self.clock, progress: Progress::Unanswered };
        let mut handler = pin!(catch_panic(handler));
        let outcome = match self.clock.timeout(self.time_until_deferral(ctx), &mut handler).await {
            Some(outcome) => outcome,
            // The handler must finish even if the deferral fails, because it may be in the middle of a write.
            None => tokio::join!(responder.defer(deferral).map(|()| drop(slot)), handler).1,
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
        let search = catch_panic(commands::suggest(ctx, typing));
        let found = self.clock.timeout(self.time_until_deferral(ctx), search).await;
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
    use crate::text::Language;

    #[tokio::test]
    async fn a_handler_that_panics_gives_an_apology() {
        let error = catch_panic::<()>(async { panic!("on purpose") }).await.unwrap_err();
        assert!(render::error(&error, PlayerId(1), Language::ENGLISH).content.starts_with("Sorry"));
    }
}
