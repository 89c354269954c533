//! The small server behind `/metrics` and `/health`.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use prometheus_client::encoding::text::encode;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::Metrics;

const MOST_VISITORS: usize = 32;
const LONGEST_VISIT: Duration = Duration::from_secs(5);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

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

impl Metrics {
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
