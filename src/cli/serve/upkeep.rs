//! The slow background jobs: blocks, activity, servers that the bot has left, deletions and backups.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use super::background::Background;
use crate::clock::Clock;
use crate::discord::api::Api;
use crate::discord::check_memberships;
use crate::service::{Activity, Blocks, Services};
use crate::store::Database;
use crate::store::admin::DailyBackups;
use crate::tasks::Tasks;

const MINUTE: Duration = Duration::from_mins(1);
/// A deletion that is still unfinished after this time has failed.
const SLOWEST_DELETION: Duration = Duration::from_mins(10);
const LOOK_FOR_REBUILD_EVERY: Duration = Duration::from_secs(5);
/// A rebuild writes the whole file, so later deletions wait for the next one.
const BETWEEN_REBUILDS: Duration = Duration::from_hours(12);
const RETRY_AFTER: Duration = Duration::from_mins(10);

pub struct Upkeep<'a> {
    pub background: &'a mut Background,
    pub services: &'a Arc<Services>,
    pub tasks: &'a Tasks,
    pub clock: &'a Clock,
}

impl Upkeep<'_> {
    /// Starts the jobs that every process runs. After an error, each runs again at its usual time.
    pub fn start_own_jobs(&mut self) {
        self.spawn("reading the blocks", |services, clock| async move {
            loop {
                clock.wait(Blocks::RELOAD_EVERY).await;
                services.blocks.reload().await.unwrap_or_else(|error| error.log());
            }
        });
        self.spawn("saving the activity", |services, clock| async move {
            loop {
                clock.wait(Activity::SAVE_EVERY).await;
                services.activity.save(clock.now()).await.unwrap_or_else(|error| error.log());
            }
        });
    }

    /// Starts the jobs for the whole database. Of several processes, one runs them.
    pub fn start_shared_jobs(&mut self, api: &Api, database: &Arc<Database>, backups: Option<Arc<DailyBackups>>) {
        let (api, database) = (api.clone(), database.clone());
        self.repeat("checking the servers", MINUTE, move |services, _| {
            let api = api.clone();
            async move { check_memberships(&api, &services.departures).await.map(|()| MINUTE) }
        });
        self.repeat("finishing deletions", SLOWEST_DELETION, |services, clock| async move {
            let now = clock.now();
            services.deletions.finish_all(now - SLOWEST_DELETION, now).await.map(|_| SLOWEST_DELETION)
        });
        self.repeat("rebuilding the database file", LOOK_FOR_REBUILD_EVERY, move |_, clock| {
            let database = database.clone();
            let pause = |has_rebuilt| if has_rebuilt { BETWEEN_REBUILDS } else { LOOK_FOR_REBUILD_EVERY };
            async move { database.rebuild_if_needed(&clock).await.map(pause) }
        });
        if let Some(backups) = backups {
            self.repeat("the daily backup", Duration::ZERO, move |services, clock| {
                let backups = backups.clone();
                async move {
                    services.deletions.copy_record(&backups.deletion_file()).await?;
                    backups.update(clock.now()).await?;
                    anyhow::Ok(MINUTE)
                }
            });
        }
    }

    /// Runs `job` again and again while this process is the primary one. It returns the pause before its next run.
    fn repeat<E: Display, F: Future<Output = Result<Duration, E>> + Send>(
        &mut self,
        name: &'static str,
        first_pause: Duration,
        job: impl Fn(Arc<Services>, Clock) -> F + Send + 'static,
    ) {
        let tasks = self.tasks.clone();
        self.spawn(name, move |services, clock| async move {
            let mut pause = first_pause;
            loop {
                clock.wait(pause).await;
                services.primary.wait().await;
                // So a shutdown gives a short run the time to end.
                let _running = tasks.token();
                pause = job(services.clone(), clock.clone()).await.unwrap_or_else(|error| {
                    tracing::error!(%error, "{name} has failed, and will be tried again");
                    RETRY_AFTER
                });
            }
        });
    }

    fn spawn<F>(&mut self, name: &'static str, job: impl FnOnce(Arc<Services>, Clock) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        self.background.spawn(name, job(self.services.clone(), self.clock.clone()));
    }
}
