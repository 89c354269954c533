//! A pool of connections on which every call has a time limit.
//!
//! sqlx's own pool tests a connection when it comes back, with no limit. One stalled connection would hold its place
//! for ever.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{fmt, io};

use deadpool::managed::{self, Metrics, Object, PoolError, QueueMode, RecycleError, RecycleResult};
use futures::future::BoxFuture;
use futures::stream::{self, BoxStream};
use futures::{FutureExt, StreamExt, TryFutureExt, TryStreamExt};
use sqlx::any::{AnyConnectOptions, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::{Any, AnyConnection, AssertSqlSafe, ConnectOptions, Connection as _, Either, Execute, Executor, SqlStr};
use tokio::time::timeout;

use super::file::Watch;

#[derive(Clone, Copy)]
pub struct TimeLimits {
    /// To get a connection, and to get a lock in the database.
    pub wait: Duration,
    /// For a whole statement.
    pub call: Duration,
}

#[derive(Clone)]
pub struct Connector {
    pub options: AnyConnectOptions,
    /// The statements that each new connection runs first.
    pub settings: String,
    /// A connection that has been idle for longer is tested before use.
    pub trusted_idle: Duration,
    pub limits: TimeLimits,
    /// If set, a change counts only if SQLite's files are still in place afterwards.
    pub files: Option<Arc<Watch>>,
    /// Counts the calls that fail.
    pub errors: Arc<AtomicU64>,
}

impl managed::Manager for Connector {
    type Type = AnyConnection;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<AnyConnection> {
        let mut connection = self.options.connect().await?;
        connection.execute(AssertSqlSafe(self.settings.clone())).await?;
        Ok(connection)
    }

    async fn recycle(&self, connection: &mut AnyConnection, metrics: &Metrics) -> RecycleResult<sqlx::Error> {
        // Half of the time is left for making a new connection.
        if metrics.last_used() < self.trusted_idle
            || matches!(timeout(self.limits.wait / 2, connection.ping()).await, Ok(Ok(())))
        {
            Ok(())
        } else {
            Err(RecycleError::message("no answer"))
        }
    }
}

pub struct Pool(managed::Pool<Connector>);

impl Pool {
    pub fn new(connector: Connector, size: usize) -> Self {
        let builder = managed::Pool::builder(connector).max_size(size).queue_mode(QueueMode::Lifo);
        Self(builder.build().expect("only deadpool's own timeouts need a runtime"))
    }

    pub async fn acquire(&self) -> sqlx::Result<Connection<'_>> {
        let TimeLimits { wait, call } = self.0.manager().limits;
        let object = self.0.get().map_err(|error| match error {
            PoolError::Backend(error) => error,
            _ => sqlx::Error::PoolClosed,
        });
        let object = self.within(wait, object).await?;
        Ok(Connection { pool: self, object: Some(object), limit: call, in_transaction: false, is_in_doubt: false })
    }

    pub async fn close(&self) {
        let idle = self.take_idle();
        self.0.close();
        for connection in idle {
            // The database loses nothing if a connection just ends.
            let _ = connection.close().await;
        }
    }

    async fn within<T>(&self, limit: Duration, work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
        let outcome = timeout(limit, work).await.unwrap_or_else(|_| {
            // Whatever stalled one connection has probably stalled the others.
            self.take_idle();
            Err(io::Error::new(io::ErrorKind::TimedOut, format!("no answer in {limit:?}")).into())
        });
        outcome.inspect_err(|_| _ = self.0.manager().errors.fetch_add(1, Ordering::Relaxed))
    }

    fn take_idle(&self) -> Vec<AnyConnection> {
        self.0.retain(|_, _| false).removed
    }
}

/// It goes back to the pool only if it is known to be idle. Otherwise it is closed, which also rolls back.
pub struct Connection<'p> {
    pool: &'p Pool,
    /// `None` only while it is dropped.
    object: Option<Object<Connector>>,
    limit: Duration,
    in_transaction: bool,
    /// Its last call has failed, or has not ended.
    is_in_doubt: bool,
}

impl Connection<'_> {
    /// For work that takes as long as the database is large, and that no player waits for.
    pub fn without_limit(mut self) -> Self {
        self.limit = Duration::MAX;
        self
    }

    pub(super) async fn begin(mut self, statement: &'static str) -> sqlx::Result<Self> {
        self.in_transaction = true;
        self.execute(sqlx::query(statement)).await.map(|_| self)
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        self.end_transaction("COMMIT").await
    }

    pub async fn rollback(self) -> sqlx::Result<()> {
        self.end_transaction("ROLLBACK").await
    }

    async fn end_transaction(mut self, statement: &'static str) -> sqlx::Result<()> {
        self.in_transaction = false;
        self.execute(sqlx::query(statement)).await.map(drop)
    }

    fn call<'e, T: Send + 'e>(
        &'e mut self,
        call: impl FnOnce(&'e mut AnyConnection) -> BoxFuture<'e, sqlx::Result<T>>,
    ) -> BoxFuture<'e, sqlx::Result<T>> {
        let Self { pool, object, limit, in_transaction, is_in_doubt } = self;
        *is_in_doubt = true;
        let running = call(object.as_mut().expect("it is not dropped"));
        Box::pin(async move {
            let output = pool.within(*limit, running).await?;
            if let Some(files) = pool.0.manager().files.as_ref().filter(|_| !*in_transaction) {
                files.check()?;
            }
            *is_in_doubt = false;
            Ok(output)
        })
    }
}

impl Drop for Connection<'_> {
    fn drop(&mut self) {
        if self.in_transaction || self.is_in_doubt {
            self.object.take().map(Object::take);
        }
    }
}

type Step = Either<AnyQueryResult, AnyRow>;

/// The rows are all read before the first is given out, so that a slow caller does not use up the time limit.
fn steps(all: BoxFuture<'_, sqlx::Result<Vec<Step>>>) -> BoxStream<'_, sqlx::Result<Step>> {
    all.map_ok(|steps| stream::iter(steps).map(Ok)).try_flatten_stream().boxed()
}

impl<'c> Executor<'c> for &'c mut Connection<'_> {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(self, query: E) -> BoxStream<'e, sqlx::Result<Step>>
    where
        'c: 'e,
    {
        steps(self.call(|connection| connection.fetch_many(query).try_collect().boxed()))
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        self.call(|connection| connection.fetch_optional(query))
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.call(|connection| connection.prepare_with(sql, types))
    }
}

impl<'c> Executor<'c> for &'c Pool {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(self, query: E) -> BoxStream<'e, sqlx::Result<Step>>
    where
        'c: 'e,
    {
        steps(Box::pin(async { self.acquire().await?.fetch_many(query).try_collect().await }))
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        Box::pin(async { self.acquire().await?.fetch_optional(query).await })
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        Box::pin(async move { self.acquire().await?.prepare_with(sql, types).await })
    }
}

// sqlx asks for these. Derived ones would print the database's password.
impl fmt::Debug for Pool {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.status().fmt(out)
    }
}

impl fmt::Debug for Connection<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pool.fmt(out)
    }
}
