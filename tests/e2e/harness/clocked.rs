//! A world whose bot runs inside the test, on a clock that the test puts forward.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use inarow::clock::TimeSource;
use inarow::config::Config;
use inarow::tasks::Tasks;
use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use super::{Database, World, eventually};
use crate::fake::TestClock;

pub struct ClockedWorld {
    bots: Vec<Bot>,
    pub clock: Arc<TestClock>,
    world: World,
}

struct Bot {
    runtime: Runtime,
    tasks: Tasks,
    stop: CancellationToken,
    serving: JoinHandle<anyhow::Result<()>>,
}

impl ClockedWorld {
    pub fn start() -> Self {
        let mut world = Self::without_bot(Database::fresh());
        world.start_bot(&[]);
        world
    }

    pub fn without_bot(database: Database) -> Self {
        let clock = TestClock::new();
        Self { bots: Vec::new(), world: World::on_clock(database, clock.handle()), clock }
    }

    /// Starts one more bot, with one shard. The first must have shard 0.
    pub fn start_bot(&mut self, variables: &[(&str, &str)]) {
        let variables = [variables, &self.variables()].concat();
        let lookup = |name: &str| variables.iter().find(|(known, _)| *known == name).map(|(_, value)| (*value).into());
        // One thread, as in the real program.
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let (tasks, stop) = (Tasks::default(), CancellationToken::new());
        let before = self.discord.traffic().identifies.len();
        let config = Config::from_variables(lookup).unwrap();
        let serving = runtime.spawn(inarow::cli::serve::run(config, self.clock.handle(), tasks.clone(), stop.clone()));
        let has_connected = || self.discord.traffic().identifies.len() > before;
        eventually("the bot to connect", || (serving.is_finished() || has_connected()).then_some(()));
        assert!(!serving.is_finished(), "the bot did not start: {:?}", runtime.block_on(serving));
        self.bots.push(Bot { runtime, tasks, stop, serving });
        // Until the bot has heard from Discord, time that passes is downtime.
        self.channel.person("early bird").command("help").run().private();
    }

    /// Stops the newest bot.
    pub fn stop_bot(&mut self) {
        let Bot { runtime, stop, serving, .. } = self.bots.pop().unwrap();
        stop.cancel();
        runtime.block_on(serving).unwrap().unwrap();
    }

    /// Puts the clock forward, and waits until the bot has dealt with all that came due.
    #[track_caller]
    pub fn pass(&self, time: Duration) {
        self.skip(time);
        self.await_sweep();
        self.settle();
    }

    #[track_caller]
    pub fn await_sweep(&self) {
        let (mut database, due) = (self.database.connect(), format!("matches WHERE due_at <= {}", self.clock.now().0));
        eventually("the sweep", || (database.count(&due) == 0).then_some(()));
    }

    /// Only puts the clock forward: for a bot that is stopped or cut off, or to get in before the sweep.
    #[track_caller]
    pub fn skip(&self, time: Duration) {
        // A call on its way would otherwise seem to have taken all that time.
        self.settle();
        self.jump(time);
    }

    /// Puts the clock forward in the middle of whatever the bot is doing.
    pub fn jump(&self, time: Duration) {
        self.clock.advance(time);
    }

    /// Waits until the bot has finished all that it has begun, so what has not been sent never will be.
    #[track_caller]
    pub fn settle(&self) {
        eventually("the bot to rest", || self.bots.iter().all(|bot| bot.tasks.are_done()).then_some(()));
    }
}

impl Deref for ClockedWorld {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}
