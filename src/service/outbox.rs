//! The queue of calls that the services want made to Discord after a change is saved.

use tokio::sync::mpsc;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::room::{Outgoing, RoomId};
use crate::tasks::Tasks;

/// The token makes a queued call count as a running task.
type Queued = (RoomId, Outgoing, TaskTrackerToken);

pub(super) struct Outbox {
    queue: mpsc::UnboundedSender<Queued>,
    tasks: Tasks,
}

pub struct OutboxReceiver {
    queue: mpsc::UnboundedReceiver<Queued>,
    tasks: Tasks,
}

pub(super) fn channel(tasks: &Tasks) -> (Outbox, OutboxReceiver) {
    let (sender, receiver) = mpsc::unbounded_channel();
    (Outbox { queue: sender, tasks: tasks.clone() }, OutboxReceiver { queue: receiver, tasks: tasks.clone() })
}

impl Outbox {
    pub(super) fn send(&self, room: RoomId, outgoing: Outgoing) {
        // This fails only during a shutdown. An unconfirmed board is then drawn after the next start.
        let _ = self.queue.send((room, outgoing, self.tasks.token()));
    }
}

impl OutboxReceiver {
    /// Starts a task for each call, until the services are dropped.
    pub async fn for_each<F: Future<Output = ()> + Send + 'static>(mut self, send: impl Fn(RoomId, Outgoing) -> F) {
        while let Some((room, outgoing, _token)) = self.queue.recv().await {
            self.tasks.spawn(send(room, outgoing));
        }
    }
}
