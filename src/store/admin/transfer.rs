//! Copies a SQLite database into an empty PostgreSQL one. It reads the schema, so a new table needs no change here.

use std::pin::pin;
use std::time::Duration;

use futures::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Connection as _, Executor, Row};

use crate::config::DatabaseUrl;
use crate::store::columns::with_rows;
use crate::store::database::{Connection, Database, OpenError, connect, file};

/// PostgreSQL binds at most 65,535 values in a statement.
const ROWS_PER_INSERT: usize = 500;
/// Counting or analysing a large table takes long, and no player waits for it.
const TIMEOUT: Duration = Duration::from_mins(10);
/// The target may have rows in this table, from starting the bot once to try the address.
const HEARTBEATS: &str = "shards";

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("migrate-to copies from SQLite to PostgreSQL: DATABASE_URL must be sqlite://, and the target postgres://")]
    Direction,
    #[error("the target is not empty: its table {0} has rows. Use a new database")]
    NotEmpty(String),
    #[error("table {table} has {expected} rows, but {found} arrived; nothing was kept")]
    Miscount { table: String, expected: u64, found: u64 },
    #[error("the copy failed and nothing was kept: {0}")]
    Sql(sqlx::Error),
    #[error(transparent)]
    Open(#[from] OpenError),
}

impl From<sqlx::Error> for TransferError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

/// Holds the source's lock, so no bot can change it during the copy.
pub struct Transfer {
    source: Database,
    /// Unlike the pool, it gives out the rows of a table as it reads them.
    reader: AnyConnection,
    target: Database,
    tables: Vec<Table>,
}

struct Table {
    name: String,
    /// Each column's name and declared type.
    columns: Vec<(String, String)>,
    rows: u64,
}

impl Transfer {
    pub async fn prepare(source: &DatabaseUrl, target: &DatabaseUrl) -> Result<Self, TransferError> {
        let (DatabaseUrl::Sqlite(path), DatabaseUrl::Postgres(_)) = (source, target) else {
            return Err(TransferError::Direction);
        };
        file::check(path)?;
        let (source, reader) = (Database::open(source, TIMEOUT).await?, connect(source).await?);
        let target = Database::open(target, TIMEOUT).await?;
        let names = "SELECT name FROM sqlite_schema
                     WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> '_sqlx_migrations' ORDER BY rowid";
        let mut tables = Vec::new();
        for name in sqlx::query_scalar::<_, String>(names).fetch_all(&source.readers).await? {
            if name != HEARTBEATS && count(&target.readers, &name).await? > 0 {
                return Err(TransferError::NotEmpty(name));
            }
            let columns = sqlx::query_as("SELECT name, type FROM pragma_table_info($1)").bind(name.clone());
            let columns = columns.fetch_all(&source.readers).await?;
            tables.push(Table { rows: count(&source.readers, &name).await?, name, columns });
        }
        Ok(Self { source, reader, target, tables })
    }

    pub fn rows(&self) -> u64 {
        self.tables.iter().map(|table| table.rows).sum()
    }

    /// Copies everything or nothing. `progress` gets the size of each batch.
    pub async fn run(mut self, progress: impl Fn(u64)) -> Result<(), TransferError> {
        let mut target = self.target.begin().await?;
        target.execute(AssertSqlSafe(format!("DELETE FROM {HEARTBEATS}"))).await?;
        for table in &self.tables {
            let all = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {}", quoted(&table.name))));
            let mut batches = pin!(all.fetch(&mut self.reader).try_chunks(ROWS_PER_INSERT).map_err(|cut| cut.1));
            while let Some(batch) = batches.try_next().await? {
                table.insert(&batch, &mut target).await?;
                progress(batch.len() as u64);
            }
            let found = count(&mut target, &table.name).await?;
            if found != table.rows {
                return Err(TransferError::Miscount { table: table.name.clone(), expected: table.rows, found });
            }
            // Without statistics, PostgreSQL would plan the first queries as if for an empty table.
            target.execute(AssertSqlSafe(format!("ANALYZE {}", quoted(&table.name)))).await?;
        }
        target.commit().await?;
        self.reader.close().await?;
        tokio::join!(self.source.close(), self.target.close());
        Ok(())
    }
}

impl Table {
    async fn insert(&self, rows: &[AnyRow], target: &mut Connection<'_>) -> sqlx::Result<()> {
        let names: Vec<String> = self.columns.iter().map(|(name, _)| quoted(name)).collect();
        let head = format!("INSERT INTO {} ({}) VALUES", quoted(&self.name), names.join(", "));
        let mut insert = sqlx::query(with_rows(&head, (rows.len(), names.len()), ""));
        for row in rows {
            for (index, (_, kind)) in self.columns.iter().enumerate() {
                insert = match kind.as_str() {
                    "BIGINT" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                    "DOUBLE PRECISION" => insert.bind(row.try_get::<Option<f64>, _>(index)?),
                    _ => insert.bind(row.try_get::<Option<String>, _>(index)?),
                };
            }
        }
        insert.execute(target).await.map(drop)
    }
}

async fn count(database: impl Executor<'_, Database = Any>, table: &str) -> sqlx::Result<u64> {
    let rows = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", quoted(table))));
    rows.fetch_one(database).await.map(i64::unsigned_abs)
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
