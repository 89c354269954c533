//! Copies every table from one database to another, between SQLite and PostgreSQL in either direction.

use std::pin::pin;

use futures::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Executor, Row};

use crate::store::columns::with_rows;
use crate::store::database::Table;

/// The time that SQLite needs to bind the parameters of a statement grows with the square of their number.
const ROWS_PER_INSERT: usize = 50;

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("table {table} has {expected} rows, but {found} arrived; nothing was changed")]
    Miscount { table: String, expected: u64, found: u64 },
    #[error("the copy failed and nothing was changed: {0}")]
    Sql(sqlx::Error),
}

impl From<sqlx::Error> for CopyError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

/// Replaces the target's rows. Call it in a transaction of the target. `progress` gets the size of each batch.
pub(super) async fn copy_tables(
    tables: &[Table],
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    progress: impl Fn(u64),
) -> Result<(), CopyError> {
    for table in tables {
        let (name, expected) = (&table.name, count(source, table).await?);
        target.execute(AssertSqlSafe(format!("DELETE FROM {name}"))).await?;
        let all = sqlx::query(AssertSqlSafe(format!("SELECT {} FROM {name}", table.column_names())));
        let mut batches = pin!(all.fetch(&mut *source).try_chunks(ROWS_PER_INSERT).map_err(|cut| cut.1));
        while let Some(batch) = batches.try_next().await? {
            insert(table, &batch, target).await?;
            progress(batch.len() as u64);
        }
        let found = count(target, table).await?;
        if found != expected {
            return Err(CopyError::Miscount { table: name.clone(), expected, found });
        }
    }
    Ok(())
}

/// Like [`copy_tables`], for a PostgreSQL target. It begins a transaction, which the caller commits.
pub(super) async fn copy_to_postgres(
    tables: &[Table],
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    progress: impl Fn(u64),
) -> Result<(), CopyError> {
    target.execute("BEGIN").await?;
    for Table { name, .. } in tables {
        // Unlike `DELETE`, it keeps everyone else out until the commit, and leaves no old rows in the server's files.
        target.execute(AssertSqlSafe(format!("TRUNCATE {name}"))).await?;
    }
    copy_tables(tables, source, target, progress).await?;
    for Table { name, .. } in tables {
        // Without statistics, PostgreSQL would plan the first queries as if for an empty table.
        target.execute(AssertSqlSafe(format!("ANALYZE {name}"))).await?;
    }
    Ok(())
}

pub(super) async fn count(database: &mut AnyConnection, table: &Table) -> sqlx::Result<u64> {
    let rows = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", table.name)));
    rows.fetch_one(database).await.map(i64::unsigned_abs)
}

async fn insert(table: &Table, rows: &[AnyRow], target: &mut AnyConnection) -> sqlx::Result<()> {
    let head = format!("INSERT INTO {} ({}) VALUES", table.name, table.column_names());
    let mut insert = sqlx::query(with_rows(&head, (rows.len(), table.columns.len()), ""));
    for row in rows {
        for (index, column) in table.columns.iter().enumerate() {
            insert = match &*column.declared_type {
                "BIGINT" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                "DOUBLE PRECISION" => insert.bind(row.try_get::<Option<f64>, _>(index)?),
                _ => insert.bind(row.try_get::<Option<String>, _>(index)?),
            };
        }
    }
    insert.execute(target).await.map(drop)
}
