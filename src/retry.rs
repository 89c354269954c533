//! The one policy for trying again after a failure: short pauses at first, which double up to about half a minute.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};

use crate::clock::Clock;

/// As a number of retries: never give up.
pub const FOREVER: usize = usize::MAX;

/// The jitter makes each pause up to twice as long, so that callers which failed together do not return together.
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(50))
    .with_max_delay(Duration::from_secs(15))
    .with_jitter();

/// Runs `attempt`, and repeats it up to `retries` times while it fails with an error that `should_retry` accepts.
pub async fn retry<T, E, F: Future<Output = Result<T, E>>>(
    clock: &Clock,
    retries: usize,
    attempt: impl FnMut() -> F,
    should_retry: impl FnMut(&E) -> bool,
) -> Result<T, E> {
    let clock = clock.clone();
    attempt.retry(PAUSES.with_max_times(retries)).sleep(move |pause| clock.pause(pause)).when(should_retry).await
}

#[cfg(test)]
mod tests {
    use std::future::ready;

    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn pauses_grow_to_half_a_minute_and_the_last_error_is_returned() {
        let mut tries = Vec::new();
        let fail = || {
            tries.push(Instant::now());
            ready(Err::<(), _>(tries.len()))
        };
        assert_eq!(retry(&Clock::system(), 20, fail, |_| true).await, Err(21));
        assert!(tries[1] - tries[0] < Duration::from_millis(110));
        assert!((15..=30).contains(&(tries[20] - tries[19]).as_secs()));
    }
}
