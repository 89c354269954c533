//! Backups, and what the host's subcommands do to the database as a whole.

mod backup;
mod copy;
mod daily;
mod health;
mod restore;
mod transfer;

pub use backup::{BackupError, back_up};
pub use daily::DailyBackups;
pub use health::healthy_shards;
pub use restore::{Restore, RestoreError};
pub use transfer::{Transfer, TransferError};
