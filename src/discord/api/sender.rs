//! Sends one call to Discord, with timeouts, rate limits and the retries that are safe.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use bytes::Bytes;
use httpdate::HttpDate;
use reqwest::header::{AUTHORIZATION, HeaderMap};
use reqwest::{Client, StatusCode, Url, redirect};
use secrecy::{ExposeSecret, SecretString};
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::ApiError;
use super::body::Payload;
use super::error::ErrorBody;
use super::limits::{CallKind, LimitHeaders, Limits};
use crate::clock::Clock;
use crate::discord::tiles::Tiles;
use crate::game::Timestamp;
use crate::metrics::Metrics;
use crate::mutex::lock;
use crate::retry::retry;
use crate::shard::Shards;

/// For all calls except callbacks, which the dispatcher limits. So edits that hang cannot delay an answer.
/// It is more than the sweep can use, which leaves room for live games.
const MAX_IN_FLIGHT: usize = 256;
const TIMEOUT: Duration = Duration::from_secs(5);
const SLOW_CALL_TIMEOUT: Duration = Duration::from_secs(20);
/// Leaves time for a second try within [`ANSWER_WINDOW`].
const FIRST_CALLBACK_TIMEOUT: Duration = Duration::from_millis(1750);
/// How long Discord waits for the first answer to an interaction.
pub const ANSWER_WINDOW: Duration = Duration::from_secs(3);
/// Other calls begin no new try after this long.
const RETRY_WINDOW: Duration = Duration::from_secs(15);
const RETRIES: usize = 4;
const LONGEST_RATE_LIMIT: Duration = Duration::from_hours(24);

pub struct Call<'a> {
    request: Request<'a>,
    kind: CallKind,
    is_slow: bool,
    retries: usize,
}

impl<'a> Call<'a> {
    pub(super) fn new(method: LightMethod, route: Route<'a>, kind: CallKind) -> Self {
        Self { request: Request::new(route, method), kind, is_slow: false, retries: RETRIES }
    }

    pub(super) fn with(self, payload: impl Into<Payload>) -> Self {
        let payload = payload.into();
        Self { is_slow: self.is_slow || payload.file.is_some(), request: payload.add_to(self.request), ..self }
    }

    /// Adds `name=true` to the query.
    pub fn with_flag(self, name: &'static str) -> Self {
        Self { request: self.request.params(Some(vec![(name, "true".to_owned())])), ..self }
    }

    pub fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }

    /// The call is not sent again when it is unknown whether Discord carried it out.
    pub fn never_repeated(self) -> Self {
        Self { retries: 0, ..self }
    }
}

pub struct Sender {
    pub client: Client,
    pub api_url: Url,
    pub token: SecretString,
    /// Cancelled when Discord refuses the bot's token.
    pub token_refused: CancellationToken,
    pub metrics: Arc<Metrics>,
    pub clock: Clock,
    pub tiles: Tiles,
    limits: Mutex<Limits>,
    latest_round_trip: Mutex<Duration>,
    in_flight: Semaphore,
}

impl Sender {
    pub fn new(token: SecretString, api_url: &Url, metrics: Arc<Metrics>, clock: Clock) -> Self {
        let client = Client::builder().no_proxy().redirect(redirect::Policy::none());
        Self {
            client: client.build().expect("the TLS roots are built in"),
            api_url: api_url.clone(),
            token,
            token_refused: CancellationToken::new(),
            metrics,
            limits: Mutex::new(Limits::new(clock.instant())),
            clock,
            tiles: Tiles::default(),
            latest_round_trip: Mutex::default(),
            in_flight: Semaphore::new(MAX_IN_FLIGHT),
        }
    }

    pub fn share_with(&self, shards: Shards) {
        self.limits().share_with(shards);
    }

    /// Waits for rate limits and retries failures while there is time. Returns the body of the response.
    pub async fn send(&self, call: &Call<'_>) -> Result<Bytes, ApiError> {
        self.send_noting_repeats(call, &mut false).await
    }

    /// Like [`Self::send`]. Sets `was_repeated` if an earlier try failed, and so may have been carried out.
    pub async fn send_noting_repeats(&self, call: &Call<'_>, was_repeated: &mut bool) -> Result<Bytes, ApiError> {
        let is_callback = call.kind == CallKind::Callback;
        let deadline = self.clock.instant() + if is_callback { ANSWER_WINDOW } else { RETRY_WINDOW };
        let mut first_timeout = is_callback.then(|| self.first_callback_timeout());
        let attempt = || self.attempt_when_allowed(call, first_timeout.take().unwrap_or(TIMEOUT), deadline);
        let should_retry = |error: &ApiError| {
            let again = matches!(error, ApiError::Unreachable(_)) && self.clock.instant() < deadline;
            *was_repeated |= again;
            again
        };
        retry(&self.clock, call.retries, attempt, should_retry).await
    }

    /// One attempt and no waiting, for content that may be out of date by the time of a second attempt.
    pub async fn try_once(&self, call: &Call<'_>) -> Result<(), ApiError> {
        let wait = match self.attempt(call, TIMEOUT).await {
            Err(ApiError::Later(wait)) => wait,
            Err(ApiError::Unreachable(_)) => short_wait(),
            outcome => return outcome.map(drop),
        };
        Err(ApiError::Later(self.limits().join_queue(call.kind, wait, self.clock.instant())))
    }

