//! The bot runs as the real program, on the real clock. It is for tests of signals, settings, logs and `kill -9`.

use std::ops::Deref;
use std::time::Duration;

use inarow::clock::Clock;

use super::{Database, Environment, Process, TILES, eventually};
use crate::fake::Discord;

pub struct ProcessWorld {
    // Fields are dropped in order, so the bot stops before the fake Discord and the database.
    bot: Option<Process>,
    environment: Environment,
}

impl ProcessWorld {
    pub fn start() -> Self {
        let mut world = Self::without_bot(Database::fresh());
        world.start_bot();
        world
    }

    pub fn with_tiles() -> Self {
        let mut world = Self::without_bot(Database::fresh());
        world.start_bot_with_tiles();
        world
    }

    pub fn without_bot(database: Database) -> Self {
        Self::with_discord_clock(database, Clock::system())
    }

    pub fn with_discord_clock(database: Database, clock: Clock) -> Self {
        let discord = Discord::start(clock);
        discord.configure(|portal| portal.answer_window = Duration::MAX);
        Self { bot: None, environment: Environment::new(discord, database) }
    }

    /// Starts one more `inarow serve` and waits until it has identified `shards` shards.
    #[track_caller]
    pub fn serve(&self, variables: &[(&str, &str)], shards: usize) -> Process {
        let expected = self.discord.traffic().identifies.len() + shards;
        let mut process = Process::spawn(self.program("serve").envs(variables.iter().copied()));
        eventually("the bot to connect", || {
            assert!(!process.has_exited(), "the bot has exited");
            (self.discord.traffic().identifies.len() >= expected).then_some(())
        });
        process
    }

    pub fn start_bot(&mut self) {
        self.bot = Some(self.serve(&[], 1));
    }

    /// Returns when the tiles have been uploaded.
    pub fn start_bot_with_tiles(&mut self) {
        self.discord.allow_emoji(2000);
        self.start_bot();
        eventually("the tiles", || (self.discord.emoji_count() == TILES).then_some(()));
    }

    pub fn bot(&mut self) -> &mut Process {
        self.bot.as_mut().expect("the bot is not running")
    }

    /// `kill -9`.
    pub fn kill_bot(&mut self) {
        self.bot = None;
    }

    /// Sends SIGTERM. The exit must be clean.
    pub fn stop_bot(&mut self) {
        self.bot().signal("TERM");
        assert!(self.bot().exit_status().success());
        self.kill_bot();
    }

    pub fn crash_and_restart(&mut self) {
        self.kill_bot();
        self.start_bot();
    }
}

impl Deref for ProcessWorld {
    type Target = Environment;

    fn deref(&self) -> &Environment {
        &self.environment
    }
}
