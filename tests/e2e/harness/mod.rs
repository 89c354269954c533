//! What a test runs in: the fake Discord with one server, a database, and the bot.
//!
//! ```text
//! let world = World::start();
//! let [ann, ben] = world.people(["ann", "ben"]);
//! let board = ann.command("connect4").with("opponent", &ben).with("first", "me").run().public();
//! ben.click(&board, "Accept").update();
//! ann.click(&board, "4").update();
//! board.shows("ann played 4");
//! ```

mod crowd;
mod database;
mod game;
mod process;
mod process_world;
mod proxy;
mod world;

use std::process::Command;
use std::time::{Duration, Instant};

pub use crowd::Crowd;
pub use database::{Connection, Database};
pub use game::{Game, grid, move_buttons, room_id};
pub use process::Process;
pub use process_world::ProcessWorld;
pub use world::World;

use crate::fake::{BOT_TOKEN, Channel, Discord, PATIENCE, Person, Server};

/// How many emoji the bot uploads.
pub const TILES: usize = 55;

/// Everything around the bot. [`World`] and [`ProcessWorld`] add the bot.
pub struct Environment {
    pub discord: Discord,
    pub server: Server,
    pub channel: Channel,
    pub database: Database,
}

impl Environment {
    fn new(discord: Discord, database: Database) -> Self {
        let server = discord.server();
        Self { channel: server.channel(), discord, server, database }
    }

    pub fn people<const N: usize>(&self, names: [&str; N]) -> [Person; N] {
        names.map(|name| self.channel.person(name))
    }

    /// `inarow SUBCOMMAND`, with only the variables that lead to this Discord and this database.
    pub fn program(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
        command.arg(subcommand).current_dir(self.database.folder()).env_clear().envs(self.variables());
        command
    }

    fn variables(&self) -> [(&str, &str); 3] {
        [
            ("DISCORD_TOKEN", BOT_TOKEN),
            ("DISCORD_API_URL", self.discord.url()),
            ("DATABASE_URL", self.database.url_for_bot()),
        ]
    }
}

/// Polls for something that sends no event, such as a file, a row or the end of a process.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let give_up = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < give_up, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}