    /// Grows when Discord is slow for every call, because a second try would then only double its load.
    fn first_callback_timeout(&self) -> Duration {
        lock(&self.latest_round_trip).mul_f32(1.5).clamp(FIRST_CALLBACK_TIMEOUT, ANSWER_WINDOW)
    }

    async fn attempt_when_allowed(
        &self,
        call: &Call<'_>,
        timeout: Duration,
        deadline: Instant,
    ) -> Result<Bytes, ApiError> {
        loop {
            match self.attempt(call, timeout).await {
                Err(ApiError::Later(wait)) if self.clock.instant() + wait < deadline => {
                    self.clock.sleep(wait + Duration::from_millis(rand::random_range(1..50))).await;
                }
                outcome => return outcome,
            }
        }
    }

    async fn attempt(&self, call: &Call<'_>, timeout: Duration) -> Result<Bytes, ApiError> {
        if matches!(call.kind, CallKind::Bot(_)) && self.token_refused.is_cancelled() {
            return Err(ApiError::BadBotToken);
        }
        let permit = self.in_flight.acquire_many((call.kind != CallKind::Callback).into());
        let _permit = self.clock.timeout(timeout, permit).await.ok_or_else(|| ApiError::Later(short_wait()))?;
        self.limits().admit(call.kind, self.clock.instant()).map_err(ApiError::Later)?;
        let timeout = if call.is_slow { SLOW_CALL_TIMEOUT } else { timeout };
        let outcome = self.clock.timeout(timeout, self.exchange_or_fall_back(call)).await;
        outcome.unwrap_or_else(|| Err(ApiError::Unreachable(format!("no answer in {timeout:?}")))).inspect_err(
            |error| {
                tracing::debug!(method = ?call.request.method_ref(), %error, "a call to Discord failed");
                self.metrics.discord_failed(error.into());
            },
        )
    }

    fn build(&self, call: &Call<'_>) -> Result<reqwest::Request, ApiError> {
        let credentials = format!("Bot {}", self.token.expose_secret());
        let builder = call.request.clone().build(&self.client, &credentials, Some(self.api_url.as_str()));
        let mut request = builder.map_err(|_| ApiError::Rejected("it could not be formed".to_owned()))?.build()?;
        // An interaction's token is enough for its calls, and they keep working if the bot's token is reset.
        if !matches!(call.kind, CallKind::Bot(_)) {
            request.headers_mut().remove(AUTHORIZATION);
        }
        Ok(request)
    }

    /// Discord rejects a message that has a deleted tile on a button. That message is sent again in Unicode.
    async fn exchange_or_fall_back(&self, call: &Call<'_>) -> Result<Bytes, ApiError> {
        let outcome = self.exchange(call).await;
        let rejected = call.request.body_ref().filter(|_| matches!(outcome, Err(ApiError::Rejected(_))));
        let Some(in_unicode) = rejected.and_then(|body| self.tiles.fall_back(body)) else { return outcome };
        Box::pin(self.exchange(&Call { request: call.request.clone().body(Some(in_unicode)), ..*call })).await
    }

    async fn exchange(&self, call: &Call<'_>) -> Result<Bytes, ApiError> {
        let sent_at = self.clock.instant();
        let response = self.client.execute(self.build(call)?).await?;
        let (status, now) = (response.status(), self.clock.instant());
        *lock(&self.latest_round_trip) = now - sent_at;
        let limit_headers = limit_headers(response.headers());
        if limit_headers.is_some() || status.is_success() {
            self.limits().update(call.kind, limit_headers, now);
        }
        if status.is_success() {
            if let Some(date) = header::<HttpDate>(response.headers(), "date") {
                // The date is rounded down to the second, and was written while the call was on its way.
                let date = Timestamp::from(SystemTime::from(date));
                self.clock.correct(date..=date + Duration::from_secs(1) + (now - sent_at));
            }
            return Ok(response.bytes().await?);
        }
        let retry_after = header(response.headers(), "retry-after");
        // An error page from a proxy is not JSON. Then only the status and the headers count.
        let body: ErrorBody = serde_json::from_slice(&response.bytes().await.unwrap_or_default()).unwrap_or_default();
        Err(match (status, call.kind) {
            (StatusCode::TOO_MANY_REQUESTS, kind) => {
                let wait = body.retry_after.or(retry_after).and_then(seconds).unwrap_or(Duration::from_secs(1));
                if body.global {
                    self.limits().pause_all(now + wait);
                } else {
                    self.limits().pause_bucket(kind, now + wait);
                }
                ApiError::Later(wait)
            }
            (StatusCode::UNAUTHORIZED, CallKind::Bot(_)) => {
                self.token_refused.cancel();
                ApiError::BadBotToken
            }
            (StatusCode::UNAUTHORIZED, _) => ApiError::TokenGone,
            _ => body.into_error(status),
        })
    }

    fn limits(&self) -> MutexGuard<'_, Limits> {
        lock(&self.limits)
    }
}

/// Random, so that callers which failed together do not return together.
fn short_wait() -> Duration {
    Duration::from_millis(rand::random_range(500..1000))
}

fn limit_headers(headers: &HeaderMap) -> Option<LimitHeaders> {
    Some(LimitHeaders {
        limit: header(headers, "x-ratelimit-limit")?,
        remaining: header(headers, "x-ratelimit-remaining")?,
        resets_in: seconds(header(headers, "x-ratelimit-reset-after")?)?,
    })
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_RATE_LIMIT))
}
