//! The bot runs inside the test, on a clock that moves only when the test moves it.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use inarow::cli::serve::{Bot, IfRunning};
use inarow::clock::TimeSource;
use inarow::config::Config;
use inarow::discord::api::Api;
use inarow::service::{GRACE, Services};
use inarow::tasks::Tasks;
use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use super::{Database, Environment, eventually};
use crate::fake::{Discord, TestClock};

pub struct World {
    // Fields are dropped in order, so the bots stop before the fake Discord and the database.
    bots: Vec<RunningBot>,
    pub clock: Arc<TestClock>,
    environment: Environment,
}

struct RunningBot {
    runtime: Runtime,
    services: Arc<Services>,
    api: Api,
    tasks: Tasks,
    stop: CancellationToken,
    serving: JoinHandle<anyhow::Result<()>>,
}

impl World {
    pub fn start() -> Self {
        Self::start_on(Database::fresh())
    }

    pub fn start_on(database: Database) -> Self {
        let mut world = Self::without_bot(database);
        world.start_bot(&[]);
        world
    }

    pub fn without_bot(database: Database) -> Self {
        let clock = TestClock::new();
        let discord = Discord::start(clock.handle());
        discord.configure(|portal| portal.test_clock = Some(clock.clone()));
        Self { bots: Vec::new(), environment: Environment::new(discord, database), clock }
    }

    /// Starts one more bot, with one shard.
    pub fn start_bot(&mut self, variables: &[(&str, &str)]) {
        self.add_bot(variables, IfRunning::Refuse);
    }

    /// Returns when the only bot has accepted a new one's offer to take over.
    pub fn begin_handover(&mut self) {
        self.add_bot(&[], IfRunning::TakeOver);
        eventually("the handover", || (!self.bots[0].services.primary.is_set()).then_some(()));
    }

    /// That takes five seconds.
    pub fn replace_bot(&mut self) {
        self.begin_handover();
        eventually("the old bot to end", || {
            self.clock.advance(self.clock.next_wake().unwrap_or_default());
            self.bots[0].serving.is_finished().then_some(())
        });
        let RunningBot { runtime, serving, .. } = self.bots.remove(0);
        runtime.block_on(serving).unwrap().unwrap();
        // If the clock moved on before this, the new bot would take that time for an outage of the old one.
        eventually("the new bot to take over", || self.bots[0].services.primary.is_set().then_some(()));
    }

    fn add_bot(&mut self, variables: &[(&str, &str)], if_running: IfRunning) {
        let variables = [variables, &self.variables()].concat();
        let lookup = |name: &str| variables.iter().find(|(known, _)| *known == name).map(|(_, value)| (*value).into());
        // One thread, as in the real program.
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let bot = runtime
            .block_on(Bot::start(Config::from_variables(lookup).unwrap(), if_running, self.clock.handle()))
            .unwrap();
        let (services, tasks, stop) = (bot.services.clone(), bot.tasks.clone(), CancellationToken::new());
        let api = bot.api.clone();
        let serving = runtime.spawn(bot.run(stop.clone()));
        eventually("the bot to connect", || (serving.is_finished() || services.outages.is_idle()).then_some(()));
        assert!(!serving.is_finished(), "the bot did not start: {:?}", runtime.block_on(serving));
        self.bots.push(RunningBot { runtime, services, api, tasks, stop, serving });
    }

    /// Stops the newest bot cleanly.
    pub fn stop_bot(&mut self) {
        self.stop_bot_while(|_| {});
    }

    /// `meanwhile` runs after the bot was told to stop.
    pub fn stop_bot_while(&mut self, meanwhile: impl FnOnce(&Self)) {
        let RunningBot { runtime, stop, serving, .. } = self.bots.pop().unwrap();
        stop.cancel();
        meanwhile(self);
        runtime.block_on(serving).unwrap().unwrap();
    }

    /// Ends the newest bot in the middle of its work, as a crash would.
    pub fn kill_bot(&mut self) {
        self.bots.pop();
    }

    pub fn restart(&mut self) {
        self.stop_bot();
        self.start_bot(&[]);
    }

    pub fn uses_tiles(&self) -> bool {
        self.bots.last().unwrap().api.tiles().is_some()
    }

    /// Calls the newest bot's services directly.
    pub fn call<T>(&self, call: impl AsyncFnOnce(&Services) -> T) -> T {
        let bot = self.bots.last().unwrap();
        bot.runtime.block_on(call(&bot.services))
    }

    /// Moves the clock, and waits until the bot has done everything that became due.
    #[track_caller]
    pub fn pass(&self, time: Duration) {
        self.skip(time);
        self.await_sweep();
        self.settle();
    }

    /// Moves the clock when the bot is idle. It does not wait for the sweep afterwards.
    #[track_caller]
    pub fn skip(&self, time: Duration) {
        // Otherwise a call or a probe that is in flight would seem to take all that time.
        self.await_probes();
        self.settle();
        self.clock.advance(time);
    }

    /// Waits until the bot sleeps, for example for a rate limit, and moves the clock to the end of that sleep.
    #[track_caller]
    pub fn end_sleep(&self) {
        self.clock.advance(eventually("the bot to sleep", || self.clock.next_wake()));
    }

    #[track_caller]
    pub fn await_sweep(&self) {
        self.await_probes();
        let (mut database, until) = (self.database.connect(), self.clock.now() - GRACE);
        for (shard, _) in self.bots.iter().flat_map(|bot| bot.services.outages.complete_until()) {
            let due = format!("rooms WHERE due_at <= {} AND (guild >> 22) % {} = {}", until.0, shard.count, shard.id);
            eventually("the sweep", || (database.count(&due) == 0).then_some(()));
        }
    }

    /// Waits until the bot has finished everything that it has begun. If it sleeps for a rate limit, the clock moves on.
    #[track_caller]
    pub fn settle(&self) {
        eventually("the bot's tasks to end", || {
            if self.bots.iter().all(|bot| bot.tasks.are_done()) {
                return Some(());
            }
            self.clock.advance(self.clock.next_wake().unwrap_or_default());
            None
        });
    }

    /// Waits until no shard needs a probe or is waiting for the answer to one.
    #[track_caller]
    fn await_probes(&self) {
        for outages in self.bots.iter().map(|bot| &bot.services.outages) {
            let mut database = self.database.connect();
            eventually("the answer to a probe", || {
                self.discord.wake_gateway();
                let (shard, heard_at) = outages.complete_until()[0];
                let (from, to) = (heard_at.0, self.clock.now().0);
                let due = format!(
                    "rooms WHERE due_at > {from} AND due_at <= {to} AND (guild >> 22) % {} = {}",
                    shard.count, shard.id
                );
                (database.count(&due) == 0 && outages.is_idle()).then_some(())
            });
        }
    }
}

impl Deref for World {
    type Target = Environment;

    fn deref(&self) -> &Environment {
        &self.environment
    }
}
