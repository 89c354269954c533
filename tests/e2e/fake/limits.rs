//! Discord's rate limits. They are off unless a test turns them on. Only the global one is documented.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hyper::HeaderMap;

use super::rest::Request;
use super::{Discord, Fault, Id, Route};

const GLOBAL: (u32, Duration) = (50, Duration::from_secs(1));
const IN_CHANNEL: (u32, Duration) = (5, Duration::from_secs(5));
const WITH_TOKEN: (u32, Duration) = (5, Duration::from_secs(2));

/// For each bucket, the calls so far and when it starts again. The global one has no key.
#[derive(Default)]
pub struct RateLimits(HashMap<Option<(Route, Id)>, (u32, Instant)>);

impl RateLimits {
    /// Returns the 429 if the call is over a limit, and the headers of its response.
    pub(super) fn count(&mut self, request: &Request, now: Instant) -> (Option<Fault>, HeaderMap) {
        let mut headers = HeaderMap::new();
        if request.route.needs_bot_token()
            && let (None, wait) = self.take(None, GLOBAL, now)
        {
            return (Some(Fault::RateLimit { wait, global: true }), headers);
        }
        let (route, limit) = match request.route {
            route @ (Route::Send | Route::Edit) => (route, IN_CHANNEL),
            Route::FollowUp | Route::EditByToken | Route::DeleteByToken => (Route::FollowUp, WITH_TOKEN),
            _ => return (None, headers),
        };
        let (remaining, wait) = self.take(Some((route, request.target)), limit, now);
        headers.insert("x-ratelimit-limit", limit.0.into());
        headers.insert("x-ratelimit-remaining", remaining.unwrap_or(0).into());
        headers.insert("x-ratelimit-reset-after", wait.as_secs_f64().to_string().parse().unwrap());
        (remaining.is_none().then_some(Fault::RateLimit { wait, global: false }), headers)
    }

    fn take(
        &mut self,
        key: Option<(Route, Id)>,
        (limit, period): (u32, Duration),
        now: Instant,
    ) -> (Option<u32>, Duration) {
        let (used, resets_at) = self.0.entry(key).or_insert((0, now));
        if *resets_at <= now {
            (*used, *resets_at) = (0, now + period);
        }
        *used += 1;
        (limit.checked_sub(*used), *resets_at - now)
    }
}

impl Discord {
    pub fn enforce_rate_limits(&self) {
        self.shared.lock().calls.limits = Some(RateLimits::default());
    }
}
