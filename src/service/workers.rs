//! The threads that search, so that the async threads never do.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, Once, PoisonError};

use tokio::sync::oneshot;

use super::{Error, RequestError, Result, lock};
use crate::engine::Engine;

/// Most urgent first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Priority {
    QuickMove,
    LongMove,
    /// Reviews and puzzles. One worker never takes these, so that they cannot hold up a live move.
    Study,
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
    stirred: Condvar,
}

/// The threads start with the first job and end when this is dropped.
pub(super) struct Workers {
    shared: Arc<Shared>,
    started: Once,
}

impl Default for Workers {
    fn default() -> Self {
        Self { shared: Arc::default(), started: Once::new() }
    }
}

impl Workers {
    const MOST_WAITING_MOVES: usize = 1000;
    const MOST_WAITING_STUDIES: usize = 32;
    const MOST_THREADS: usize = 8;

    pub(super) fn waiting(&self) -> usize {
        lock(&self.shared.queue).by_priority.iter().map(VecDeque::len).sum()
    }

    /// Whether further moves must wait in the database for the sweep.
    pub(super) fn is_full(&self) -> bool {
        self.waiting() >= Self::MOST_WAITING_MOVES
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        self.started.call_once(|| self.start_threads());
        let (done, result) = oneshot::channel();
        {
            let waiting = &mut lock(&self.shared.queue).by_priority[priority as usize];
            if priority == Priority::Study && waiting.len() >= Self::MOST_WAITING_STUDIES {
                return Err(RequestError::Busy.into());
            }
            // Sending fails only if the caller has lost interest.
            waiting.push_back(Box::new(move |engine| drop(done.send(job(engine)))));
        }
        self.shared.stirred.notify_all();
        result.await.map_err(|_| Error::Internal("a search panicked"))
    }

    fn start_threads(&self) {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        for index in 0..cores.clamp(2, Self::MOST_THREADS) {
            let (shared, lowest) =
                (Arc::clone(&self.shared), if index == 0 { Priority::LongMove } else { Priority::Study });
            std::thread::spawn(move || shared.work(lowest));
        }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        lock(&self.shared.queue).closed = true;
        self.shared.stirred.notify_all();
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
            queue = self.stirred.wait(queue).unwrap_or_else(PoisonError::into_inner);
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
        let workers = Workers::default();
        for _ in 0..=Workers::MOST_THREADS {
            let panicked: Result<()> = workers.run(Priority::QuickMove, |_| panic!("on purpose")).await;
            assert!(matches!(panicked, Err(Error::Internal(_))));
        }
        assert_eq!(workers.run(Priority::QuickMove, |_| 4).await.unwrap(), 4);
    }

    #[tokio::test]
    async fn endless_studies_neither_hold_up_a_move_nor_queue_without_bound() {
        static GATE: RwLock<()> = RwLock::new(());
        let (workers, closed) = (Workers::default(), GATE.write());
        let study = || workers.run(Priority::Study, |_| drop(GATE.read()));
        let studies = join_all(std::iter::repeat_with(study).take(100));
        let live_move = async {
            workers.run(Priority::LongMove, |_| ()).await.unwrap();
            drop(closed);
        };
        let (outcomes, ()) = futures::future::join(studies, live_move).await;
        let taken = outcomes.iter().filter(|study| study.is_ok()).count();
        assert!(
            (Workers::MOST_WAITING_STUDIES..Workers::MOST_WAITING_STUDIES + Workers::MOST_THREADS).contains(&taken)
        );
    }
}
