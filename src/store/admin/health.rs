//! Reads the running bot's heartbeats, for `inarow health`.

use sqlx::Connection;

use crate::config::DatabaseUrl;
use crate::game::Timestamp;
use crate::shard::Shard;
use crate::store::database::{OpenError, connect};

/// The shards that have recorded a heartbeat after `since`, the latest first.
pub async fn connected_shards(url: &DatabaseUrl, since: Timestamp) -> Result<Vec<Shard>, OpenError> {
    let mut database = connect(url).await?;
    let fresh = sqlx::query_as("SELECT shard, shard_count FROM shards WHERE alive_at > $1 ORDER BY alive_at DESC");
    let rows: Vec<(i64, i64)> = fresh.bind(since.0).fetch_all(&mut database).await?;
    database.close().await?;
    let shard = |(id, count): (i64, i64)| Some(Shard { id: id.try_into().ok()?, count: count.try_into().ok()? });
    Ok(rows.into_iter().filter_map(shard).collect())
}
