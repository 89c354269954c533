//! The HTTP server for `/metrics` and `/health`.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::clock::{Clock, host_time};
use crate::metrics::Metrics;
use crate::retry::{FOREVER, retry};
use crate::service::{self, Services};
use crate::store::admin::DailyBackups;
use crate::store::{Database, RoomStore};

const READ_TIMEOUT: Duration = Duration::from_millis(2500);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct MetricsServer {
    pub metrics: Arc<Metrics>,
    pub services: Arc<Services>,
    pub rooms: Arc<RoomStore>,
    pub database: Arc<Database>,
    pub backups: Option<Arc<DailyBackups>>,
}

impl MetricsServer {
    /// The returned future serves until it is dropped.
    pub async fn listen(self, address: SocketAddr, clock: Clock) -> anyhow::Result<impl Future<Output = ()>> {
        let listener = match TcpListener::bind(address).await {
            // The process whose place this one takes has the port until it ends.
            Err(error) if error.kind() == ErrorKind::AddrInUse && !self.services.primary.is_set() => None,
            bound => Some(bound.with_context(|| format!("cannot listen on METRICS_ADDR {address}"))?),
        };
        Ok(async move {
            let listener = if let Some(listener) = listener {
                Ok(listener)
            } else {
                self.services.primary.wait().await;
                retry(&clock, FOREVER, || TcpListener::bind(address), |_| true).await
            };
            if let Err(error) = async { self.serve(listener?).await }.await {
                tracing::error!(%error, "the metrics server failed");
            }
        })
    }

    async fn serve(self, listener: TcpListener) -> std::io::Result<()> {
        tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
        let pages = Router::new()
            .route("/metrics", get(metrics_page))
            .route("/health", get(health_page))
            .fallback((StatusCode::NOT_FOUND, "try /metrics or /health\n"))
            .with_state(Arc::new(self));
        axum::serve(listener, pages).await
    }

    /// Brings the gauges that are counted in the database up to date. If it fails, they keep their last values.
    async fn update_counts(&self) {
        let read = async {
            self.metrics.set_live_games(self.rooms.count_live().await?);
            self.metrics.set_servers(self.services.departures.count_servers().await?);
            Ok::<_, service::Error>(())
        };
        let _ = timeout(READ_TIMEOUT, read).await;
    }

    async fn can_read_database(&self) -> bool {
        matches!(timeout(READ_TIMEOUT, self.rooms.count_live()).await, Ok(Ok(_)))
    }
}

async fn metrics_page(State(server): State<Arc<MetricsServer>>) -> impl IntoResponse {
    let MetricsServer { metrics, services, database, backups, .. } = &*server;
    server.update_counts().await;
    metrics.set_engine_queue(services.engine_pool.waiting());
    metrics.set_database_errors(database.errors());
    metrics.set_backup_age(backups.as_ref().and_then(|backups| backups.last_written()).map(|at| host_time().since(at)));
    ([(CONTENT_TYPE, OPEN_METRICS)], metrics.encode())
}

async fn health_page(State(server): State<Arc<MetricsServer>>) -> impl IntoResponse {
    if !server.services.outages.is_saving() || !server.can_read_database().await {
        (StatusCode::SERVICE_UNAVAILABLE, "the database is not saving moves\n")
    } else if !server.metrics.all_connected() {
        (StatusCode::SERVICE_UNAVAILABLE, "a shard is not connected\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}
