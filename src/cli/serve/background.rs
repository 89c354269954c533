//! Tasks that must run as long as the bot does. If one ends, the process exits, and its supervisor restarts it.

use anyhow::anyhow;
use tokio::task::JoinSet;

#[derive(Default)]
pub struct Background(JoinSet<anyhow::Error>);

impl Background {
    pub fn spawn(&mut self, name: &'static str, task: impl Future<Output = ()> + Send + 'static) {
        self.watch(async move {
            task.await;
            anyhow!("{name} has stopped")
        });
    }

    /// For a future that ends only with a reason to stop.
    pub fn watch<E: Into<anyhow::Error>>(&mut self, failure: impl Future<Output = E> + Send + 'static) {
        self.0.spawn(async { failure.await.into() });
    }

    pub async fn first_failure(&mut self) -> anyhow::Error {
        match self.0.join_next().await {
            Some(Ok(cause)) => cause,
            Some(Err(panic)) => anyhow!(panic).context("a background task died"),
            None => std::future::pending().await,
        }
    }

    pub async fn shut_down(&mut self) {
        self.0.shutdown().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_background_task_that_ends_or_panics_is_noticed() {
        let mut background = Background::default();
        background.spawn("an endless task", std::future::pending());
        background.spawn("a short task", async {});
        assert_eq!(background.first_failure().await.to_string(), "a short task has stopped");
        background.spawn("a faulty task", async { panic!("on purpose") });
        assert_eq!(background.first_failure().await.to_string(), "a background task died");
    }
}
