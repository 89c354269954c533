//! Connects the parts of the bot, runs them, and stops them in order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::background::Background;
use super::http::MetricsServer;
use super::take_over::{hand_over, take_over};
use super::upkeep::Upkeep;
use crate::clock::Clock;
use crate::config::{Config, DatabaseUrl};
use crate::discord::api::{Api, BotInfo};
use crate::discord::gateway::{Gateway, GatewayEvent};
use crate::discord::registration::register_commands;
use crate::discord::tiles::{Duty, keep_tiles};
use crate::discord::{self, CallOrder, Dispatcher, MessageSync, TournamentSync};
use crate::metrics::Metrics;
use crate::service::{self, Error, Services};
use crate::shard::{Shard, Shards};
use crate::store::admin::DailyBackups;
use crate::store::{Claim, DB_TIMEOUT, Database, RoomStore};
use crate::tasks::Tasks;

/// At shutdown: the time for running tasks to finish, and then the time to close the database.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(3);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// What a starting bot does if another process is running its shards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IfRunning {
    Refuse,
    TakeOver,
}

pub struct Bot {
    pub services: Arc<Services>,
    pub api: Api,
    pub tasks: Tasks,
    pub(super) invite_link: String,
    database: Arc<Database>,
    shards: Shards,
    /// `None` while another process has the shards.
    claim: Option<Claim>,
    metrics: Arc<Metrics>,
    gateway: Gateway,
    background: Background,
    clock: Clock,
}

impl Bot {
    /// Starts everything except the gateway.
    pub async fn start(config: Config, if_running: IfRunning, clock: Clock) -> anyhow::Result<Self> {
        let (metrics, tasks, mut background) = (Arc::<Metrics>::default(), Tasks::default(), Background::default());
        let token = config.token.clone().context("DISCORD_TOKEN is not set")?;
        let api = Api::new(token, &config.api_url, metrics.clone(), clock.clone());
        let backups = config.backup_dir.as_ref().map(|folder| DailyBackups::new(config.database.clone(), folder));
        let backups = backups.transpose().context("cannot use BACKUP_DIR")?.map(Arc::new);
        let (database, info) =
            tokio::join!(open_database(&config.database, backups.as_deref(), if_running, &clock), api.bot_info());
        let (database, info) = (database?, info?);
        let shards = info.shards(config.shards)?;
        let claim = match if_running {
            IfRunning::Refuse => Some(database.claim(shards).await?),
            IfRunning::TakeOver => database.try_claim(shards).await?,
        };
        api.share_with(shards);
        // With several processes, the one that has shard 0 does what is needed only once.
        let backups = backups.filter(|_| shards.first == 0);

        let (store, writer) = RoomStore::new(database.clone());
        let (store, order) = (Arc::new(store), CallOrder::default());
        background.spawn("the database writer", writer.run());
        let (services, outbox) = service::build(&database, &store, shards, &metrics, &tasks, &clock).await?;
        let services = Arc::new(services);
        services.blocks.reload().await?;
        if claim.is_some() {
            services.deletions.recover(backups.as_deref().map(DailyBackups::deletion_file), clock.now()).await?;
            services.handover.answer_all();
            services.primary.start();
        }
        let sync = Arc::new(MessageSync::new(&services, api.clone(), order.clone(), clock.clone()));
        background.spawn("the outbox", outbox.for_each(move |room, outgoing| sync.clone().send(room, outgoing)));
        if let Some(address) = config.metrics_addr {
            let (metrics, services, database, backups) =
                (metrics.clone(), services.clone(), database.clone(), backups.clone());
            let server = MetricsServer { metrics, services, rooms: store, database, backups };
            background.spawn("the metrics server", server.listen(address, clock.clone()).await?);
        }
        let dispatcher =
            Dispatcher::new(services.clone(), api.clone(), order, info.bot_id, metrics.clone(), clock.clone());
        let gateway =
            Gateway::new(&api, &info, shards, on_event(services.clone(), dispatcher, tasks.clone(), clock.clone()));

        let invite_link = info.invite_link();
        let mut bot =
            Self { services, api, tasks, invite_link, database, shards, claim, metrics, gateway, background, clock };
        bot.start_jobs(&info, backups);
        tracing::info!(first_shard = shards.first, last_shard = shards.last, "started");
        Ok(bot)
    }

