//! The threads that run the engine, so that a search never blocks the async runtime.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;

use super::{Error, RequestError, Result};
use crate::clock::Clock;
use crate::engine::{Budget, Engine};
use crate::mutex::lock;

/// Most urgent first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Priority {
    QuickMove,
    LongMove,
    /// Reviews and puzzles. One thread never takes these, so that they cannot hold up a live move.
    Analysis,
}

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

#[derive(Default)]
struct Queue {
    by_priority: [VecDeque<Job>; 3],
    closed: bool,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    has_work: Condvar,
}

/// The threads start with the first job and end when the pool is dropped.
#[derive(Default)]
pub struct EnginePool {
    shared: Arc<Shared>,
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
    const MAX_WAITING_MOVES: usize = 1000;
    const MAX_WAITING_ANALYSES: usize = 32;
    const MAX_THREADS: usize = 8;

    pub fn waiting(&self) -> usize {
        lock(&self.shared.queue).by_priority.iter().map(VecDeque::len).sum()
    }

    /// Whether further moves must wait in the database for the sweep.
    pub(super) fn is_full(&self) -> bool {
        self.waiting() >= Self::MAX_WAITING_MOVES
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        self.started.get_or_init(|| self.start_threads());
        let (done, result) = oneshot::channel();
        {
            let waiting = &mut lock(&self.shared.queue).by_priority[priority as usize];
            if priority == Priority::Analysis && waiting.len() >= Self::MAX_WAITING_ANALYSES {
                return Err(RequestError::Busy.into());
            }
            // Sending fails only if the caller has stopped waiting.
            waiting.push_back(Box::new(move |engine| drop(done.send(job(engine)))));
        }
        self.shared.has_work.notify_all();
        result.await.map_err(|_| Error::Internal("a search panicked"))
    }

    /// For a short search that a player waits for in the middle of a game or a puzzle. It goes before reviews.
    pub(super) async fn run_soon<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        if self.is_full() { Err(RequestError::Busy.into()) } else { self.run(Priority::LongMove, job).await }
    }

    fn start_threads(&self) {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        for index in 0..cores.clamp(2, Self::MAX_THREADS) {
            let (shared, lowest) =
                (Arc::clone(&self.shared), if index == 0 { Priority::LongMove } else { Priority::Analysis });
            std::thread::spawn(move || shared.work(lowest));
        }
    }
}

impl Drop for EnginePool {
    fn drop(&mut self) {
        lock(&self.shared.queue).closed = true;
        self.shared.has_work.notify_all();
    }
}

impl Shared {
    fn work(&self, lowest: Priority) {
        let mut engine = Engine::new();
        while let Some(job) = self.next_job(lowest) {
            if catch_unwind(AssertUnwindSafe(|| job(&mut engine))).is_err() {
                engine = Engine::new();
            }
        }
    }

    fn next_job(&self, lowest: Priority) -> Option<Job> {
        let mut queue = lock(&self.queue);
        while !queue.closed {
            if let Some(job) = queue.by_priority[..=lowest as usize].iter_mut().find_map(VecDeque::pop_front) {
                return Some(job);
            }
            queue = self.has_work.wait(queue).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use futures::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_search_that_panics_fails_alone() {
        let pool = EnginePool::default();
        for _ in 0..=EnginePool::MAX_THREADS {
            let panicked: Result<()> = pool.run(Priority::QuickMove, |_| panic!("on purpose")).await;
            assert!(matches!(panicked, Err(Error::Internal(_))));
        }
        assert_eq!(pool.run(Priority::QuickMove, |_| 4).await.unwrap(), 4);
    }

    #[tokio::test]
    async fn endless_analyses_neither_hold_up_a_move_nor_queue_without_bound() {
        static GATE: RwLock<()> = RwLock::new(());
        let (pool, closed) = (EnginePool::default(), GATE.write());
        let start = || pool.run(Priority::Analysis, |_| drop(GATE.read()));
        let analyses = join_all(std::iter::repeat_with(start).take(100));
        let live_move = async {
            pool.run(Priority::LongMove, |_| ()).await.unwrap();
            drop(closed);
        };
        let (outcomes, ()) = futures::future::join(analyses, live_move).await;
        let taken = outcomes.iter().filter(|analysis| analysis.is_ok()).count();
        assert!(
            (EnginePool::MAX_WAITING_ANALYSES..EnginePool::MAX_WAITING_ANALYSES + EnginePool::MAX_THREADS)
                .contains(&taken)
        );
    }
}
