//! Reads the running bot's heartbeats, for `inarow health`.

use std::ops::Range;

use sqlx::Connection;

use crate::config::DatabaseUrl;
use crate::game::Timestamp;
use crate::shard::Shard;
use crate::store::database::{OpenError, connect};

/// The shards that were connected and saving moves at some time in `period`, the latest first.
pub async fn healthy_shards(url: &DatabaseUrl, period: Range<Timestamp>) -> Result<Vec<Shard>, OpenError> {
    let mut database = connect(url).await?;
    let sql = "SELECT shard, shard_count FROM shards WHERE healthy_at BETWEEN $1 AND $2 ORDER BY healthy_at DESC";
    let rows: Vec<(i64, i64)> =
        sqlx::query_as(sql).bind(period.start.0).bind(period.end.0).fetch_all(&mut database).await?;
    database.close().await?;
    let shard = |(id, count): (i64, i64)| Some(Shard { id: id.try_into().ok()?, count: count.try_into().ok()? });
    Ok(rows.into_iter().filter_map(shard).collect())
}
