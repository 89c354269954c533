//! The threads that run searches and draw pictures, so that neither blocks the async runtime.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;

use super::activity::Meter;
use super::fair_queue::{Entry, FairQueue, Owner, Work};
use super::{Error, Request, RequestError, Result};
use crate::clock::Clock;
use crate::engine::{Budget, Engine};
use crate::game::PlayerId;
use crate::mutex::lock;

/// It returns the step that sends its result. That comes last, so that the caller's next job finds the engine idle.
type Job = Box<dyn FnOnce(&mut Engine) -> Box<dyn FnOnce()> + Send>;

struct State {
    queue: FairQueue<Job>,
    /// The one that was used last is taken first. Their tables are large, so no more are made than work at once.
    idle_engines: Vec<Engine>,
    closed: bool,
}

struct Shared {
    state: Mutex<State>,
    has_work: Condvar,
    meter: Arc<Meter>,
    clock: Clock,
}

/// The threads start with the first job and end when the pool is dropped.
pub struct EnginePool {
    shared: Arc<Shared>,
    threads: usize,
    started: OnceLock<()>,
}

pub(super) struct Searched<T> {
    pub value: T,
    /// The time ran out, so a later search may find a better answer.
    pub timed_out: bool,
}

/// Runs a search and stops it after `time`.
pub(super) fn search_for<T>(time: Duration, clock: &Clock, search: impl FnOnce(&mut Budget) -> T) -> Searched<T> {
    let deadline = clock.instant() + time;
    let is_late = || clock.instant() > deadline;
    Searched { value: search(&mut Budget::until(&is_late)), timed_out: is_late() }
}

impl EnginePool {
    const MAX_WAITING: usize = 1000;
    const MAX_JOBS_PER_PERSON: usize = 4;

    pub(super) fn new(clock: Clock, meter: Arc<Meter>) -> Self {
        // One person's long jobs can hold two threads, so there is always a third.
        let threads = std::thread::available_parallelism().map_or(1, usize::from).clamp(3, 8);
        let state = Mutex::new(State { queue: FairQueue::new(threads), idle_engines: Vec::new(), closed: false });
        let shared = Arc::new(Shared { state, has_work: Condvar::new(), meter, clock });
        Self { shared, threads, started: OnceLock::new() }
    }

    pub fn waiting(&self) -> usize {
        lock(&self.shared.state).queue.waiting()
    }

    /// Whether further moves must wait in the database for the sweep.
    pub(super) fn is_full(&self) -> bool {
        self.waiting() >= Self::MAX_WAITING
    }

    /// Checks that the player may ask for new work. Moves and the later parts of a review are never refused.
    pub(super) fn check_share(&self, player: PlayerId) -> Result<()> {
        if lock(&self.shared.state).queue.jobs_of(player) >= Self::MAX_JOBS_PER_PERSON {
            return Err(RequestError::OverShare.into());
        }
        if self.is_full() { Err(RequestError::Busy.into()) } else { Ok(()) }
    }

    /// Runs a job of milliseconds, if the player is within their share.
    pub async fn run_quick<T: Send + 'static>(
        &self,
        request: &Request,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        self.run_within_share(request, Work::Quick, job).await
    }

    pub(super) async fn run_within_share<T: Send + 'static>(
        &self,
        request: &Request,
        work: Work,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        self.check_share(request.player)?;
        self.run(request.owner(), work, job).await
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        owner: Owner,
        work: Work,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        self.started.get_or_init(|| {
            for shared in std::iter::repeat_n(Arc::clone(&self.shared), self.threads) {
                std::thread::spawn(move || shared.work());
            }
        });
        let (done, result) = oneshot::channel();
        // Sending fails only if the caller has stopped waiting.
        let job: Job = Box::new(move |engine| {
            let value = job(engine);
            Box::new(move || drop(done.send(value)))
        });
        lock(&self.shared.state).queue.push(owner, work, job, self.shared.clock.instant());
        self.shared.has_work.notify_one();
        result.await.map_err(|_| Error::Internal("a search or a picture panicked"))
    }
}

impl Drop for EnginePool {
    fn drop(&mut self) {
        lock(&self.shared.state).closed = true;
        self.shared.has_work.notify_all();
    }
}

impl Shared {
    fn work(&self) {
        while let Some(Entry { owner, work, job, .. }) = self.next_job() {
            let engine = lock(&self.state).idle_engines.pop();
            let (mut engine, started) = (engine.unwrap_or_default(), self.clock.instant());
            let answer = catch_unwind(AssertUnwindSafe(|| job(&mut engine))).ok();
            let (mut state, now) = (lock(&self.state), self.clock.instant());
            state.queue.finish(owner, work, now - started, now);
            self.meter.count_engine_time(owner, now - started);
            // After a panic the engine may be in any state, so it is dropped.
            if let Some(answer) = answer {
                state.idle_engines.push(engine);
                drop(state);
                answer();
            }
        }
    }

    fn next_job(&self) -> Option<Entry<Job>> {
        let mut state = lock(&self.state);
        while !state.closed {
            if let Some(entry) = state.queue.start_next(self.clock.instant()) {
                // The end of one job can let two others start.
                if state.queue.waiting() > 0 {
                    self.has_work.notify_one();
                }
                return Some(entry);
            }
            state = self.has_work.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use futures::future::{join, join_all};

    use super::*;

    const HOG: Owner = Owner { player: PlayerId(1), guild: None };
    const STRANGER: Owner = Owner { player: PlayerId(2), guild: None };

    #[tokio::test]
    async fn a_search_that_panics_fails_alone() {
        let pool = EnginePool::new(Clock::system(), Arc::default());
        for _ in 0..=pool.threads {
            let panicked: Result<()> = pool.run(HOG, Work::Quick, |_| panic!("on purpose")).await;
            assert!(matches!(panicked, Err(Error::Internal(_))));
        }
        assert_eq!(pool.run(HOG, Work::Quick, |_| 4).await.unwrap(), 4);
    }

    #[tokio::test]
    async fn endless_jobs_of_one_person_hold_up_nobody_else_and_only_that_person_is_refused() {
        static GATE: RwLock<()> = RwLock::new(());
        let (pool, closed) = (EnginePool::new(Clock::system(), Arc::default()), GATE.write());
        let endless = [Work::Search, Work::Review].repeat(20);
        let endless = endless.into_iter().map(|work| pool.run(HOG, work, |_| drop(GATE.read()))).collect::<Vec<_>>();
        let stranger = async {
            for work in [Work::Quick, Work::Search, Work::Review] {
                pool.check_share(STRANGER.player).unwrap();
                pool.run(STRANGER, work, |_| ()).await.unwrap();
            }
            assert!(matches!(pool.check_share(HOG.player), Err(Error::Request(RequestError::OverShare))));
            drop(closed);
        };
        assert!(join(join_all(endless), stranger).await.0.iter().all(Result::is_ok));
    }
}
