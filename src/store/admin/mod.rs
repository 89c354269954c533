//! What the host's subcommands do to the database.

mod backup;
mod health;
mod transfer;

pub use backup::{BackupError, back_up};
pub use health::healthy_shards;
pub use transfer::{Transfer, TransferError};
