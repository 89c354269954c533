//! Stops two processes from running the same shard: on PostgreSQL with advisory locks, and on SQLite with the file's lock.

use std::future::pending;
use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor};
use tokio_util::task::AbortOnDropHandle;

use super::{Database, OpenError, connect, file};
use crate::clock::Clock;
use crate::config::DatabaseUrl;
use crate::retry::{FOREVER, retry};
use crate::shard::Shards;

/// The first halves of the locks' keys; the second is a shard's id, or the shard count.
const SHARD_LOCKS: i32 = i32::from_be_bytes(*b"row1");
const COUNT_LOCKS: i32 = i32::from_be_bytes(*b"row2");
const CHECK_EVERY: Duration = Duration::from_secs(2);
const PING_TIMEOUT: Duration = Duration::from_secs(10);
/// About two seconds.
const RETRIES_AT_START: usize = 5;
/// At least 40 seconds, in which the server gives up on our own old connection.
const RETRIES_AFTER_RECONNECT: usize = 10;
/// Makes the server release the locks within half a minute after a machine has vanished.
const KEEPALIVE: &str = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

/// This process's hold on its shards, until dropped.
#[must_use]
pub struct Claim(Option<AbortOnDropHandle<OpenError>>);

impl Claim {
    /// Resolves if another process took the shards while the database was out of reach. This one must then stop.
    pub async fn lost(&mut self) -> OpenError {
        match &mut self.0 {
            Some(keeper) => keeper.await.expect("the claim's task does not panic"),
            None => pending().await,
        }
    }
}

impl Database {
    pub async fn claim(&self, shards: Shards) -> Result<Claim, OpenError> {
        self.claim_with_retries(shards, RETRIES_AT_START).await
    }

    /// `None` while another process has the shards.
    pub async fn try_claim(&self, shards: Shards) -> Result<Option<Claim>, OpenError> {
        match self.claim_with_retries(shards, 0).await {
            Err(error) if is_taken(&error) => Ok(None),
            claim => claim.map(Some),
        }
    }

    async fn claim_with_retries(&self, shards: Shards, retries: usize) -> Result<Claim, OpenError> {
        if let DatabaseUrl::Sqlite(path) = &self.url {
            if !self.is_exclusive() {
                let lock = file::create_and_lock(path)?;
                self.lock.get_or_init(|| lock);
            }
            return Ok(Claim(None));
        }
        let holder = take_with_retries(&self.url, shards, retries).await?;
        Ok(Claim(Some(AbortOnDropHandle::new(tokio::spawn(keep(holder, self.url.clone(), shards))))))
    }
}

/// Whether any bot is running on this PostgreSQL database.
pub async fn is_any_held(database: &mut AnyConnection) -> sqlx::Result<bool> {
    let locks = "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    Ok(sqlx::query_scalar::<_, i64>(locks).fetch_one(database).await? > 0)
}

const fn is_taken(error: &OpenError) -> bool {
    matches!(error, OpenError::InUse(_) | OpenError::ShardTaken(_) | OpenError::OtherShardCount(_))
}

async fn keep(mut holder: AnyConnection, url: DatabaseUrl, shards: Shards) -> OpenError {
    let clock = Clock::system();
    let is_unreachable = |error: &OpenError| {
        let OpenError::Sql(error) = error else { return false };
        tracing::warn!(%error, "cannot reach the database; trying again");
        true
    };
    loop {
        clock.pause(CHECK_EVERY).await;
        if let Some(Ok(())) = clock.timeout(PING_TIMEOUT, holder.ping()).await {
            continue;
        }
        drop(holder);
        let take_again = || take_with_retries(&url, shards, RETRIES_AFTER_RECONNECT);
        holder = match retry(&clock, FOREVER, take_again, is_unreachable).await {
            Ok(holder) => holder,
            Err(taken) => return taken,
        };
    }
}

/// The locks of a connection that has just died can last a little longer. The server releases them in real time, so
/// this file uses the system's clock even in tests.
async fn take_with_retries(url: &DatabaseUrl, shards: Shards, retries: usize) -> Result<AnyConnection, OpenError> {
    let attempt = || async {
        let mut holder = connect(url).await?;
        holder.execute(KEEPALIVE).await?;
        take(&mut holder, shards).await.map(|()| holder)
    };
    retry(&Clock::system(), retries, attempt, is_taken).await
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
