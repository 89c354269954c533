//! When a shard may identify, which starts a new session.
//!
//! Discord sorts the shards into `max_concurrency` groups. It allows one identify per group every five seconds, and
//! about 1,000 identifies a day for the whole bot.

use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::clock::Clock;
use crate::discord::api::IdentifyQuota;
use crate::shard::{Shard, Shards};

/// Discord's five seconds, and a margin for the time that connecting takes.
const SLOT: Duration = Duration::from_millis(5500);

pub struct IdentifyPacer {
    shards: Shards,
    /// When each group may identify again.
    groups: Vec<Mutex<Instant>>,
    group_count: u32,
    clock: Clock,
}

impl IdentifyPacer {
    pub fn new(shards: Shards, quota: IdentifyQuota, clock: Clock) -> Self {
        let group_count = quota.max_concurrency.clamp(1, shards.count);
        Self { shards, groups: (0..group_count).map(|_| Mutex::new(clock.instant())).collect(), group_count, clock }
    }

    pub async fn wait_for_turn(&self, shard: Shard, quota: IdentifyQuota) {
        let wait = wait_to_save_quota(quota, shard.count);
        if !wait.is_zero() {
            tracing::warn!(
                shard = shard.id,
                "only {} of today's {} connections to Discord are left, so the next waits {} s: \
                 is the bot restarting in a loop?",
                quota.remaining,
                quota.total,
                wait.as_secs()
            );
            self.clock.sleep(wait).await;
        }
        if self.shares_groups_with_other_processes() {
            return self.clock.sleep(self.time_until_slot(shard, self.clock.now().0.unsigned_abs())).await;
        }
        let mut free_at = self.groups[(shard.id % self.group_count) as usize].lock().await;
        self.clock.sleep(free_at.saturating_duration_since(self.clock.instant())).await;
        *free_at = self.clock.instant() + SLOT;
    }

    fn shares_groups_with_other_processes(&self) -> bool {
        self.shards != Shards::all(self.shards.count) && self.shards.count > self.group_count
    }

    /// Processes take turns by the time of day: each shard has a fixed slot in a round that repeats.
    fn time_until_slot(&self, shard: Shard, unix_ms: u64) -> Duration {
        let round = (SLOT * shard.count.div_ceil(self.group_count)).as_millis();
        let slot = (SLOT * (shard.id / self.group_count)).as_millis();
        let wait = round - (u128::from(unix_ms) + round - slot) % round;
        Duration::from_millis(wait.try_into().unwrap_or(u64::MAX))
    }
}

/// Spreads the last quarter of the quota over the rest of its day.
/// Discord keeps the count, so this also slows down a bot that crashes in a loop.
fn wait_to_save_quota(quota: IdentifyQuota, shard_count: u32) -> Duration {
    if quota.remaining > quota.total / 4 {
        return Duration::ZERO;
    }
    Duration::from_millis(quota.resets_in_ms) / (quota.remaining / shard_count).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Duration = Duration::from_hours(24);
    const FULL: IdentifyQuota =
        IdentifyQuota { total: 1000, remaining: 1000, resets_in_ms: 86_400_000, max_concurrency: 2 };

    #[test]
    fn processes_in_one_group_never_identify_together() {
        let identifies_at = |id, asked_ms| {
            let pacer = IdentifyPacer::new(Shards { first: id, last: id, count: 4 }, FULL, Clock::system());
            Duration::from_millis(asked_ms) + pacer.time_until_slot(Shard { id, count: 4 }, asked_ms)
        };
        for (one, other) in (0..30).flat_map(|one| (0..30).map(move |other| (one * 700, other * 1100))) {
            assert!(identifies_at(1, one).abs_diff(identifies_at(3, other)) >= SLOT);
        }
    }

    #[test]
    fn a_day_long_crash_loop_never_spends_the_quota() {
        for shard_count in [1, 16] {
            let (mut quota, mut left) = (FULL, DAY);
            while let Some(rest) = left.checked_sub(wait_to_save_quota(quota, shard_count) + Duration::from_millis(1)) {
                quota.remaining -= shard_count;
                (left, quota.resets_in_ms) = (rest, rest.as_millis().try_into().unwrap());
                assert!(quota.remaining >= shard_count);
            }
        }
    }
}
