//! Lets a new process take a running one's place, so that every interaction is answered exactly once.
//!
//! Discord sends each interaction to both, and its id holds the time when it was made. So the two only have to agree
//! on a time, which they do through the database. The old process answers what was made before it, and the new one the rest.

use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;

use super::{Error, Outages, Primary};
use crate::clock::Clock;
use crate::game::Timestamp;
use crate::mutex::lock;
use crate::retry::{FOREVER, retry};
use crate::shard::Shards;
use crate::store::{self, HandoverStore, Offer};

/// From an offer to the switch.
const NOTICE: Duration = Duration::from_secs(2);
const LOOK_FOR_OFFER_EVERY: Duration = Duration::from_millis(500);
const LOOK_FOR_ANSWER_EVERY: Duration = Duration::from_millis(50);

/// Which interactions this process answers, by the time when they were made.
struct Coverage {
    span: Range<Timestamp>,
    /// While it is false, the span may still grow. So the interactions outside it wait.
    is_settled: bool,
    last_admitted: Timestamp,
}

pub struct Handover {
    coverage: watch::Sender<Coverage>,
    own_offer: Mutex<Option<Offer>>,
    shards: Shards,
    store: HandoverStore,
    outages: Arc<Outages>,
    primary: Primary,
    clock: Clock,
}

impl Handover {
    /// At first the process answers nothing.
    pub(super) fn new(
        store: HandoverStore,
        shards: Shards,
        outages: Arc<Outages>,
        primary: Primary,
        clock: Clock,
    ) -> Self {
        let coverage =
            Coverage { span: Timestamp::NEVER..Timestamp::NEVER, is_settled: false, last_admitted: Timestamp(0) };
        Self {
            coverage: watch::Sender::new(coverage),
            own_offer: Mutex::default(),
            shards,
            store,
            outages,
            primary,
            clock,
        }
    }

    /// Whether this process answers an interaction. It waits for up to `patience` while that is not decided.
    pub async fn admits(&self, made_at: Timestamp, patience: Duration) -> bool {
        let mut is_admitted = false;
        self.coverage.send_if_modified(|coverage| {
            is_admitted = coverage.span.contains(&made_at);
            if is_admitted {
                coverage.last_admitted = coverage.last_admitted.max(made_at);
            }
            false
        });
        let decided = async {
            let mut coverage = self.coverage.subscribe();
            coverage
                .wait_for(|coverage| coverage.is_settled)
                .await
                .is_ok_and(|coverage| coverage.span.contains(&made_at))
        };
        is_admitted || self.clock.timeout(patience, decided).await == Some(true)
    }

    /// For a process that has found no other running.
    pub fn answer_all(&self) {
        self.settle(Timestamp(0)..Timestamp::NEVER);
    }

    /// For a new process whose predecessor has ended without a handover. It may have answered anything until now.
    pub async fn follow_stopped_process(&self) {
        self.persist(|| self.outages.reload(Duration::ZERO)).await;
        self.settle(self.clock.now()..Timestamp::NEVER);
    }

    /// For a new process. Makes one offer, and returns whether the running process has accepted it.
    pub async fn offer(&self) -> bool {
        let offer = Offer { shards: self.shards, switch_at: self.clock.now() + NOTICE };
        *lock(&self.own_offer) = Some(offer);
        self.persist(|| self.store.make(offer)).await;
        while !self.persist(|| self.store.is_accepted(offer)).await {
            if self.clock.now() >= offer.switch_at && self.persist(|| self.store.withdraw(offer)).await {
                return false;
            }
            self.clock.pause(LOOK_FOR_ANSWER_EVERY).await;
        }
        self.persist(|| self.outages.reload(Outages::LONGEST_SILENCE)).await;
        self.settle(offer.switch_at..Timestamp::NEVER);
        true
    }

    /// For a new process that stops. If the old one has not ended yet, it then goes on.
    pub async fn cancel_offer(&self) {
        let Some(offer) = lock(&self.own_offer).take() else { return };
        self.store.cancel(offer).await.unwrap_or_else(|error| Error::from(error).log());
    }

    /// For the running process, after the switch. Goes on as before if the offer has been cancelled, and returns whether it has.
    pub async fn resume_if_cancelled(&self, offer: Offer) -> bool {
        let is_cancelled = !self.persist(|| self.store.is_accepted(offer)).await;
        if is_cancelled {
            self.outages.unanswered_since(offer.switch_at);
            self.settle(self.clock.now()..Timestamp::NEVER);
            self.primary.start();
        }
        is_cancelled
    }

    /// For the running process. Returns when it has accepted an offer.
    pub async fn accept_offer(&self) -> Offer {
        loop {
            self.clock.pause(LOOK_FOR_OFFER_EVERY).await;
            // The sweep logs it if the database cannot be read.
            let offers = self.store.open(self.clock.now()).await.unwrap_or_default();
            for offer in offers.into_iter().filter(|offer| offer.shards.serves_the_same_as(self.shards)) {
                if self.accept(offer).await {
                    self.primary.stop();
                    return offer;
                }
            }
        }
    }

    async fn accept(&self, offer: Offer) -> bool {
        // The new process reads them.
        self.outages.save_heartbeats().await;
        let is_in_time = self.coverage.send_if_modified(|coverage| {
            let is_in_time = coverage.last_admitted < offer.switch_at && self.clock.now() < offer.switch_at;
            if is_in_time {
                (coverage.span.end, coverage.is_settled) = (offer.switch_at, false);
            }
            is_in_time
        });
        let is_accepted = is_in_time && self.persist(|| self.store.accept(offer)).await;
        let start = self.coverage.borrow().span.start;
        self.settle(start..if is_accepted { offer.switch_at } else { Timestamp::NEVER });
        is_accepted
    }

    fn settle(&self, span: Range<Timestamp>) {
        self.coverage.send_modify(|coverage| (coverage.span, coverage.is_settled) = (span, true));
    }

    /// A call that failed may have taken effect, and the other process may act on that. So giving up is never safe.
    async fn persist<T, F: Future<Output = store::Result<T>>>(&self, call: impl Fn() -> F) -> T {
        let log = |error: &store::StoreError| {
            Error::from(error.clone()).log();
            true
        };
        retry(&self.clock, FOREVER, call, log).await.expect("it is tried until it succeeds")
    }
}
