//! The short work in progress: answers, edits, engine moves and deadlines. A shutdown lets it finish.

use std::time::Duration;

use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

/// An errand counts whatever it leads to before it ends, so there is no gap in which all seem done.
#[derive(Clone, Default)]
pub struct Tasks {
    running: TaskTracker,
    abandoned: CancellationToken,
}

impl Tasks {
    /// The result is `None` if the shutdown could not wait for it.
    pub fn run<T: Send + 'static>(&self, errand: impl Future<Output = T> + Send + 'static) -> JoinHandle<Option<T>> {
        self.running.spawn(self.abandoned.clone().run_until_cancelled_owned(errand))
    }

    /// Counts an errand that has no task of its own, until the token is dropped.
    pub fn count(&self) -> TaskTrackerToken {
        self.running.token()
    }

    pub fn are_abandoned(&self) -> bool {
        self.abandoned.is_cancelled()
    }

    pub fn are_done(&self) -> bool {
        self.running.is_empty()
    }

    pub async fn finish_within(&self, patience: Duration) {
        self.running.close();
        // What is left undone is caught up at the next start.
        let _ = tokio::time::timeout(patience, self.running.wait()).await;
        self.abandoned.cancel();
    }
}
