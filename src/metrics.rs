//! What the bot counts, and the small server that offers it at `/metrics` and `/health`.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures::{StreamExt, stream};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use crate::shard::Shard;
use crate::sync::lock;

const MOST_VISITORS: usize = 32;
const LONGEST_VISIT: Duration = Duration::from_secs(5);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    registry: Registry,
    answers: Histogram,
    moves: Counter,
    live_games: Gauge,
    engine_queue: Gauge,
    discord_errors: Family<[(&'static str, &'static str); 1], Counter>,
    shard_gauges: Family<[(&'static str, u32); 1], Gauge>,
    connected: Mutex<HashMap<Shard, bool>>,
}

impl Default for Metrics {
    fn default() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("inarow");
        let all = &mut registry;
        let seconds = Histogram::new(exponential_buckets(0.001, 2.0, 13));
        Self {
            answers: add(all, "answer_seconds", "Time from an interaction to its answer", seconds),
            moves: add(all, "moves", "Moves played", Counter::default()),
            live_games: add(all, "live_games", "Games in progress", Gauge::default()),
            engine_queue: add(all, "engine_queue", "Searches that wait for a worker", Gauge::default()),
            discord_errors: add(all, "discord_errors", "Failed calls to Discord", Family::default()),
            shard_gauges: add(all, "shard_connected", "1 while the shard is connected", Family::default()),
            connected: Mutex::default(),
            registry,
        }
    }
}

impl Metrics {
    pub fn answered(&self, after: Duration) {
        self.answers.observe(after.as_secs_f64());
    }

    pub fn moved(&self) {
        self.moves.inc();
    }

    pub fn set_live_games(&self, games: i64) {
        self.live_games.set(games);
    }

    pub fn set_engine_queue(&self, searches: usize) {
        self.engine_queue.set(searches.try_into().unwrap_or(i64::MAX));
    }

    pub fn discord_failed(&self, kind: &'static str) {
        self.discord_errors.get_or_create(&[("kind", kind)]).inc();
    }

    pub fn set_connected(&self, shard: Shard, connected: bool) {
        self.shard_gauges.get_or_create(&[("shard", shard.id)]).set(connected.into());
        lock(&self.connected).insert(shard, connected);
    }

    fn all_connected(&self) -> bool {
        let shards = lock(&self.connected);
        !shards.is_empty() && shards.values().all(|&connected| connected)
    }

    fn page(&self, path: &str, database_answers: bool) -> Response<String> {
        let (status, text) = match path {
            "/metrics" => return self.exposition(),
            "/health" if !database_answers => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer"),
            "/health" if !self.all_connected() => (StatusCode::SERVICE_UNAVAILABLE, "a shard is not connected"),
            "/health" => (StatusCode::OK, "ok"),
            _ => (StatusCode::NOT_FOUND, "try /metrics or /health"),
        };
        let mut response = Response::new(format!("{text}\n"));
        *response.status_mut() = status;
        response
    }

    fn exposition(&self) -> Response<String> {
        let mut response = Response::new(String::new());
        encode(response.body_mut(), &self.registry).expect("a string takes any text");
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(OPEN_METRICS));
        response
    }
}

/// Serves until dropped. `refresh` brings the gauges up to date and says whether the database answers.
pub async fn serve<F>(listener: TcpListener, metrics: Arc<Metrics>, refresh: impl FnOnce() -> F + Clone)
where
    F: Future<Output = bool>,
{
    if let Ok(address) = listener.local_addr() {
        tracing::info!("metrics are at http://{address}/metrics");
    }
    stream::repeat(())
        .then(|()| accept(&listener))
        .for_each_concurrent(MOST_VISITORS, |visitor| answer(visitor, &metrics, refresh.clone()))
        .await;
}

async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((visitor, _)) => return visitor,
            // Most likely out of file descriptors, which asking again at once would not mend.
            Err(_) => sleep(Duration::from_secs(1)).await,
        }
    }
}

async fn answer<F: Future<Output = bool>>(visitor: TcpStream, metrics: &Metrics, refresh: impl FnOnce() -> F + Clone) {
    let pages = service_fn(|request| {
        let refreshed = refresh.clone()();
        async move {
            let database_answers = timeout(LONGEST_VISIT / 2, refreshed).await.unwrap_or(false);
            Ok::<_, Infallible>(metrics.page(request.uri().path(), database_answers))
        }
    });
    let visit = http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(visitor), pages);
    // A visitor that hangs up or stalls concerns nobody else.
    let _ = timeout(LONGEST_VISIT, visit).await;
}
