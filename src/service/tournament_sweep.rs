//! The background work for tournaments. No tournament has its own task or timer: one indexed query finds those that
//! are due.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::scheduler::{PAUSE_AFTER_ERROR, TICK};
use super::{Outages, Primary, Result, Tournaments};
use crate::clock::Clock;
use crate::mutex::lock;
use crate::room::TournamentId;
use crate::store::TournamentStore;
use crate::tasks::Tasks;
use crate::tournament::Tournament;

/// How many tournaments the sweep works on at once, until their calls to Discord end.
const SLOTS: usize = 32;

pub struct TournamentSweep {
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) store: TournamentStore,
    pub(super) outages: Arc<Outages>,
    pub(super) primary: Primary,
    pub(super) tasks: Tasks,
    pub(super) clock: Clock,
}

/// A tournament is in the set while its task runs.
struct Slot(Arc<Mutex<HashSet<TournamentId>>>, TournamentId);

impl Drop for Slot {
    fn drop(&mut self) {
        lock(&self.0).remove(&self.1);
    }
}

impl TournamentSweep {
    /// Never returns. `do_job` makes the next call to Discord that a tournament owes.
    pub async fn run<F>(&self, do_job: impl Fn(Tournament) -> F + Clone + Send + 'static)
    where
        F: Future<Output = Result<()>> + Send,
    {
        let busy = Arc::default();
        loop {
            self.primary.wait().await;
            let outcome = self.sweep(&busy, do_job.clone()).await.inspect_err(super::Error::log);
            self.clock.pause(if outcome.is_ok() { TICK } else { PAUSE_AFTER_ERROR }).await;
        }
    }

    /// A shard that is not connected is left out, because its outage is not known yet and nobody could play.
    async fn sweep<F>(
        &self,
        busy: &Arc<Mutex<HashSet<TournamentId>>>,
        do_job: impl Fn(Tournament) -> F + Clone + Send + 'static,
    ) -> Result<()>
    where
        F: Future<Output = Result<()>> + Send,
    {
        for (shard, _) in self.outages.complete_until() {
            for id in self.store.due(shard, self.clock.now(), SLOTS).await? {
                let Some(outages) = self.outages.of_connected(shard) else { break };
                if lock(busy).len() >= SLOTS || !lock(busy).insert(id) {
                    continue;
                }
                let (slot, do_job) = (Slot(busy.clone(), id), do_job.clone());
                let (tournaments, clock) = (self.tournaments.clone(), self.clock.clone());
                self.tasks.spawn(async move {
                    let outcome = match tournaments.advance(id, &outages).await {
                        Ok(tournament) => do_job(tournament).await,
                        Err(error) => Err(error),
                    };
                    if let Err(error) = outcome {
                        error.log();
                        clock.pause(PAUSE_AFTER_ERROR).await;
                    }
                    drop(slot);
                });
            }
        }
        Ok(())
    }
}
