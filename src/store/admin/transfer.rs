//! Moves a SQLite database into an empty PostgreSQL one.

use sqlx::{AnyConnection, Connection as _, Executor};

use super::copy::{CopyError, copy_to_postgres, count};
use crate::config::DatabaseUrl;
use crate::store::database::{ADMIN_TIMEOUT, Database, Flag, OpenError, Table, connect, connect_unchecked, file};

/// The target may have rows in these tables, from opening it, or from starting the bot once to try the address.
const REPLACED: [&str; 2] = ["flags", "shards"];

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("migrate-to copies from SQLite to PostgreSQL: DATABASE_URL must be sqlite://, and the target postgres://")]
    Direction,
    #[error("the target is not empty: its table {0} has rows. Use a new database")]
    NotEmpty(String),
    #[error(transparent)]
    Copy(#[from] CopyError),
    #[error(transparent)]
    Open(#[from] OpenError),
}

impl From<sqlx::Error> for TransferError {
    fn from(error: sqlx::Error) -> Self {
        Self::Open(error.into())
    }
}

pub struct Transfer {
    /// Holds the source's lock, so no bot can change it during the copy.
    locked: Database,
    source: AnyConnection,
    target: AnyConnection,
    tables: Vec<Table>,
    pub rows: u64,
}

impl Transfer {
    pub async fn prepare(source: &DatabaseUrl, target: &DatabaseUrl) -> Result<Self, TransferError> {
        let (DatabaseUrl::Sqlite(path), DatabaseUrl::Postgres(_)) = (source, target) else {
            return Err(TransferError::Direction);
        };
        file::check(path)?;
        let locked = Database::open(source, ADMIN_TIMEOUT).await?;
        Database::open(target, ADMIN_TIMEOUT).await?.close().await;
        let (mut source, mut target) = (connect_unchecked(source).await?, connect(target).await?);
        let (tables, mut rows) = (Table::all(&mut source).await?, 0);
        for table in &tables {
            if !REPLACED.contains(&&*table.name) && count(&mut target, table).await? > 0 {
                return Err(TransferError::NotEmpty(table.name.clone()));
            }
            rows += count(&mut source, table).await?;
        }
        Ok(Self { locked, source, target, tables, rows })
    }

    /// Copies everything or nothing. `progress` gets the size of each batch.
    pub async fn run(mut self, progress: impl Fn(u64)) -> Result<(), TransferError> {
        copy_to_postgres(&self.tables, &mut self.source, &mut self.target, progress).await?;
        self.target.execute("COMMIT").await?;
        Flag::Moved.set(&mut self.source).await?;
        tokio::try_join!(self.source.close(), self.target.close())?;
        self.locked.close().await;
        Ok(())
    }
}
