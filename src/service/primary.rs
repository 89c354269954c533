//! Whether this process does its shards' background work. During a handover, neither of the two processes does.

use tokio::sync::watch;

#[derive(Clone, Default)]
pub struct Primary(watch::Sender<bool>);

impl Primary {
    pub fn is_set(&self) -> bool {
        *self.0.borrow()
    }

    pub fn start(&self) {
        self.0.send_replace(true);
    }

    pub fn stop(&self) {
        self.0.send_replace(false);
    }

    /// A background loop calls this before each round.
    pub async fn wait(&self) {
        // This cannot fail, because `self` holds the sender.
        let _ = self.0.subscribe().wait_for(|&is_primary| is_primary).await;
    }
}
