//! The steps of a handover, for the new process and for the old one. `service::Handover` decides who answers what.

use std::time::Duration;

use anyhow::bail;

use crate::clock::Clock;
use crate::discord::api::ANSWER_WINDOW;
use crate::metrics::Metrics;
use crate::service::Handover;
use crate::shard::Shards;
use crate::store::{Claim, Database};

const OFFERS: usize = 5;
const TRY_CLAIM_EVERY: Duration = Duration::from_millis(200);
/// The old process normally needs five seconds from accepting an offer to its exit.
const SLOWEST_EXIT: Duration = Duration::from_mins(2);

/// Returns when the old process has ended. After an error before the handover, that process just goes on.
pub async fn take_over(
    handover: &Handover,
    database: &Database,
    shards: Shards,
    metrics: &Metrics,
    clock: &Clock,
) -> anyhow::Result<Claim> {
    tracing::info!("another inarow is running; this one takes over when it has connected");
    let mut offers = 0..OFFERS;
    loop {
        if let Some(claim) = database.try_claim(shards).await? {
            handover.follow_stopped_process().await;
            tracing::info!("the other inarow has ended by itself");
            return Ok(claim);
        }
        if !metrics.all_connected() {
            clock.pause(TRY_CLAIM_EVERY).await;
        } else if offers.next().is_none() {
            bail!("the running inarow does not hand over, and goes on: both need the same SHARDS and SHARD_COUNT");
        } else if handover.offer().await {
            break;
        }
    }
    // This process is answering now, so a database that fails is no reason to stop.
    let deadline = clock.instant() + SLOWEST_EXIT;
    while clock.instant() < deadline {
        if let Ok(Some(claim)) = database.try_claim(shards).await {
            tracing::info!("took over");
            return Ok(claim);
        }
        clock.pause(TRY_CLAIM_EVERY).await;
    }
    bail!("the old inarow has handed over but has not ended: stop it, and start this one again")
}

/// Returns when a new process has taken over, and every interaction that is left to this one has arrived.
pub async fn hand_over(handover: &Handover, clock: &Clock) {
    loop {
        let offer = handover.accept_offer().await;
        tracing::info!("handing over to a new process");
        clock.sleep((offer.switch_at + ANSWER_WINDOW).since(clock.now())).await;
        if !handover.resume_if_cancelled(offer).await {
            return;
        }
        tracing::warn!("the new process has stopped, so this one goes on");
    }
}
