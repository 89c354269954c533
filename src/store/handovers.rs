//! The offers with which a new process takes a running one's place.

use std::sync::Arc;
use std::time::Duration;

use super::columns::narrow;
use super::{Database, Result};
use crate::game::Timestamp;
use crate::shard::Shards;

const KEEP_FOR: Duration = Duration::from_hours(1);

/// A process offers to answer every interaction on these shards that is made from `switch_at` on.
#[derive(Debug, Clone, Copy)]
pub struct Offer {
    pub shards: Shards,
    pub switch_at: Timestamp,
}

/// Every call may be repeated after an error. Of `accept` and `withdraw`, the first decides for both processes.
pub struct HandoverStore(pub Arc<Database>);

impl HandoverStore {
    pub async fn make(&self, Offer { shards, switch_at }: Offer) -> Result<()> {
        let clean_up = sqlx::query("DELETE FROM handovers WHERE switch_at < $1").bind((switch_at - KEEP_FOR).0);
        clean_up.execute(&self.0.writer).await?;
        let query = sqlx::query("INSERT INTO handovers VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING");
        let query = query.bind(switch_at.0).bind(i64::from(shards.first)).bind(i64::from(shards.last));
        Ok(query.bind(i64::from(shards.count)).execute(&self.0.writer).await.map(drop)?)
    }

    /// The offers that nobody has accepted and whose time has not come.
    pub async fn open(&self, now: Timestamp) -> Result<Vec<Offer>> {
        let sql = "SELECT switch_at, first_shard, last_shard, shard_count FROM handovers
            WHERE switch_at > $1 AND is_accepted = 0 ORDER BY switch_at";
        let offer = |(switch_at, first, last, count): (i64, i64, i64, i64)| {
            let shards = Shards { first: narrow(first)?, last: narrow(last)?, count: narrow(count)? };
            Ok(Offer { shards, switch_at: Timestamp(switch_at) })
        };
        sqlx::query_as(sql).bind(now.0).fetch_all(&self.0.readers).await?.into_iter().map(offer).collect()
    }

    /// False if the offer has been withdrawn.
    pub async fn accept(&self, offer: Offer) -> Result<bool> {
        self.change("UPDATE handovers SET is_accepted = 1 WHERE switch_at = $1 AND first_shard = $2", offer).await
    }

    /// False if the offer has been accepted.
    pub async fn withdraw(&self, offer: Offer) -> Result<bool> {
        let sql = "DELETE FROM handovers WHERE switch_at = $1 AND first_shard = $2 AND is_accepted = 0";
        self.change(sql, offer).await?;
        Ok(!self.is_accepted(offer).await?)
    }

    /// Removes the offer even if it has been accepted.
    pub async fn cancel(&self, offer: Offer) -> Result<()> {
        self.change("DELETE FROM handovers WHERE switch_at = $1 AND first_shard = $2", offer).await.map(drop)
    }

    pub async fn is_accepted(&self, offer: Offer) -> Result<bool> {
        let sql = "SELECT is_accepted FROM handovers WHERE switch_at = $1 AND first_shard = $2";
        let query = sqlx::query_scalar(sql).bind(offer.switch_at.0).bind(i64::from(offer.shards.first));
        Ok(query.fetch_optional(&self.0.readers).await? == Some(1_i64))
    }

    async fn change(&self, sql: &'static str, offer: Offer) -> Result<bool> {
        let query = sqlx::query(sql).bind(offer.switch_at.0).bind(i64::from(offer.shards.first));
        Ok(query.execute(&self.0.writer).await?.rows_affected() > 0)
    }
}