    /// Runs until `stop` is cancelled, another process has taken over, or the gateway or a background task fails.
    pub async fn run(self, stop: CancellationToken) -> anyhow::Result<()> {
        let Self { services, tasks, database, shards, claim, metrics, gateway, mut background, clock, .. } = self;
        let stop_gateway = stop.child_token();
        let gateway = AbortOnDropHandle::new(tokio::spawn({
            let stop = stop_gateway.clone();
            async move { gateway.run(stop).await }
        }));
        // It outlives the block below, so that the shards stay ours until everything is saved.
        let mut held = claim;
        let serve = async {
            let claim = match held.take() {
                Some(claim) => claim,
                None => take_over(&services.handover, &database, shards, &metrics, &clock).await?,
            };
            services.primary.start();
            let leave = async {
                hand_over(&services.handover, &clock).await;
                stop_gateway.cancel();
                std::future::pending().await
            };
            tokio::select! {
                lost = held.insert(claim).lost() => Err(lost.into()),
                never = leave => never,
            }
        };
        let outcome = tokio::select! {
            stopped = gateway => stopped.context("the gateway died").and_then(|stopped| Ok(stopped?)),
            failed = serve => failed,
            error = background.first_failure() => Err(error),
        };

        if held.is_none() {
            clock.timeout(CLOSE_TIMEOUT, services.handover.cancel_offer()).await;
        }
        // Every move that was shown is on disk, so it is safe to stop waiting. The next start does what is left.
        clock.timeout(DRAIN_TIMEOUT, tasks.wait()).await;
        tasks.cancel();
        let close = async {
            services.scheduler.flush().await;
            services.activity.save(clock.now()).await.unwrap_or_else(|error| error.log());
            background.shut_down().await;
            database.close().await;
        };
        clock.timeout(CLOSE_TIMEOUT, close).await;
        tracing::info!("stopped");
        outcome
    }

    fn start_jobs(&mut self, info: &BotInfo, backups: Option<Arc<DailyBackups>>) {
        let Self { services, api, tasks, database, shards, gateway, background, clock, .. } = self;
        background.watch({
            let database = database.clone();
            async move { database.deleted().await }
        });
        background.spawn("the scheduler", {
            let (services, gateway) = (services.clone(), gateway.clone());
            async move { services.scheduler.run(|shard| gateway.probe(shard)).await }
        });
        background.spawn("the sweep of tournaments", {
            let sync = Arc::new(TournamentSync::new(services, api.clone(), clock.clone()));
            let services = services.clone();
            async move { services.tournament_sweep.run(move |tournament| sync.clone().do_job(tournament)).await }
        });
        let duty = if shards.first == 0 { Duty::Upload } else { Duty::Watch };
        background.spawn("the upkeep of tiles", {
            let (services, tasks) = (services.clone(), tasks.clone());
            keep_tiles(api.clone(), duty, move || {
                let services = services.clone();
                tasks.spawn(async move { services.scheduler.redraw_live_boards().await.inspect_err(Error::log) });
            })
        });
        let mut upkeep = Upkeep { background, services, tasks, clock };
        upkeep.start_own_jobs();
        if shards.first == 0 {
            upkeep.start_shared_jobs(api, database, backups);
            let (primary, commands) = (services.primary.clone(), discord::definitions(info.user_installable));
            let registration = register_commands(api.clone(), commands);
            background.spawn("the registration of commands", async move {
                primary.wait().await;
                registration.await;
                std::future::pending::<()>().await;
            });
        }
    }
}

async fn open_database(
    url: &DatabaseUrl,
    backups: Option<&DailyBackups>,
    if_running: IfRunning,
    clock: &Clock,
) -> anyhow::Result<Arc<Database>> {
    // Otherwise backups of an empty database would replace the good ones, one each day.
    if backups.and_then(DailyBackups::last_written).is_some() && !Database::exists(url).await? {
        bail!("the database {url} is missing, but BACKUP_DIR has backups: run `inarow restore`, or move them away");
    }
    let timeout = clock.external_limit(DB_TIMEOUT);
    let database = match if_running {
        IfRunning::Refuse => Database::open(url, timeout).await?,
        IfRunning::TakeOver => Database::open_shared(url, timeout).await?,
    };
    tracing::info!(
        "{} {url}",
        if database.is_new() { "created a new, empty database:" } else { "opened the database" }
    );
    Ok(Arc::new(database))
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
            if services.primary.is_set() {
                let outages = services.outages.clone();
                tasks.spawn(async move { outages.save_heartbeats().await });
            }
        }
        GatewayEvent::Interaction(interaction) => {
            let (dispatcher, made_at) = (dispatcher.clone(), dispatcher.made_at(&interaction));
            services.outages.heard(shard, made_at);
            tasks.spawn(async move { dispatcher.answer(&interaction, made_at).await });
        }
    }
}
