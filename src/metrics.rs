//! What the bot counts for its host.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

use crate::mutex::lock;
use crate::shard::Shard;

pub struct Metrics {
    registry: Registry,
    answers: Histogram,
    dropped: Counter,
    moves: Counter,
    commands: Family<[(&'static str, &'static str); 1], Counter>,
    live_games: Gauge,
    servers: Gauge,
    database_errors: Counter,
    backup_age: Gauge<f64, AtomicU64>,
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
            dropped: add(all, "dropped_interactions", "Interactions dropped under overload", Counter::default()),
            moves: add(all, "moves", "Moves played", Counter::default()),
            live_games: add(all, "live_games", "Games in progress", Gauge::default()),
            commands: add(all, "commands", "Commands used", Family::default()),
            servers: add(all, "servers", "Servers that have used the bot and still have it", Gauge::default()),
            database_errors: add(all, "database_errors", "Failed calls to the database", Counter::default()),
            backup_age: add(all, "backup_age_seconds", "Time since the last daily backup", Gauge::default()),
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

    pub fn dropped(&self) {
        self.dropped.inc();
    }

    pub fn moved(&self) {
        self.moves.inc();
    }

    pub fn set_live_games(&self, games: usize) {
        self.live_games.set(games.try_into().unwrap_or(i64::MAX));
    }

    pub fn command_used(&self, name: &'static str) {
        self.commands.get_or_create(&[("name", name)]).inc();
    }

    pub fn set_servers(&self, servers: usize) {
        self.servers.set(servers.try_into().unwrap_or(i64::MAX));
    }

    pub fn set_database_errors(&self, total: u64) {
        self.database_errors.inner().store(total, Ordering::Relaxed);
    }

    /// With no backup the age is infinite, so that an alert for an old backup covers that too.
    pub fn set_backup_age(&self, age: Option<Duration>) {
        self.backup_age.set(age.map_or(f64::INFINITY, |age| age.as_secs_f64()));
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

    /// The text for Prometheus.
    pub fn encode(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to a string cannot fail");
        text
    }

    pub fn all_connected(&self) -> bool {
        let shards = lock(&self.connected);
        !shards.is_empty() && shards.values().all(|&connected| connected)
    }
}
