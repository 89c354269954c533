//! Every SQL statement. Each is written once and runs on both SQLite and PostgreSQL.

mod abuse;
pub mod admin;
mod columns;
mod database;
mod deletion_file;
mod deletions;
pub mod document;
mod handovers;
mod heartbeats;
mod leaderboards;
mod players;
mod room_row;
mod rooms;
mod servers;
mod settings;
mod standings;
mod tournaments;
mod trophies;
mod writer;

use std::sync::Arc;

pub use abuse::{AbuseStore, Usage};
pub use database::{ADMIN_TIMEOUT, Claim, DB_TIMEOUT, Database, MIGRATOR, OpenError};
pub use deletion_file::DeletionFile;
pub use deletions::{Deletion, DeletionStore, Fingerprint};
pub use handovers::{HandoverStore, Offer};
pub use heartbeats::{Heartbeat, HeartbeatStore};
pub use leaderboards::{LeaderboardId, LeaderboardRow, LeaderboardStore};
pub use players::{PlayerData, PlayerStore};
pub use rooms::{ChallengeCounts, RoomStore};
pub use servers::{Membership, ServerStore};
pub use settings::SettingsStore;
pub use standings::{League, RatedGame, StandingStore, StandingUpdate, StoredStanding};
pub use tournaments::{StoredTournament, TournamentStore, TournamentWrite};
pub use trophies::{Trophy, TrophyStore};
pub use writer::{Saved, Write, Writer};

#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    #[error("the database failed: {0}")]
    Database(Arc<sqlx::Error>),
    #[error("a stored value cannot be read: {0}")]
    Unreadable(String),
    #[error("the database writer has stopped")]
    Stopped,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => Self::Unreadable(error.to_string()),
            error => Self::Database(Arc::new(error)),
        }
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;
