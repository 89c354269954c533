//! The HTTP server for `/metrics` and `/health`.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::metrics::Metrics;

const REFRESH_TIMEOUT: Duration = Duration::from_millis(2500);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Serves until dropped. `refresh` brings the gauges up to date and returns whether moves can be saved.
pub async fn serve<F>(
    listener: TcpListener,
    metrics: Arc<Metrics>,
    refresh: impl FnOnce() -> F + Clone + Send + Sync + 'static,
) where
    F: Future<Output = bool> + Send + 'static,
{
    if let Ok(address) = listener.local_addr() {
        tracing::info!("metrics are at http://{address}/metrics");
    }
    let refresh = || async { timeout(REFRESH_TIMEOUT, refresh()).await.unwrap_or(false) };
    let metrics_page = {
        let refresh = refresh.clone();
        |State(metrics): State<Arc<Metrics>>| async move {
            refresh().await;
            ([(CONTENT_TYPE, OPEN_METRICS)], metrics.encode())
        }
    };
    let health_page = |State(metrics): State<Arc<Metrics>>| async move {
        match (refresh().await, metrics.all_connected()) {
            (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "the database is not saving moves\n"),
            (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "a shard is not connected\n"),
            _ => (StatusCode::OK, "ok\n"),
        }
    };
    let pages = Router::new()
        .route("/metrics", get(metrics_page))
        .route("/health", get(health_page))
        .fallback((StatusCode::NOT_FOUND, "try /metrics or /health\n"))
        .with_state(metrics);
    if let Err(error) = axum::serve(listener, pages).await {
        tracing::error!(%error, "the metrics server failed");
    }
}
