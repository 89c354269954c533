//! Carries one call to Discord: timeouts, rate limits, and the retries that are safe.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use hyper::body::Bytes;
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use reqwest::{Client, Method, StatusCode, Url, redirect};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::ApiError;
use super::body::Payload;
use super::error::ErrorBody;
use super::limits::{Allowance, Limits, Scope};
use crate::config::Secret;
use crate::metrics::Metrics;
use crate::shard::Shards;
use crate::sync::lock;

/// Discord asks that an agent begin with `DiscordBot`.
const USER_AGENT: &str = concat!("DiscordBot (inarow, ", env!("CARGO_PKG_VERSION"), ")");
/// Each call in flight is a connection. More would only add new ones to a server that is slow already.
const IN_FLIGHT_PER_SHARD: usize = 64;
const TIMEOUT: Duration = Duration::from_secs(5);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(20);
/// Leaves time for a second try within an interaction's three seconds.
const FIRST_ANSWER_TIMEOUT: Duration = Duration::from_millis(1750);
const ANSWER_PATIENCE: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(15);
const MOST_FAILURES: u32 = 4;
const LONGEST_PAUSE: Duration = Duration::from_hours(24);

pub struct Call {
    pub method: Method,
    /// Below the API's root. It may hold a token.
    pub path: String,
    pub scope: Scope,
    pub payload: Option<Payload>,
}

/// What to do when it is unknown whether a call was carried out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Harmless,
    Never,
}

pub struct Sender {
    client: Client,
    root: String,
    limits: Mutex<Limits>,
    latest_round_trip: Mutex<Duration>,
    /// Apart, so that edits which hang cannot hold up an answer.
    answers_in_flight: Semaphore,
    others_in_flight: Semaphore,
    pub token: Secret,
    /// Cancelled once Discord refuses the bot's token.
    pub revoked: CancellationToken,
    pub metrics: Arc<Metrics>,
}

impl Sender {
    pub fn new(token: Secret, api_url: &Url, metrics: Arc<Metrics>) -> Self {
        let client = Client::builder().user_agent(USER_AGENT).no_proxy().redirect(redirect::Policy::none());
        Self {
            client: client.build().expect("the TLS roots are built in"),
            root: format!("{api_url}api/v10"),
            limits: Mutex::new(Limits::new(Instant::now())),
            latest_round_trip: Mutex::default(),
            answers_in_flight: Semaphore::new(IN_FLIGHT_PER_SHARD),
            others_in_flight: Semaphore::new(IN_FLIGHT_PER_SHARD),
            token,
            revoked: CancellationToken::new(),
            metrics,
        }
    }

    pub fn share_with(&self, shards: Shards) {
        self.limits().share_with(shards);
        // Many systems allow a process 1,024 open files.
        self.answers_in_flight.add_permits(IN_FLIGHT_PER_SHARD * shards.iter().take(8).skip(1).count());
    }

