//! Sees that every interaction is answered, in time, whatever its handler does.

use std::collections::BTreeSet;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use futures::FutureExt;
use serenity::builder::CreateAutocompleteResponse;
use serenity::model::application::CommandData;
use serenity::model::id::InteractionId;
use tokio::time::timeout;

use super::answering::{Deferral, Progress};
use super::api::{ApiError, Callback};
use super::button_id::ButtonId;
use super::context::Context;
use super::interaction::{Interaction, InteractionKind};
use super::reply::Reply;
use super::{Bot, clicks, commands, render};
use crate::service::{Error, Result};
use crate::sync::lock;

/// Discord allows 3 s, counted from the player's tap to the arrival of the answer.
const DEFER_AFTER: Duration = Duration::from_secs(2);

/// The latest interactions, because Discord may deliver one twice.
#[derive(Default)]
pub struct Seen(Mutex<BTreeSet<InteractionId>>);

impl Seen {
    const KEPT: usize = 8192;

    fn is_new(&self, id: InteractionId) -> bool {
        let mut ids = lock(&self.0);
        if ids.len() >= Self::KEPT {
            ids.pop_first();
        }
        ids.insert(id)
    }
}

impl Bot {
    pub async fn answer(&self, Interaction { info, kind }: &Interaction) {
        if !self.seen.is_new(info.id) {
            return;
        }
        let (arrived, ctx) = (Instant::now(), Context::new(self, info));
        let sent = match kind {
            InteractionKind::Command(command) => {
                respond(&ctx, Deferral::Placeholder, Box::pin(commands::run(&ctx, command))).await
            }
            InteractionKind::Click(id) => {
                let button = ButtonId::from_id(id);
                respond(&ctx, clicks::deferral(button), Box::pin(clicks::run(&ctx, button))).await
            }
            InteractionKind::Unreadable => {
                respond(&ctx, Deferral::Placeholder, async { Err(Error::Internal("an unreadable interaction")) }).await
            }
            InteractionKind::Autocomplete(typing) => Box::pin(suggest(&ctx, typing)).await,
        };
        self.metrics.answered(arrived.elapsed());
        if let Err(error) = sent {
            tracing::warn!(%error, "an answer did not reach Discord");
        }
    }
}

async fn respond(
    ctx: &Context<'_>,
    deferral: Deferral,
    handler: impl Future<Output = Result<Reply>>,
) -> Result<(), ApiError> {
    let mut handler = pin!(contained(handler));
    let (outcome, progress) = if let Ok(outcome) = timeout(DEFER_AFTER, &mut handler).await {
        (outcome, Progress::Unanswered)
    } else {
        // The handler runs to its end even if this fails: it may be in the middle of a write.
        let (deferred, outcome) = tokio::join!(ctx.defer(deferral), handler);
        match deferred {
            Ok(()) => (outcome, Progress::Deferred(deferral)),
            Err(ApiError::InteractionGone) => (outcome, Progress::Expired),
            Err(_) => (outcome, Progress::Unanswered),
        }
    };
    if let Err(Error::Internal(_)) = outcome {
        ctx.withdraw_token().await;
    }
    let reply = outcome.unwrap_or_else(|failure| {
        failure.log();
        Reply::private(render::failure(&failure, ctx.request.player, ctx.language))
    });
    Box::pin(ctx.send(reply, progress)).await
}

/// Suggestions cannot be deferred or refused, so trouble means none.
async fn suggest(ctx: &Context<'_>, typing: &CommandData) -> Result<(), ApiError> {
    let found = timeout(DEFER_AFTER, contained(commands::suggest(ctx, typing))).await;
    let choices = found.ok().and_then(|found| found.inspect_err(Error::log).ok()).unwrap_or_default();
    ctx.callback(Callback::Suggest(CreateAutocompleteResponse::new().set_choices(choices))).await
}

async fn contained<T>(handler: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(handler).catch_unwind().await.unwrap_or(Err(Error::Internal("a handler panicked")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::PlayerId;
    use crate::text::Language;

    #[tokio::test]
    async fn a_handler_that_panics_gives_an_apology() {
        let failure = contained::<()>(async { panic!("on purpose") }).await.unwrap_err();
        assert!(render::failure(&failure, PlayerId(1), Language::ENGLISH).content.starts_with("Sorry"));
    }
}
