//! The accounts that cause the most load, and those that the host has blocked.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyExecutor;

use super::columns::{Bigint, account, kind_of, narrow};
use super::{Database, Result};
use crate::game::Timestamp;
use crate::room::Account;

/// What an account has asked of the bot.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    pub interactions: u32,
    /// For searches and pictures.
    pub engine_time: Duration,
}

#[derive(Clone)]
pub struct AbuseStore(pub Arc<Database>);

impl AbuseStore {
    pub async fn blocked(&self) -> Result<HashSet<Account>> {
        blocked(&self.0.readers).await
    }

    /// Returns whether that changed anything.
    pub async fn block(&self, account: Account) -> Result<bool> {
        self.change("INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING", account).await
    }

    /// Returns whether that changed anything.
    pub async fn unblock(&self, account: Account) -> Result<bool> {
        self.change("DELETE FROM blocks WHERE kind = $1 AND id = $2", account).await
    }

    /// Also deletes what was saved before `keep_from`.
    pub async fn save_usage(&self, usage: &[(Account, Usage)], now: Timestamp, keep_from: Timestamp) -> Result<()> {
        let mut transaction = self.0.begin().await?;
        sqlx::query("DELETE FROM heavy_use WHERE saved_at < $1").bind(keep_from.0).execute(&mut transaction).await?;
        for &(account, Usage { interactions, engine_time }) in usage {
            let query = sqlx::query("INSERT INTO heavy_use VALUES ($1, $2, $3, $4, $5)").bind(now.0);
            let query = query.bind(kind_of(account)).bind(account.bigint()).bind(i64::from(interactions));
            query.bind(i64::try_from(engine_time.as_millis()).unwrap_or(i64::MAX)).execute(&mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Each account's total of what is saved.
    pub async fn usage(&self) -> Result<Vec<(Account, Usage)>> {
        let sql = "SELECT kind, id, CAST(SUM(interactions) AS BIGINT), CAST(SUM(engine_ms) AS BIGINT) FROM heavy_use
            GROUP BY kind, id";
        let usage = |(kind, id, interactions, engine_ms): (String, i64, i64, i64)| {
            let engine_time = Duration::from_millis(narrow(engine_ms)?);
            Ok((account(&kind, id)?, Usage { interactions: narrow(interactions)?, engine_time }))
        };
        sqlx::query_as(sql).fetch_all(&self.0.readers).await?.into_iter().map(usage).collect()
    }

    async fn change(&self, sql: &'static str, account: Account) -> Result<bool> {
        let query = sqlx::query(sql).bind(kind_of(account)).bind(account.bigint());
        Ok(query.execute(&self.0.writer).await?.rows_affected() > 0)
    }
}

pub(super) async fn blocked(database: impl AnyExecutor<'_>) -> Result<HashSet<Account>> {
    let rows: Vec<(String, i64)> = sqlx::query_as("SELECT kind, id FROM blocks").fetch_all(database).await?;
    rows.into_iter().map(|(kind, id)| account(&kind, id)).collect()
}
