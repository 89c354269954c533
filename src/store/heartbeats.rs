//! When each shard was last known to be connected, and what time it owes the clocks.

use super::columns::{from_json, narrow, to_json};
use super::{Result, Store};
use crate::game::{Outage, Timestamp};
use crate::shard::Shard;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heartbeat {
    pub shard: Shard,
    pub alive_at: Timestamp,
    /// Every change before this has reached its board, or never will.
    pub shown_until: Timestamp,
    /// Oldest first.
    pub outages: Vec<Outage>,
}

impl Store {
    /// The last heartbeat of every shard, under every shard count that was ever used.
    pub async fn heartbeats(&self) -> Result<Vec<Heartbeat>> {
        let sql = "SELECT shard_count, shard, alive_at, shown_until, outages FROM shards";
        let rows: Vec<(i64, i64, i64, i64, String)> = sqlx::query_as(sql).fetch_all(self.readers()).await?;
        let heartbeat = |(count, id, alive_at, shown_until, outages): (i64, i64, i64, i64, String)| {
            Ok(Heartbeat {
                shard: Shard { id: narrow(id)?, count: narrow(count)? },
                alive_at: Timestamp(alive_at),
                shown_until: Timestamp(shown_until),
                outages: from_json(&outages)?,
            })
        };
        rows.into_iter().map(heartbeat).collect()
    }

    pub async fn save_heartbeat(&self, beat: &Heartbeat) -> Result<()> {
        let sql = "INSERT INTO shards (shard_count, shard, alive_at, shown_until, outages) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (shard_count, shard) DO UPDATE SET alive_at = $3, shown_until = $4, outages = $5";
        let query = sqlx::query(sql).bind(i64::from(beat.shard.count)).bind(i64::from(beat.shard.id));
        let query = query.bind(beat.alive_at.0).bind(beat.shown_until.0).bind(to_json(&beat.outages)?);
        query.execute(&self.database.writer).await?;
        Ok(())
    }
}
