//! When a shard may start a new session. Discord allows one start per lane every five seconds, and so many a day.

use std::time::{Duration, SystemTime};

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use super::introduction::Quota;
use crate::shard::{Shard, Shards};

/// Discord's five seconds, and a margin for the time that connecting takes.
const SLOT: Duration = Duration::from_millis(5500);

pub struct Pacing {
    shards: Shards,
    /// When each lane is free again, as far as this process knows.
    lanes: Vec<Mutex<Instant>>,
    lane_count: u32,
}

impl Pacing {
    pub fn new(shards: Shards, quota: Quota) -> Self {
        let lane_count = quota.max_concurrency.clamp(1, shards.count);
        Self { shards, lanes: (0..lane_count).map(|_| Mutex::new(Instant::now())).collect(), lane_count }
    }

    pub async fn wait_for_turn(&self, shard: Shard, quota: Quota) {
        let rest = thrift(quota, shard.count);
        if !rest.is_zero() {
            tracing::warn!(
                shard = shard.id,
                "only {} of today's {} connections to Discord are left, so the next waits {} s: \
                 is the bot restarting in a loop?",
                quota.remaining,
                quota.total,
                rest.as_secs()
            );
            sleep(rest).await;
        }
        let mut free_at = self.lanes[(shard.id % self.lane_count) as usize].lock().await;
        if self.shares_lanes() {
            sleep(self.until_slot(shard, SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())).await;
        } else if *free_at > Instant::now() {
            sleep_until(*free_at).await;
        }
        *free_at = Instant::now() + SLOT;
    }

    fn shares_lanes(&self) -> bool {
        self.shards != Shards::all(self.shards.count) && self.shards.count > self.lane_count
    }

    /// Processes that share a lane take turns by the wall clock, in which each shard has a fixed slot.
    fn until_slot(&self, shard: Shard, since_epoch: Duration) -> Duration {
        let round = (SLOT * shard.count.div_ceil(self.lane_count)).as_millis();
        let slot = (SLOT * (shard.id / self.lane_count)).as_millis();
        let wait = round - (since_epoch.as_millis() + round - slot) % round;
        Duration::from_millis(wait.try_into().unwrap_or(u64::MAX))
    }
}

/// Spreads the last quarter of the quota over the rest of its day. Discord keeps the count, so a crash loop obeys too.
fn thrift(quota: Quota, shard_count: u32) -> Duration {
    if quota.remaining > quota.total / 4 {
        return Duration::ZERO;
    }
    Duration::from_millis(quota.resets_in_ms) / (quota.remaining / shard_count).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Duration = Duration::from_hours(24);
    const FULL: Quota = Quota { total: 1000, remaining: 1000, resets_in_ms: 86_400_000, max_concurrency: 2 };

    #[tokio::test(start_paused = true)]
    async fn each_lane_starts_one_shard_at_a_time() {
        let (start, shards) = (Instant::now(), Shards::all(5));
        let pacing = Pacing::new(shards, FULL);
        let mut started = Vec::new();
        for shard in shards.iter() {
            pacing.wait_for_turn(shard, FULL).await;
            started.push(start.elapsed().as_secs());
        }
        assert_eq!(started, [0, 0, 5, 5, 11]);
    }

    #[test]
    fn processes_on_one_lane_never_start_together() {
        let starts_at = |id, asked_ms| {
            let asked = Duration::from_millis(asked_ms);
            asked
                + Pacing::new(Shards { first: id, last: id, count: 4 }, FULL).until_slot(Shard { id, count: 4 }, asked)
        };
        for (one, other) in (0..30).flat_map(|one| (0..30).map(move |other| (one * 700, other * 1100))) {
            assert!(starts_at(1, one).abs_diff(starts_at(3, other)) >= SLOT);
        }
    }

    #[test]
    fn a_day_long_crash_loop_never_spends_the_quota() {
        for shard_count in [1, 16] {
            let (mut quota, mut left) = (FULL, DAY);
            while let Some(rest) = left.checked_sub(thrift(quota, shard_count) + Duration::from_millis(1)) {
                quota.remaining -= shard_count;
                (left, quota.resets_in_ms) = (rest, rest.as_millis().try_into().unwrap());
                assert!(quota.remaining >= shard_count);
            }
        }
    }
}
