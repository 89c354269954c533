//! Keeps two processes on one PostgreSQL from running the same shard, by advisory locks that die with their holder.

use std::future::pending;
use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::{Database, OpenError, connect};
use crate::config::DatabaseUrl;
use crate::shard::Shards;

/// The first halves of the locks' keys; the second is a shard's id, or the shard count.
const SHARD_LOCKS: i32 = i32::from_be_bytes(*b"row1");
const COUNT_LOCKS: i32 = i32::from_be_bytes(*b"row2");
const CHECK_EVERY: Duration = Duration::from_secs(2);
/// Makes the server let go within half a minute of a machine that vanished.
const KEEPALIVE: &str = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

/// This process's hold on its shards, until dropped.
#[must_use]
pub struct Claim(Option<AbortOnDropHandle<OpenError>>);

impl Claim {
    /// Resolves if another process took the shards while the database was out of reach. This one must then stop.
    pub async fn lost(self) -> OpenError {
        match self.0 {
            Some(keeper) => keeper.await.expect("the claim's task does not panic"),
            None => pending().await,
        }
    }
}

impl Database {
    pub async fn claim(&self, shards: Shards) -> Result<Claim, OpenError> {
        Ok(Claim(match self.url {
            // The lock on the file has already kept everyone else out.
            DatabaseUrl::Sqlite(_) => None,
            DatabaseUrl::Postgres(_) => {
                let holder = take_patiently(&self.url, shards, 10).await?;
                Some(AbortOnDropHandle::new(tokio::spawn(keep(holder, self.url.clone(), shards))))
            }
        }))
    }
}

async fn keep(mut holder: AnyConnection, url: DatabaseUrl, shards: Shards) -> OpenError {
    loop {
        sleep(CHECK_EVERY).await;
        if let Ok(Ok(())) = timeout(CHECK_EVERY * 5, holder.ping()).await {
            continue;
        }
        drop(holder);
        holder = loop {
            // Long enough for the server to give up on our own old connection.
            match take_patiently(&url, shards, 200).await {
                Ok(holder) => break holder,
                Err(OpenError::Sql(error)) => tracing::warn!(%error, "cannot reach the database; trying again"),
                Err(taken) => return taken,
            }
            sleep(CHECK_EVERY).await;
        };
    }
}

/// The locks of a process that has just died can outlive it by a moment.
async fn take_patiently(url: &DatabaseUrl, shards: Shards, retries: u32) -> Result<AnyConnection, OpenError> {
    let mut holder = connect(url).await?;
    holder.execute(KEEPALIVE).await?;
    for _ in 0..retries {
        if take(&mut holder, shards).await.is_ok() {
            return Ok(holder);
        }
        holder.execute("SELECT pg_advisory_unlock_all()::text").await?;
        sleep(Duration::from_millis(rand::random_range(150..250))).await;
    }
    take(&mut holder, shards).await.map(|()| holder)
}

async fn take(holder: &mut AnyConnection, shards: Shards) -> Result<(), OpenError> {
    let count = i64::from(shards.count);
    sqlx::query("SELECT pg_try_advisory_lock_shared($1, $2::int)")
        .bind(COUNT_LOCKS)
        .bind(count)
        .execute(&mut *holder)
        .await?;
    let other_count = sqlx::query_scalar(
        "SELECT objid::bigint FROM pg_locks
         WHERE locktype = 'advisory' AND objsubid = 2 AND classid::bigint = $1 AND objid::bigint <> $2
           AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
    );
    if let Some(other) = other_count.bind(COUNT_LOCKS).bind(count).fetch_optional(&mut *holder).await? {
        return Err(OpenError::OtherShardCount(other));
    }
    for shard in shards.iter() {
        let lock = sqlx::query_scalar::<_, bool>("SELECT pg_try_advisory_lock($1, $2::int)");
        if !lock.bind(SHARD_LOCKS).bind(i64::from(shard.id)).fetch_one(&mut *holder).await? {
            return Err(OpenError::ShardTaken(shard.id));
        }
    }
    Ok(())
}
