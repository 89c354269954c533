//! `inarow serve`: wires the parts together, watches over them, and stops them in order.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::config::Config;
use crate::discord::api::Api;
use crate::discord::gateway::{Gateway, GatewayEvent};
use crate::discord::{self, Bot};
use crate::metrics::Metrics;
use crate::service::{App, Clock, Tasks};
use crate::shard::Shard;
use crate::store::{Database, Store};

/// Answers and edits in flight get this long at shutdown, and closing the database gets [`CLOSING`].
const DRAINING: Duration = Duration::from_secs(3);
const CLOSING: Duration = Duration::from_secs(1);

/// Runs the bot until Ctrl-C or SIGTERM.
///
/// Searches, pictures and SQLite have threads of their own. What is left is cheaper on one thread than shared out.
#[tokio::main(flavor = "current_thread")]
pub async fn until_interrupted(config: Config) -> anyhow::Result<()> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let stop = CancellationToken::new();
    let on_signal = stop.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
        drop(on_signal);
    });
    run(config, Clock::system(), Tasks::default(), stop).await
}

/// Runs the bot until `stop`, or until a part that it cannot do without fails.
pub async fn run(config: Config, clock: Clock, tasks: Tasks, stop: CancellationToken) -> anyhow::Result<()> {
    let metrics = Arc::new(Metrics::default());
    let rest = Api::new(
        config.token.context("DISCORD_TOKEN is not set")?,
        &config.api_url,
        Arc::clone(&metrics),
        clock.clone(),
    );
    let opening = async { tokio::join!(Database::open(&config.database), rest.bot_info()) };
    let Some((database, introduction)) = stop.run_until_cancelled(opening).await else { return Ok(()) };
    let (database, introduction) = (Arc::new(database?), introduction?);
    let shards = introduction.shards(config.shards)?;
    let claim = database.claim(shards).await?;
    rest.share_with(shards);

    let (store, writer) = Store::new(Arc::clone(&database));
    let (app, inbox) = App::new(store, shards, clock, tasks, Arc::clone(&metrics)).await?;
    app.catch_boards_up().await?;
    let bot = Arc::new(Bot::new(Arc::clone(&app), rest.clone(), Arc::clone(&metrics), introduction.bot_id));
    let gateway = Gateway::new(&rest, &introduction, shards, listener(Arc::clone(&bot)));

    let mut parts = Parts::default();
    parts.start("the database writer", writer.run());
    parts.start("the outbox", inbox.deliver_each(move |notice| Arc::clone(&bot).deliver(notice)));
    parts.0.spawn(async { claim.lost().await.into() });
    parts.start("the deadline sweep", {
        let (app, gateway) = (Arc::clone(&app), gateway.clone());
        async move { app.keep_time(|shard| gateway.probe(shard)).await }
    });
    if let Some(address) = config.metrics_addr {
        let listener =
            TcpListener::bind(address).await.with_context(|| format!("cannot listen on METRICS_ADDR {address}"))?;
        let app = Arc::clone(&app);
        parts.start(
            "the metrics server",
            super::http::serve(listener, metrics, || async move { app.refresh_metrics().await }),
        );
    }
    let getting_ready = async {
        // Of several processes, the one with the first shard speaks for all.
        if shards.first == 0 {
            let commands = discord::definitions(introduction.user_installable);
            tokio::spawn(discord::registration::register_commands(rest.clone(), commands));
        }
        tracing::info!(first_shard = shards.first, last_shard = shards.last, "started");
        // A closed standard output is no reason to stop.
        let _ = writeln!(std::io::stdout(), "Invite the bot to a server: {}", introduction.invite_link());
        std::future::pending().await
    };
    let listening = AbortOnDropHandle::new(tokio::spawn(async move { gateway.run(stop).await }));
    let outcome = tokio::select! {
        stopped = listening => stopped.context("the gateway died").and_then(|stopped| Ok(stopped?)),
        failed = getting_ready => failed,
        death = parts.first_death() => Err(death),
    };

    app.tasks.finish_within(DRAINING).await;
    let closing = async {
        app.save_heartbeats().await;
        parts.0.shutdown().await;
        database.close().await;
    };
    // Everything acknowledged is on disk already.
    let _ = tokio::time::timeout(CLOSING, closing).await;
    tracing::info!("stopped");
    outcome
}

fn listener(bot: Arc<Bot>) -> impl Fn(Shard, GatewayEvent) {
    move |shard, signal| {
        let App { uptime, tasks, .. } = &*bot.app;
        match signal {
            GatewayEvent::Disconnected => uptime.cut(shard),
            GatewayEvent::Heard => uptime.heard(shard),
            GatewayEvent::Connected => {
                uptime.heard(shard);
                let app = Arc::clone(&bot.app);
                tasks.run(async move { app.save_heartbeats().await });
            }
            GatewayEvent::Interaction(interaction) => {
                uptime.heard(shard);
                let bot = Arc::clone(&bot);
                tasks.run(async move { bot.answer(&interaction).await });
            }
        }
    }
}

/// Tasks that must run for as long as the bot does. If one ends, the process ends, for its supervisor to restart.
#[derive(Default)]
struct Parts(JoinSet<anyhow::Error>);

impl Parts {
    fn start(&mut self, name: &'static str, part: impl Future<Output = ()> + Send + 'static) {
        self.0.spawn(async move {
            part.await;
            anyhow!("{name} has stopped")
        });
    }

    async fn first_death(&mut self) -> anyhow::Error {
        match self.0.join_next().await {
            Some(Ok(cause)) => cause,
            Some(Err(panic)) => anyhow!(panic).context("a background task died"),
            None => std::future::pending().await,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_background_task_that_ends_or_panics_is_noticed() {
        let mut parts = Parts::default();
        parts.start("the steady one", std::future::pending());
        parts.start("the quitter", async {});
        assert_eq!(parts.first_death().await.to_string(), "the quitter has stopped");
        parts.start("the faulty one", async { panic!("on purpose") });
        assert_eq!(parts.first_death().await.to_string(), "a background task died");
    }
}
