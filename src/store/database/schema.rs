//! Reads the tables of a SQLite database, so that code which copies them needs no change for a new one.

use sqlx::AnyExecutor;

/// Starts the name of everything that a rebuild makes.
pub const COPY_PREFIX: &str = "copy_of_";

pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
}

pub struct Column {
    pub name: String,
    pub declared_type: String,
}

impl Table {
    /// The bot's own tables, without the list of migrations.
    pub async fn all(database: impl AnyExecutor<'_>) -> sqlx::Result<Vec<Self>> {
        let sql = "SELECT tables.name, columns.name, columns.type
            FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
            WHERE tables.type = 'table' AND tables.name NOT GLOB 'sqlite_*' AND tables.name NOT GLOB $1 || '*'
                AND tables.name <> '_sqlx_migrations'
            ORDER BY tables.rowid, columns.cid";
        let rows: Vec<(String, String, String)> = sqlx::query_as(sql).bind(COPY_PREFIX).fetch_all(database).await?;
        let column = |(_, name, kind): &(_, String, String)| Column { name: name.clone(), declared_type: kind.clone() };
        let table =
            |rows: &[(String, _, _)]| Self { name: rows[0].0.clone(), columns: rows.iter().map(column).collect() };
        Ok(rows.chunk_by(|one, next| one.0 == next.0).map(table).collect())
    }

    /// The names of the tables that a rebuild has made.
    pub async fn copies(database: impl AnyExecutor<'_>) -> sqlx::Result<Vec<String>> {
        let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB $1 || '*'";
        sqlx::query_scalar(sql).bind(COPY_PREFIX).fetch_all(database).await
    }

    /// Separated by commas.
    pub fn column_names(&self) -> String {
        self.columns.iter().map(|column| &*column.name).collect::<Vec<_>>().join(", ")
    }
}
