//! Every SQL statement. Each is written once, for SQLite and PostgreSQL alike.

mod columns;
mod database;
mod documents;
mod heartbeats;
mod leaderboards;
mod personal;
mod prospects;
mod rooms;
mod standings;
mod writer;

use std::sync::Arc;

use quick_cache::sync::Cache;
use tokio::sync::mpsc;

pub use database::*;
pub use documents::PlayerData;
pub use heartbeats::Heartbeat;
pub use leaderboards::{LeaderboardRow, List};
pub use prospects::Prospects;
pub use standings::{League, Ledger, RatedGame, Row as StandingRow};
pub use writer::{Saved, Write, Writer};

use crate::room::{GuildId, Room, RoomId, Settings};

#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    #[error("the database failed: {0}")]
    Database(#[from] Arc<sqlx::Error>),
    #[error("a stored value cannot be read: {0}")]
    Unreadable(String),
    #[error("the database writer has stopped")]
    Stopped,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Arc::new(error).into()
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct Store {
    database: Arc<Database>,
    writes: mpsc::Sender<writer::Pending>,
    /// The rooms written last, which saves most moves a read. It may be behind: the version check decides.
    recent: Cache<RoomId, Arc<Room>>,
    /// Never behind: a server's settings change only in the process that has its shard.
    settings: Cache<GuildId, Settings>,
}

impl Store {
    const RECENT_ROOMS: usize = 4096;
    const RECENT_GUILDS: usize = 4096;
    const WAITING_WRITES: usize = 4096;

    /// The store, and the task that must run for rooms to be saved.
    pub fn new(database: Arc<Database>) -> (Self, Writer) {
        let (writes, waiting) = mpsc::channel(Self::WAITING_WRITES);
        let task = Writer::new(Arc::clone(&database), waiting);
        let (recent, settings) = (Cache::new(Self::RECENT_ROOMS), Cache::new(Self::RECENT_GUILDS));
        (Self { database, writes, recent, settings }, task)
    }
}
