//! What the use cases want sent that answers no interaction, and the queue that takes it to the front end.

use tokio::sync::mpsc;
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::{Hold, Tasks};
use crate::game::PlayerId;
use crate::room::{MessageRef, PingKind, Room, RoomId};

/// All of it is best effort.
pub enum Notice {
    /// The game's message is behind the stored state.
    Redraw(Hold),
    /// A newer message has become the game's, so this one is to lose its buttons.
    Retire(Box<Room>, MessageRef),
    RedrawCopy(RoomId, PlayerId),
    Ping(RoomId, PlayerId, PingKind),
    DeletePing(Box<Room>, MessageRef),
}

/// A notice is an errand from the moment that it is sent.
#[derive(Clone)]
pub(super) struct Notices {
    queue: mpsc::UnboundedSender<(Notice, TaskTrackerToken)>,
    tasks: Tasks,
}

impl Notices {
    pub(super) fn new(tasks: &Tasks) -> (Self, Inbox) {
        let (queue, waiting) = mpsc::unbounded_channel();
        (Self { queue, tasks: tasks.clone() }, Inbox { waiting, tasks: tasks.clone() })
    }

    pub(super) fn send(&self, notice: Notice) {
        // Nobody listens once the bot has shut down; the next start catches the boards up.
        let _ = self.queue.send((notice, self.tasks.count()));
    }

    pub(super) fn are_delivered(&self) -> bool {
        !self.queue.is_closed() && !self.tasks.are_abandoned()
    }
}

pub struct Inbox {
    waiting: mpsc::UnboundedReceiver<(Notice, TaskTrackerToken)>,
    tasks: Tasks,
}

impl Inbox {
    /// Runs until the app is dropped. No notice waits for another.
    pub async fn deliver_each<F: Future<Output = ()> + Send + 'static>(mut self, deliver: impl Fn(Notice) -> F) {
        while let Some((notice, _counted)) = self.waiting.recv().await {
            self.tasks.run(deliver(notice));
        }
    }
}
