//! One gateway session, run by serenity on a thread of its own.
//!
//! serenity's runner can loop without yielding when its socket is closed. On its own thread, that delays nothing else.

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::{io, thread};

use futures::FutureExt;
use secrecy::ExposeSecret;
use serenity::gateway::{ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions};
use serenity::http::HttpBuilder;
use serenity::model::gateway::{GatewayIntents, ShardInfo};
use serenity::model::id::ShardId;
use tokio::sync::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::observer::{Observer, Report};
use crate::discord::api::Api;
use crate::shard::Shard;

/// Interactions belong to no intent.
const INTENTS: GatewayIntents = GatewayIntents::empty();

/// Dropping it ends the session and the thread.
pub struct Connection {
    pub reports: UnboundedReceiver<Report>,
    observer: Arc<Observer>,
    _close: DropGuard,
}

impl Connection {
    /// The thread holds `running` until it has closed its socket.
    pub fn open(api: &Api, url: &str, shard: Shard, running: TaskTrackerToken) -> io::Result<Self> {
        let (sender, reports) = unbounded_channel();
        let (observer, close) = (Arc::new(Observer::new(sender)), CancellationToken::new());
        let session =
            Session { api: api.clone(), url: url.to_owned(), shard, observer: observer.clone(), close: close.clone() };
        thread::Builder::new().name(format!("shard {}", shard.id)).spawn(move || {
            let cause = match catch_unwind(AssertUnwindSafe(|| session.run_on_this_thread())) {
                Ok(Ok(())) => "the connection closed".to_owned(),
                Ok(Err(error)) => error.to_string(),
                Err(_) => "serenity panicked".to_owned(),
            };
            session.observer.report(Report::Ended(cause));
            drop(running);
        })?;
        Ok(Self { reports, observer, _close: close.drop_guard() })
    }

    pub fn send_heartbeat(&self) {
        self.observer.send_heartbeat();
    }
}

struct Session {
    api: Api,
    url: String,
    shard: Shard,
    observer: Arc<Observer>,
    close: CancellationToken,
}

impl Session {
    fn run_on_this_thread(&self) -> Result<(), Box<dyn Error>> {
        // The observer replaces the log on this thread, so nothing that serenity prints, such as a token, is written.
        let _observing = tracing::subscriber::set_default(Arc::clone(&self.observer));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let outcome = runtime.block_on(self.run());
        // Does not wait for a DNS lookup that hangs.
        runtime.shutdown_background();
        outcome
    }

    async fn run(&self) -> Result<(), Box<dyn Error>> {
        let Some(runner) = self.close.run_until_cancelled(Box::pin(self.connect())).await else { return Ok(()) };
        let mut runner = runner?;
        let messenger = ShardMessenger::new(&runner);
        self.observer.attach(&messenger);
        if let Some(outcome) = self.close.run_until_cancelled(Box::pin(runner.run())).await {
            return Ok(outcome?);
        }
        // `run` begins by reading its commands, so one poll sends the close frame.
        messenger.shutdown_clean();
        runner.run().now_or_never();
        Ok(())
    }

    async fn connect(&self) -> Result<ShardRunner, Box<dyn Error>> {
        let (sender, id) = (&self.api.sender, ShardId(self.shard.id));
        // A runner must have an `Http`, but makes no call with it.
        let http = HttpBuilder::new("").client(sender.client.clone()).proxy(sender.api_url.as_str());
        let http = Arc::new(http.ratelimiter_disabled(true).build());
        // It must also have a manager, which it asks for a new session when it gives up. That identify would avoid our
        // pacing, so the manager gets no address to connect to.
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: self.shard.count,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents: INTENTS,
            presence: None,
        });
        // Otherwise a runner that gives up waits five seconds for its own shutdown.
        manager.shutdown_finished(id);
        let (url, info) = (Arc::new(Mutex::new(self.url.clone())), ShardInfo { id, total: self.shard.count });
        let shard = serenity::gateway::Shard::new(url, sender.token.expose_secret(), info, INTENTS, None).await?;
        Ok(ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager,
            shard,
            http,
        }))
    }
}
