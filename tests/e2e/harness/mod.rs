//! A world for a test to happen in: the fake Discord with one server, a database, and the bot.
//!
//! ```text
//! let world = World::start();
//! let [ann, ben] = world.people(["ann", "ben"]);
//! let board = ann.command("connect4").with("opponent", &ben).with("first", "me").run().public();
//! ben.click(&board, "Accept").update();
//! ann.click(&board, "4").update();
//! board.shows("ann played 4");
//! ```

mod clocked;
mod crowd;
mod database;
mod game;
mod process;

use std::process::Command;
use std::time::{Duration, Instant};

use inarow::clock::Clock;

pub use clocked::ClockedWorld;
pub use crowd::Crowd;
pub use database::{Connection, Database};
pub use game::{Game, grid, move_buttons};
pub use process::Process;

use crate::fake::{BOT_TOKEN, Channel, Discord, PATIENCE, Person, Server};

pub struct World {
    // Fields drop in order: the bot goes before what it uses.
    bot: Option<Process>,
    pub discord: Discord,
    pub server: Server,
    pub channel: Channel,
    pub database: Database,
}

impl World {
    /// With the real program connected.
    pub fn start() -> Self {
        let mut world = Self::without_bot(Database::fresh());
        world.start_bot();
        world
    }

    pub fn without_bot(database: Database) -> Self {
        let world = Self::on_clock(database, Clock::system());
        world.discord.configure(|portal| portal.answer_window = Duration::MAX);
        world
    }

    fn on_clock(database: Database, clock: Clock) -> Self {
        let discord = Discord::start(clock);
        let server = discord.server();
        Self { bot: None, channel: server.channel(), discord, server, database }
    }

    pub fn people<const N: usize>(&self, names: [&str; N]) -> [Person; N] {
        names.map(|name| self.channel.person(name))
    }

    /// `inarow SUBCOMMAND`, with nothing in its environment but the way to this world.
    pub fn program(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
        command.arg(subcommand).current_dir(self.database.folder()).env_clear().envs(self.variables());
        command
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

    pub fn bot(&mut self) -> &mut Process {
        self.bot.as_mut().expect("the bot is not running")
    }

    /// `kill -9`.
    pub fn kill_bot(&mut self) {
        self.bot = None;
    }

    /// SIGTERM, which must end it cleanly.
    pub fn stop_bot(&mut self) {
        self.bot().signal("TERM");
        assert!(self.bot().exit_status().success());
        self.kill_bot();
    }

    pub fn crash_and_restart(&mut self) {
        self.kill_bot();
        self.start_bot();
    }

    fn variables(&self) -> [(&str, &str); 3] {
        [("DISCORD_TOKEN", BOT_TOKEN), ("DISCORD_API_URL", self.discord.url()), ("DATABASE_URL", &self.database.url)]
    }
}

/// Polls for what announces itself by no event: a file, a row, the end of a process.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let give_up = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < give_up, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}
