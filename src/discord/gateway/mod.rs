//! Keeps this process's shards connected to Discord's gateway, through which interactions arrive.
//!
//! serenity speaks the protocol: it identifies, sends heartbeats and resumes. `connection` runs it, and `observer`
//! reports what it does. `watchdog` decides when a session must be replaced, and `identify` when the next may start.

mod connection;
mod identify;
mod observer;
mod watchdog;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures::TryStreamExt;
use futures::stream::FuturesUnordered;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::connection::Connection;
use self::identify::IdentifyPacer;
use self::watchdog::{SessionEnd, Watchdog};
use super::api::{Api, ApiError, BotInfo, IdentifyQuota};
use super::interaction::Interaction;
use crate::game::Timestamp;
use crate::retry::{FOREVER, retry};
use crate::shard::{Shard, Shards};

const CLOSE_TIMEOUT: Duration = Duration::from_millis(300);

pub enum GatewayEvent {
    /// The session is ready or resumed. After a resume, the missed interactions come first.
    Connected,
    Disconnected,
    /// Discord has answered the probe that was sent at this time. So every earlier interaction has arrived.
    Heard(Timestamp),
    Interaction(Box<Interaction>),
}

/// A reason to stop that only the host can fix.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum GatewayError {
    #[error("{}", ApiError::BadBotToken)]
    BadToken,
    #[error("Discord refused the shard (close code 4010): correct SHARD_COUNT and SHARDS, or unset both")]
    BadShard,
    #[error("the bot has too many servers for its shards (close code 4011): raise SHARD_COUNT, or unset it")]
    TooFewShards,
    #[error("Discord no longer accepts this version's way of connecting (close code {0}): update inarow")]
    Outdated(u16),
}

#[derive(Clone)]
pub struct Gateway(Arc<Inner>);

struct Inner {
    api: Api,
    url: String,
    quota_at_start: IdentifyQuota,
    shards: Shards,
    pacer: IdentifyPacer,
    probes: HashMap<Shard, Notify>,
    on_event: Box<dyn Fn(Shard, GatewayEvent) + Send + Sync>,
}

impl Gateway {
    /// [`Self::run`] calls `on_event` for each event in the order of arrival. It must return quickly.
    pub fn new(
        api: &Api,
        bot_info: &BotInfo,
        shards: Shards,
        on_event: impl Fn(Shard, GatewayEvent) + Send + Sync + 'static,
    ) -> Self {
        shards.iter().for_each(|shard| api.sender.metrics.set_connected(shard, false));
        let quota = bot_info.gateway.quota;
        Self(Arc::new(Inner {
            api: api.clone(),
            url: bot_info.gateway.url.clone(),
            quota_at_start: quota,
            shards,
            pacer: IdentifyPacer::new(shards, quota, api.sender.clock.clone()),
            probes: shards.iter().map(|shard| (shard, Notify::new())).collect(),
            on_event: Box::new(on_event),
        }))
    }

    /// Runs until `stop`, or until Discord refuses the bot for a reason that only its host can fix.
    pub async fn run(&self, stop: CancellationToken) -> Result<(), GatewayError> {
        let (sender, threads) = (&self.0.api.sender, TaskTracker::new());
        let shards: FuturesUnordered<_> =
            self.0.shards.iter().map(|shard| self.0.keep_connected(shard, &threads)).collect();
        let outcome = tokio::select! {
            outcome = shards.try_collect() => outcome,
            () = sender.token_refused.cancelled() => Err(GatewayError::BadToken),
            () = stop.cancelled() => Ok(()),
        };
        // Every connection is now dropped. Each thread tells Discord, so that the bot shows as offline at once.
        threads.close();
        sender.clock.timeout(CLOSE_TIMEOUT, threads.wait()).await;
        outcome
    }

    /// Sends a heartbeat soon, so that [`GatewayEvent::Heard`] follows if the connection is alive.
    pub fn probe(&self, shard: Shard) {
        if let Some(probes) = self.0.probes.get(&shard) {
            probes.notify_one();
        }
    }
}

impl Inner {
    async fn keep_connected(&self, shard: Shard, threads: &TaskTracker) -> Result<(), GatewayError> {
        let mut known_quota = Some(self.quota_at_start);
        let never_connected = |end: &SessionEnd| {
            let SessionEnd::NeverConnected(cause) = end else { return false };
            tracing::warn!(shard = shard.id, cause, "cannot connect to Discord; trying again");
            true
        };
        // The pauses between tries grow until a session connects. Then this loop starts them again from the shortest.
        loop {
            let session = || self.run_session(shard, known_quota.take(), threads);
            let Err(end) = retry(&self.api.sender.clock, FOREVER, session, never_connected).await;
            match end {
                SessionEnd::Fatal(error) => return Err(error),
                SessionEnd::Lost(cause) | SessionEnd::NeverConnected(cause) => {
                    tracing::info!(shard = shard.id, cause, "reconnecting to Discord");
                }
            }
        }
    }

    /// Identifies once, and returns when that session is over.
    async fn run_session(
        &self,
        shard: Shard,
        known_quota: Option<IdentifyQuota>,
        threads: &TaskTracker,
    ) -> Result<Infallible, SessionEnd> {
        let quota = match known_quota {
            Some(quota) => quota,
            None => self.api.gateway_info().await.map_err(|error| SessionEnd::NeverConnected(error.to_string()))?.quota,
        };
        self.pacer.wait_for_turn(shard, quota).await;
        let connection = Connection::open(&self.api, &self.url, shard, threads.token())
            .map_err(|error| SessionEnd::NeverConnected(error.to_string()))?;
        let on_event = |event| self.emit(shard, event);
        Err(Watchdog::new(connection, &self.api.sender.clock, &on_event).run(&self.probes[&shard]).await)
    }

    fn emit(&self, shard: Shard, event: GatewayEvent) {
        match event {
            GatewayEvent::Connected => self.api.sender.metrics.set_connected(shard, true),
            GatewayEvent::Disconnected => self.api.sender.metrics.set_connected(shard, false),
            GatewayEvent::Heard(_) | GatewayEvent::Interaction(_) => {}
        }
        (self.on_event)(shard, event);
    }
}
