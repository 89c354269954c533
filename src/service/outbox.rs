//! The queue of calls that the services want made to Discord after a change is saved.

use std::sync::Arc;

use futures::FutureExt;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::room::{Outgoing, RoomId};
use crate::tasks::Tasks;

/// The sweep's place for one room. It is free again when all of that room's calls have ended.
pub(super) type SweepSlot = Arc<OwnedSemaphorePermit>;

/// The token makes a queued call count as a running task.
type Queued = (RoomId, Outgoing, Option<SweepSlot>, TaskTrackerToken);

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
    pub(super) fn send(&self, room: RoomId, outgoing: Outgoing, slot: Option<&SweepSlot>) {
        // This fails only during a shutdown. An unconfirmed board is then drawn after the next start.
        let _ = self.queue.send((room, outgoing, slot.cloned(), self.tasks.token()));
    }
}

impl OutboxReceiver {
    /// Starts a task for each call, until the services are dropped.
    pub async fn for_each<F: Future<Output = ()> + Send + 'static>(mut self, send: impl Fn(RoomId, Outgoing) -> F) {
        while let Some((room, outgoing, slot, _token)) = self.queue.recv().await {
            self.tasks.spawn(send(room, outgoing).map(|()| drop(slot)));
        }
    }
}
