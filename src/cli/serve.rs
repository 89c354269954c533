//! `inarow serve`: connects the parts of the bot, runs them, and stops them in order.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::http;
use crate::clock::Clock;
use crate::config::Config;
use crate::discord::api::Api;
use crate::discord::gateway::{Gateway, GatewayEvent};
use crate::discord::registration::register_commands;
use crate::discord::tiles::{Duty, keep_tiles};
use crate::discord::{self, CallOrder, Dispatcher, MessageSync};
use crate::metrics::Metrics;
use crate::service::{self, Error, Services};
use crate::shard::Shard;
use crate::store::{DB_TIMEOUT, Database, RoomStore};
use crate::tasks::Tasks;

/// At shutdown: the time for running tasks to finish, and then the time to close the database.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Runs the bot until Ctrl-C or SIGTERM.
///
/// The gateway, searches, pictures and SQLite have their own threads. The rest uses less CPU on one thread than on many.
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
    let Some(bot) = stop.run_until_cancelled(Bot::start(config, Clock::system())).await else { return Ok(()) };
    let bot = bot?;
    crate::text::unload();
    // A closed standard output is no reason to stop.
    let _ = writeln!(std::io::stdout(), "Invite the bot to a server: {}", bot.invite_link);
    bot.run(stop).await
}

pub struct Bot {
    pub services: Arc<Services>,
    pub api: Api,
    pub tasks: Tasks,
    invite_link: String,
    database: Arc<Database>,
    gateway: Gateway,
    background: Background,
    clock: Clock,
}

impl Bot {
    /// Starts everything except the gateway.
    pub async fn start(config: Config, clock: Clock) -> anyhow::Result<Self> {
        #[cfg(unix)]
        raise_open_file_limit();
        let (metrics, tasks) = (Arc::<Metrics>::default(), Tasks::default());
        let token = config.token.context("DISCORD_TOKEN is not set")?;
        let api = Api::new(token, &config.api_url, metrics.clone(), clock.clone());
        let (database, info) =
            tokio::join!(Database::open(&config.database, clock.external_limit(DB_TIMEOUT)), api.bot_info());
        let (database, info) = (Arc::new(database?), info?);
        let shards = info.shards(config.shards)?;
        let claim = database.claim(shards).await?;
        api.share_with(shards);

        let (store, writer) = RoomStore::new(database.clone());
        let (store, order) = (Arc::new(store), CallOrder::default());
        let (services, outbox) = service::build(&database, &store, shards, &metrics, &tasks, &clock).await?;
        let services = Arc::new(services);
        let sync = Arc::new(MessageSync::new(&services, api.clone(), order.clone(), clock.clone()));
        let dispatcher =
            Dispatcher::new(services.clone(), api.clone(), order, info.bot_id, metrics.clone(), clock.clone());
        let gateway =
            Gateway::new(&api, &info, shards, on_event(services.clone(), dispatcher, tasks.clone(), clock.clone()));

        let mut background = Background::default();
        background.spawn("the database writer", writer.run());
        background.spawn("the outbox", outbox.for_each(move |room, outgoing| sync.clone().send(room, outgoing)));
        background.0.spawn(async { claim.lost().await.into() });
        background.0.spawn({
            let database = database.clone();
            async move { database.deleted().await.into() }
        });
        background.spawn("the scheduler", {
            let (services, gateway) = (services.clone(), gateway.clone());
            async move { services.scheduler.run(|shard| gateway.probe(shard)).await }
        });
        if let Some(address) = config.metrics_addr {
            let listener =
                TcpListener::bind(address).await.with_context(|| format!("cannot listen on METRICS_ADDR {address}"))?;
            let (services, gauges) = (services.clone(), metrics.clone());
            let refresh = || async move {
                gauges.set_engine_queue(services.engine_pool.waiting());
                services.outages.is_saving() && store.count_live().await.map(|live| gauges.set_live_games(live)).is_ok()
            };
            background.spawn("the metrics server", http::serve(listener, metrics, refresh));
        }
        // With several processes, only the one that has shard 0 uploads the tiles and registers the commands.
        let duty = if shards.first == 0 { Duty::Upload } else { Duty::Watch };
        background.spawn("the upkeep of tiles", {
            let (services, tasks) = (services.clone(), tasks.clone());
            keep_tiles(api.clone(), duty, move || {
                let services = services.clone();
                tasks.spawn(async move { services.scheduler.redraw_live_boards().await.inspect_err(Error::log) });
            })
        });
        if shards.first == 0 {
            let registration = register_commands(api.clone(), discord::definitions(info.user_installable));
            background.spawn("the registration of commands", async {
                registration.await;
                std::future::pending::<()>().await;
            });
        }
        tracing::info!(first_shard = shards.first, last_shard = shards.last, "started");
        Ok(Self { services, api, tasks, invite_link: info.invite_link(), database, gateway, background, clock })
    }