    pub fn limits(&self) -> MutexGuard<'_, Limits> {
        lock(&self.limits)
    }

    /// Waits out limits and repeats failures while there is time. `None` is success without a response:
    /// Discord refused our repeat of an answer because an earlier try had arrived.
    pub async fn persist(&self, call: &Call, repeat: Repeat) -> Result<Option<Bytes>, ApiError> {
        let is_answer = call.scope == Scope::Callback;
        let deadline = Instant::now() + if is_answer { ANSWER_PATIENCE } else { PATIENCE };
        let mut failures = 0;
        loop {
            let limit = if is_answer && failures == 0 { self.first_answer_timeout() } else { TIMEOUT };
            let error = match self.attempt(call, limit).await {
                Ok(response) => return Ok(Some(response)),
                Err(ApiError::AlreadyAnswered) if failures > 0 => return Ok(None),
                Err(error) => error,
            };
            let pause = match error {
                ApiError::Later(wait) => wait + Duration::from_millis(rand::random_range(1..50)),
                ApiError::Unreachable(_) if repeat == Repeat::Harmless && failures < MOST_FAILURES => {
                    failures += 1;
                    Duration::from_millis(rand::random_range(20..40) << failures)
                }
                _ => return Err(error),
            };
            if Instant::now() + pause > deadline {
                return Err(error);
            }
            sleep(pause).await;
        }
    }

    /// One attempt and no waiting, for content that may be out of date by the time of a second.
    pub async fn try_once(&self, call: &Call) -> Result<Bytes, ApiError> {
        self.attempt(call, TIMEOUT).await.map_err(|error| match error {
            ApiError::Later(wait) => ApiError::Later(self.limits().queue(call.scope, wait, Instant::now())),
            ApiError::Unreachable(_) => {
                let wait = Duration::from_millis(rand::random_range(500..1000));
                ApiError::Later(self.limits().queue(call.scope, wait, Instant::now()))
            }
            error => error,
        })
    }

    /// When Discord is slow as a whole, a second try would only double its load.
    fn first_answer_timeout(&self) -> Duration {
        lock(&self.latest_round_trip).mul_f32(1.5).clamp(FIRST_ANSWER_TIMEOUT, ANSWER_PATIENCE)
    }

    async fn attempt(&self, call: &Call, limit: Duration) -> Result<Bytes, ApiError> {
        if matches!(call.scope, Scope::Bot(_)) && self.revoked.is_cancelled() {
            return Err(ApiError::BadBotToken);
        }
        let slots = if call.scope == Scope::Callback { &self.answers_in_flight } else { &self.others_in_flight };
        let _slot = timeout(limit, slots.acquire()).await.or(Err(ApiError::Later(Duration::ZERO)))?;
        self.limits().admit(call.scope, Instant::now()).map_err(ApiError::Later)?;
        let limit = if call.payload.as_ref().is_some_and(Payload::has_file) { UPLOAD_TIMEOUT } else { limit };
        let outcome = timeout(limit, self.exchange(call)).await;
        outcome.unwrap_or_else(|_| Err(ApiError::Unreachable(format!("no answer in {limit:?}")))).inspect_err(|error| {
            tracing::debug!(method = %call.method, %error, "a call to Discord failed");
            self.metrics.discord_failed(error.into());
        })
    }

    async fn exchange(&self, call: &Call) -> Result<Bytes, ApiError> {
        let mut request = self.client.request(call.method.clone(), format!("{}{}", self.root, call.path));
        if let Scope::Bot(_) = call.scope {
            let mut credentials =
                HeaderValue::try_from(format!("Bot {}", self.token.expose())).or(Err(ApiError::BadBotToken))?;
            credentials.set_sensitive(true);
            request = request.header(AUTHORIZATION, credentials);
        }
        if let Some(payload) = &call.payload {
            request = payload.fill(request);
        }
        let sent_at = Instant::now();
        let response = request.send().await?;
        *lock(&self.latest_round_trip) = sent_at.elapsed();
        let status = response.status();
        let allowance = allowance(response.headers());
        if allowance.is_some() || status.is_success() {
            self.limits().learn(call.scope, allowance, Instant::now());
        }
        if status.is_success() {
            return Ok(response.bytes().await?);
        }
        let retry_after = header(response.headers(), "retry-after");
        // A proxy's error page is not JSON, and then the status says all.
        let error_body: ErrorBody =
            serde_json::from_slice(&response.bytes().await.unwrap_or_default()).unwrap_or_default();
        Err(match (status, call.scope) {
            (StatusCode::TOO_MANY_REQUESTS, scope) => {
                let wait = error_body.retry_after.or(retry_after).and_then(seconds).unwrap_or(Duration::from_secs(1));
                if error_body.global {
                    self.limits().pause_all(Instant::now() + wait);
                } else {
                    self.limits().pause_route(scope, Instant::now() + wait);
                }
                ApiError::Later(wait)
            }
            (StatusCode::UNAUTHORIZED, Scope::Bot(_)) => {
                self.revoked.cancel();
                ApiError::BadBotToken
            }
            (StatusCode::UNAUTHORIZED, _) => ApiError::TokenGone,
            _ => error_body.into_error(status),
        })
    }
}

fn allowance(headers: &HeaderMap) -> Option<Allowance> {
    Some(Allowance {
        limit: header(headers, "x-ratelimit-limit")?,
        remaining: header(headers, "x-ratelimit-remaining")?,
        resets_in: seconds(header(headers, "x-ratelimit-reset-after")?)?,
    })
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_PAUSE))
}
