//! When each shard was last connected, and its recent outages.

use std::sync::Arc;

use super::columns::narrow;
use super::{Database, Result, document};
use crate::game::{Outage, Timestamp};
use crate::shard::Shard;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heartbeat {
    pub shard: Shard,
    /// The last time at which anything arrived from Discord.
    pub alive_at: Timestamp,
    /// Oldest first.
    pub outages: Vec<Outage>,
}

pub struct HeartbeatStore(pub Arc<Database>);

impl HeartbeatStore {
    /// The last heartbeat of every shard, for every shard count that was ever used.
    pub async fn all(&self) -> Result<Vec<Heartbeat>> {
        let rows: Vec<(i64, i64, i64)> =
            sqlx::query_as("SELECT shard_count, shard, alive_at FROM shards").fetch_all(&self.0.readers).await?;
        let mut heartbeats = Vec::new();
        for (shard_count, shard, alive_at) in rows {
            let outages = sqlx::query_scalar("SELECT outages FROM shards WHERE shard_count = $1 AND shard = $2");
            let outages = outages.bind(shard_count).bind(shard).fetch_optional(&self.0.readers).await;
            heartbeats.push(Heartbeat {
                shard: Shard { id: narrow(shard)?, count: narrow(shard_count)? },
                alive_at: Timestamp(alive_at),
                outages: document::readable("shards", outages)?.unwrap_or_default(),
            });
        }
        Ok(heartbeats)
    }

    /// `healthy_at` is the host's time if the shard is working, for `inarow health`.
    pub async fn save(&self, beat: &Heartbeat, healthy_at: Option<Timestamp>) -> Result<()> {
        let sql = "INSERT INTO shards (shard_count, shard, alive_at, outages, healthy_at) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (shard_count, shard) DO UPDATE SET alive_at = $3, outages = $4, healthy_at = $5";
        let query = sqlx::query(sql).bind(i64::from(beat.shard.count)).bind(i64::from(beat.shard.id));
        let query = query.bind(beat.alive_at.0).bind(document::encode(&beat.outages)?);
        query.bind(healthy_at.map(|at| at.0)).execute(&self.0.writer).await?;
        Ok(())
    }
}