    /// Runs until `stop` is cancelled, or until the gateway or a background task fails.
    pub async fn run(self, stop: CancellationToken) -> anyhow::Result<()> {
        let Self { services, tasks, database, gateway, mut background, clock, .. } = self;
        let gateway = AbortOnDropHandle::new(tokio::spawn(async move { gateway.run(stop).await }));
        let outcome = tokio::select! {
            stopped = gateway => stopped.context("the gateway died").and_then(|stopped| Ok(stopped?)),
            error = background.first_failure() => Err(error),
        };

        // Every move that was shown is on disk, so it is safe to stop waiting. The next start does what is left.
        clock.timeout(DRAIN_TIMEOUT, tasks.wait()).await;
        tasks.cancel();
        let close = async {
            services.scheduler.flush().await;
            background.0.shutdown().await;
            database.close().await;
        };
        clock.timeout(CLOSE_TIMEOUT, close).await;
        tracing::info!("stopped");
        outcome
    }
}

/// The bot fits in the usual 1,024, but some systems start a process with fewer, and a burst can briefly need more.
#[cfg(unix)]
fn raise_open_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    const WANTED: u64 = 8192;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let current = current.map(|current| current.max(WANTED.min(maximum.unwrap_or(WANTED))));
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current, maximum }) {
        tracing::debug!(%error, "the limit on open files stays as it is");
    }
}

fn on_event(
    services: Arc<Services>,
    dispatcher: Dispatcher,
    tasks: Tasks,
    clock: Clock,
) -> impl Fn(Shard, GatewayEvent) {
    let dispatcher = Arc::new(dispatcher);
    move |shard, event| match event {
        GatewayEvent::Disconnected => services.outages.disconnected(shard),
        GatewayEvent::Heard(probed_at) => services.outages.heard(shard, probed_at),
        GatewayEvent::Connected => {
            services.outages.heard(shard, clock.now());
            let outages = services.outages.clone();
            tasks.spawn(async move { outages.save_heartbeats().await });
        }
        GatewayEvent::Interaction(interaction) => {
            let (dispatcher, made_at) = (dispatcher.clone(), dispatcher.made_at(&interaction));
            services.outages.heard(shard, made_at);
            tasks.spawn(async move { dispatcher.answer(&interaction, made_at).await });
        }
    }
}

/// Tasks that must run as long as the bot does. If one ends, the process exits, and its supervisor restarts it.
#[derive(Default)]
struct Background(JoinSet<anyhow::Error>);

impl Background {
    fn spawn(&mut self, name: &'static str, task: impl Future<Output = ()> + Send + 'static) {
        self.0.spawn(async move {
            task.await;
            anyhow!("{name} has stopped")
        });
    }

    async fn first_failure(&mut self) -> anyhow::Error {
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
        let mut background = Background::default();
        background.spawn("an endless task", std::future::pending());
        background.spawn("a short task", async {});
        assert_eq!(background.first_failure().await.to_string(), "a short task has stopped");
        background.spawn("a faulty task", async { panic!("on purpose") });
        assert_eq!(background.first_failure().await.to_string(), "a background task died");
    }
}
