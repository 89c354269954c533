//! How long to keep trying while Discord only asks for patience.

use std::time::Duration;

use tokio::time::Instant;

use crate::discord::api::ApiError;

const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(40);
const PATIENCE: Duration = Duration::from_mins(15);

/// Goes by time and not by tries, so that pauses which are cut short do not use it up.
pub struct Backoff {
    began: Instant,
}

impl Backoff {
    pub fn new() -> Self {
        Self { began: Instant::now() }
    }

    /// As long as all before it together, and no shorter than Discord has `asked`. `None` is the time to give up.
    pub fn pause(&self, asked: Duration) -> Option<Duration> {
        let spent = self.began.elapsed();
        (spent < PATIENCE).then(|| spent.clamp(SHORTEST_PAUSE, LONGEST_PAUSE).max(asked))
    }
}

pub async fn persistently<F: Future<Output = Result<(), ApiError>>>(edit: impl Fn() -> F) -> Result<(), ApiError> {
    let backoff = Backoff::new();
    loop {
        match edit().await {
            Err(ApiError::Later(wait)) if let Some(pause) = backoff.pause(wait) => tokio::time::sleep(pause).await,
            outcome => return outcome,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_call_that_keeps_failing_is_given_up_after_a_quarter_of_an_hour_and_few_tries() {
        let (began, tries) = (Instant::now(), Cell::new(0));
        let fail = || async {
            tries.set(tries.get() + 1);
            Err(ApiError::Later(Duration::ZERO))
        };
        assert!(persistently(fail).await.is_err());
        assert_eq!((began.elapsed().as_secs() / 60, tries.get()), (15, 33));
    }
}
