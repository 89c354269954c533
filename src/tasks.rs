//! Counts the short tasks that are running, such as answers, edits and engine moves, so that a shutdown can wait.

use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

#[derive(Clone, Default)]
pub struct Tasks {
    running: TaskTracker,
    cancelled: CancellationToken,
}

impl Tasks {
    /// The result is `None` if the task was cancelled.
    pub fn spawn<T: Send + 'static>(&self, task: impl Future<Output = T> + Send + 'static) -> JoinHandle<Option<T>> {
        self.running.spawn(self.cancelled.clone().run_until_cancelled_owned(task))
    }

    /// Counts as one running task until the token is dropped.
    pub fn token(&self) -> TaskTrackerToken {
        self.running.token()
    }

    pub fn are_done(&self) -> bool {
        self.running.is_empty()
    }

    pub async fn wait(&self) {
        self.running.close();
        self.running.wait().await;
    }

    pub fn cancel(&self) {
        self.cancelled.cancel();
    }
}
