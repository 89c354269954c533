//! Values that no query filters on are stored as JSON documents: `{"format":2,"data":...}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sqlx::AnyExecutor;

use super::columns::unreadable;
use super::{Database, Result, StoreError};

const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Document<T> {
    format: u32,
    data: T,
}

pub fn encode(data: &impl Serialize) -> Result<String> {
    serde_json::to_string(&Document { format: FORMAT, data }).map_err(unreadable)
}

pub fn decode<T: DeserializeOwned>(json: &str) -> Result<T> {
    match serde_json::from_str(json) {
        Ok(Document { format: FORMAT, data }) => Ok(data),
        Ok(Document { format, .. }) => Err(unreadable(format_args!("it has the unknown format {format}"))),
        Err(error) => Err(json_error(&error)),
    }
}

/// Serde's own message may quote the document, which holds names and tokens.
pub(super) fn json_error(error: &serde_json::Error) -> StoreError {
    unreadable(format_args!("{:?} error in its JSON at column {}", error.classify(), error.column()))
}

/// Decodes the result of a query for one document. An unreadable one is logged, and then counts as missing.
pub(super) fn readable<T: DeserializeOwned>(table: &str, fetched: sqlx::Result<Option<String>>) -> Result<Option<T>> {
    match fetched.map_err(StoreError::from).and_then(|json| json.as_deref().map(decode).transpose()) {
        Err(error @ StoreError::Unreadable(_)) => {
            tracing::error!(table, %error, "using the defaults in place of a row");
            Ok(None)
        }
        decoded => decoded,
    }
}

/// The statements for a table that has an id and a document.
pub(super) struct DocumentTable {
    pub name: &'static str,
    pub read: &'static str,
    /// Creates the row if it is missing, and locks it. `$2` is the default document.
    pub lock: &'static str,
    pub write: &'static str,
}

impl DocumentTable {
    /// A missing row means the defaults.
    pub async fn read<T: DeserializeOwned + Default>(&self, database: impl AnyExecutor<'_>, id: i64) -> Result<T> {
        let fetched = sqlx::query_scalar(self.read).bind(id).fetch_optional(database).await;
        Ok(readable(self.name, fetched)?.unwrap_or_default())
    }

    /// If `edit` changes nothing, no row is created.
    pub async fn edit<T>(&self, database: &Database, id: i64, edit: impl FnOnce(&mut T)) -> Result<T>
    where
        T: Serialize + DeserializeOwned + Default + Clone + PartialEq,
    {
        let mut transaction = database.begin().await?;
        sqlx::query(self.lock).bind(id).bind(encode(&T::default())?).execute(&mut transaction).await?;
        let stored: T = self.read(&mut transaction, id).await?;
        let mut edited = stored.clone();
        edit(&mut edited);
        if edited == stored {
            transaction.rollback().await?;
        } else {
            sqlx::query(self.write).bind(id).bind(encode(&edited)?).execute(&mut transaction).await?;
            transaction.commit().await?;
        }
        Ok(edited)
    }
}
