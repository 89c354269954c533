//! Keeps this process's shards connected: resumes what it can, starts afresh what it must, and never hammers.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::connection::{Connection, Ending, Session};
use super::identify::Pacing;
use super::introduction::Quota;
use super::{Api, BotInfo, GatewayError, GatewayInfo, Interaction};
use crate::shard::{Shard, Shards};

const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

pub enum GatewayEvent {
    /// Ready or resumed. After a resume, the missed interactions come first.
    Connected,
    Disconnected,
    /// Discord acknowledged a heartbeat, so whatever it sent before that has arrived.
    Heard,
    Interaction(Box<Interaction>),
}

#[derive(Clone)]
pub struct Gateway(Arc<Shared>);

struct Shared {
    rest: Api,
    info: GatewayInfo,
    pacing: Pacing,
    probes: HashMap<Shard, Notify>,
    on_signal: Box<dyn Fn(Shard, GatewayEvent) + Send + Sync>,
}

impl Gateway {
    /// `on_signal` runs on the task that reads the shard's socket, so it must hand work on and return.
    pub fn new(
        rest: &Api,
        introduction: &BotInfo,
        shards: Shards,
        on_signal: impl Fn(Shard, GatewayEvent) + Send + Sync + 'static,
    ) -> Self {
        shards.iter().for_each(|shard| rest.sender.metrics.set_connected(shard, false));
        Self(Arc::new(Shared {
            rest: rest.clone(),
            info: introduction.gateway.clone(),
            pacing: Pacing::new(shards, introduction.gateway.quota),
            probes: shards.iter().map(|shard| (shard, Notify::new())).collect(),
            on_signal: Box::new(on_signal),
        }))
    }

    /// Runs until `stop`, or until Discord refuses the bot for a reason that only its host can mend.
    pub async fn run(&self, stop: CancellationToken) -> Result<(), GatewayError> {
        let mut shards = JoinSet::new();
        for &shard in self.0.probes.keys() {
            let (shared, stop) = (Arc::clone(&self.0), stop.clone());
            shards.spawn(async move { shared.keep_connected(shard, &stop).await });
        }
        let all_stopped = async {
            while let Some(shard) = shards.join_next().await {
                shard.expect("a shard's task does not panic")?;
            }
            Ok(())
        };
        self.0.rest.sender.revoked.run_until_cancelled(all_stopped).await.unwrap_or(Err(GatewayError::BadToken))
    }

    /// Sends a heartbeat within a second, so that [`GatewayEvent::Heard`] follows if the line is alive.
    pub fn probe(&self, shard: Shard) {
        if let Some(probes) = self.0.probes.get(&shard) {
            probes.notify_one();
        }
    }
}

impl Shared {
    async fn keep_connected(&self, shard: Shard, stop: &CancellationToken) -> Result<(), GatewayError> {
        let mut session = None;
        let mut quota = Some(self.info.quota);
        let mut pause = SHORTEST_PAUSE;
        loop {
            let ending = match stop.run_until_cancelled(self.connect(shard, &mut session, quota.take())).await {
                None => return Ok(()),
                Some(Err(ending)) => ending,
                Some(Ok(mut connection)) => {
                    let listening = connection.listen(&self.probes[&shard], |signal| self.signal(shard, signal));
                    let Some(ending) = stop.run_until_cancelled(listening).await else {
                        connection.close().await;
                        return Ok(());
                    };
                    if connection.established {
                        pause = SHORTEST_PAUSE;
                        self.signal(shard, GatewayEvent::Disconnected);
                    }
                    ending
                }
            };
            match ending {
                Ending::Fatal(error) => return Err(error),
                Ending::SessionOver => session = None,
                Ending::Dropped(_) => {}
            }
            if pause == SHORTEST_PAUSE {
                tracing::info!(shard = shard.id, cause = %ending, "reconnecting to Discord");
            } else {
                tracing::warn!(shard = shard.id, cause = %ending, "cannot connect to Discord; trying again");
            }
            stop.run_until_cancelled(sleep(pause.mul_f64(rand::random_range(0.5..1.0)))).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    /// `quota` is given if it is fresh.
    async fn connect<'a>(
        &'a self,
        shard: Shard,
        session: &'a mut Option<Session>,
        quota: Option<Quota>,
    ) -> Result<Connection<'a>, Ending> {
        if session.is_none() {
            let quota = match quota {
                Some(quota) => quota,
                None => self.rest.gateway_info().await.map_err(|error| Ending::Dropped(error.to_string()))?.quota,
            };
            self.pacing.wait_for_turn(shard, quota).await;
        }
        Connection::open(&self.info.url, shard, &self.rest.sender.token, session).await
    }

    fn signal(&self, shard: Shard, signal: GatewayEvent) {
        match signal {
            GatewayEvent::Connected => self.rest.sender.metrics.set_connected(shard, true),
            GatewayEvent::Disconnected => self.rest.sender.metrics.set_connected(shard, false),
            GatewayEvent::Heard | GatewayEvent::Interaction(_) => {}
        }
        (self.on_signal)(shard, signal);
    }
}
