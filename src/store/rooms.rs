//! Finding, loading and saving rooms.

use std::sync::Arc;

use futures::{StreamExt, TryStreamExt, stream};
use quick_cache::sync::Cache;
use sqlx::AnyExecutor;
use sqlx::query::QueryScalar;

use super::columns::{Bigint, narrow};
use super::room_row::Columns;
use super::writer::WriteQueue;
use super::{Database, Result, Saved, StoreError, Write, Writer, document};
use crate::game::{PlayerId, Timestamp};
use crate::room::{ChannelId, GuildId, Room, RoomId};
use crate::shard::Shard;

const CACHED_ROOMS: usize = 1024;
const CONCURRENT_LOADS: usize = 2;

/// One player's challenges that nobody has accepted.
#[derive(Debug, Clone, Copy)]
pub struct ChallengeCounts {
    pub waiting: usize,
    pub recent: usize,
    pub recent_to_named: usize,
    /// Whether one to the given target is waiting, or ended recently.
    pub has_asked_target: bool,
}

pub struct RoomStore {
    database: Arc<Database>,
    writes: WriteQueue,
    /// The rooms that this process wrote last, so that most moves need no read.
    cache: Cache<RoomId, Arc<Room>>,
}

impl RoomStore {
    /// Nothing is saved unless the writer runs.
    pub fn new(database: Arc<Database>) -> (Self, Writer) {
        let (writer, queue) = Writer::new(Arc::clone(&database));
        (Self { database, writes: queue, cache: Cache::new(CACHED_ROOMS) }, writer)
    }

    /// It may be out of date, because another process may have changed the room.
    pub fn cached(&self, id: RoomId) -> Option<Room> {
        self.cache.get(&id).map(Arc::unwrap_or_clone)
    }

    pub async fn get(&self, id: RoomId) -> Result<Option<Room>> {
        match read(&self.database.readers, id).await {
            Err(error @ StoreError::Unreadable(_)) => set_aside(&self.database.writer, id, &error).await.map(|()| None),
            room => room,
        }
    }

    pub async fn save(&self, write: Write) -> Result<Saved> {
        let has_same_columns = |room: &Room| {
            let previous = self.cache.peek(&room.id()).filter(|cached| cached.version().next() == room.version());
            previous.is_some_and(|previous| Columns::of(&previous) == Columns::of(room))
        };
        let is_document_only =
            matches!(&write.rooms[..], [room] if write.standings.is_empty() && has_same_columns(room));
        let (write, saved) = self.writes.send(write, is_document_only).await?;
        for room in write.rooms {
            let will_change = room.is_open() || room.display().unconfirmed_since().is_some();
            if matches!(saved, Ok(Saved::Yes)) && will_change {
                self.cache.insert(room.id(), Arc::new(room));
            } else {
                self.cache.remove(&room.id());
            }
        }
        saved
    }

    pub async fn delete(&self, id: RoomId) -> Result<()> {
        sqlx::query("DELETE FROM rooms WHERE id = $1").bind(id.bigint()).execute(&self.database.writer).await?;
        self.cache.remove(&id);
        Ok(())
    }

    /// A player's live games and waiting challenges, oldest first.
    pub async fn open_of(&self, player: PlayerId) -> Result<Vec<Room>> {
        let sql = "SELECT id FROM rooms WHERE host = $1 AND status IN ('challenge', 'live') AND ended_at IS NULL
            UNION ALL SELECT id FROM rooms WHERE guest = $1 AND status IN ('challenge', 'live') AND ended_at IS NULL
            ORDER BY id";
        let mut rooms = self.load(sql, [player.bigint()]).await?;
        rooms.retain(Room::is_open);
        Ok(rooms)
    }

    /// A player's last games that had a result, in one server or outside any, newest first.
    pub async fn finished_of(&self, player: PlayerId, guild: Option<GuildId>, limit: u8) -> Result<Vec<Room>> {
        let sql = "SELECT id FROM (
                SELECT * FROM (
                    SELECT id, ended_at FROM rooms WHERE host = $1 AND status = 'finished' AND guild = $2
                    ORDER BY ended_at DESC LIMIT $3) AS as_host
                UNION ALL SELECT * FROM (
                    SELECT id, ended_at FROM rooms WHERE guest = $1 AND status = 'finished' AND guild = $2
                    ORDER BY ended_at DESC LIMIT $3) AS as_guest
            ) AS played ORDER BY ended_at DESC LIMIT $3";
        self.load(sql, [player.bigint(), guild.bigint(), limit.into()]).await
    }

    /// Every room that names a player, oldest first.
    pub async fn all_of(&self, player: PlayerId) -> Result<Vec<Room>> {
        self.load("SELECT id FROM rooms WHERE host = $1 OR guest = $1 ORDER BY id", [player.bigint()]).await
    }

    pub async fn has_exhibition(&self, channel: ChannelId) -> Result<bool> {
        Ok(self.count("SELECT COUNT(*) FROM rooms WHERE watch_channel = $1", [channel.bigint()]).await? > 0)
    }

    pub async fn count_live(&self) -> Result<usize> {
        self.count("SELECT COUNT(*) FROM rooms WHERE due_at IS NOT NULL AND status = 'live'", []).await
    }

    pub async fn live_in(&self, shard: Shard) -> Result<Vec<RoomId>> {
        let sql = "SELECT id FROM rooms WHERE due_at IS NOT NULL AND status = 'live' AND (guild >> 22) % $1 = $2";
        self.ids(sql, [shard.count.into(), shard.id.into()]).await
    }

    /// A server's live games and waiting challenges.
    pub async fn open_in(&self, guild: GuildId) -> Result<Vec<RoomId>> {
        let sql = "SELECT id FROM rooms WHERE guild = $1 AND status IN ('challenge', 'live') AND ended_at IS NULL";
        self.ids(sql, [guild.bigint()]).await
    }

    pub async fn count_live_of(&self, player: PlayerId) -> Result<usize> {
        let sql = "SELECT (SELECT COUNT(*) FROM rooms WHERE host = $1 AND status = 'live')
            + (SELECT COUNT(*) FROM rooms WHERE guest = $1 AND status = 'live')";
        self.count(sql, [player.bigint()]).await
    }

    /// A challenge is recent if it was made after `since`.
    pub async fn count_challenges(
        &self,
        challenger: PlayerId,
        target: Option<PlayerId>,
        since: Timestamp,
    ) -> Result<ChallengeCounts> {
        let sql = "SELECT COUNT(*) FILTER (WHERE ended_at IS NULL), COUNT(*) FILTER (WHERE id >= $2),
                COUNT(guest) FILTER (WHERE id >= $2), COUNT(*) FILTER (WHERE guest = $3 AND COALESCE(ended_at, $4) >= $4)
            FROM rooms WHERE host = $1 AND status = 'challenge'";
        let query = sqlx::query_as(sql).bind(challenger.bigint()).bind(RoomId::new(since, 0).bigint());
        let query = query.bind(target.map(Bigint::bigint)).bind(since.0);
        let (waiting, recent, named, asked): (i64, i64, i64, i64) = query.fetch_one(&self.database.readers).await?;
        let [waiting, recent, recent_to_named] = [narrow(waiting)?, narrow(recent)?, narrow(named)?];
        Ok(ChallengeCounts { waiting, recent, recent_to_named, has_asked_target: asked > 0 })
    }

    /// A player's games against people that were aborted after `since`.
    pub async fn aborted_of(&self, player: PlayerId, since: Timestamp) -> Result<Vec<Room>> {
        let sql = "SELECT id FROM rooms WHERE host = $1 AND status = 'void' AND ended_at > $2 AND guest IS NOT NULL
            UNION ALL SELECT id FROM rooms WHERE guest = $1 AND status = 'void' AND ended_at > $2";
        self.load(sql, [player.bigint(), since.0]).await
    }

    /// A player's games against people that had a result after `since`.
    pub async fn finished_since(&self, player: PlayerId, since: Timestamp) -> Result<Vec<Room>> {
        let sql = "SELECT id FROM rooms WHERE host = $1 AND status = 'finished' AND ended_at > $2 AND guest IS NOT NULL
            UNION ALL SELECT id FROM rooms WHERE guest = $1 AND status = 'finished' AND ended_at > $2";
        self.load(sql, [player.bigint(), since.0]).await
    }

    /// A player's live games, except one if it is named.
    pub async fn live_of(&self, player: PlayerId, except: Option<RoomId>) -> Result<Vec<Room>> {
        let sql = "SELECT id FROM rooms WHERE host = $1 AND status = 'live' AND id <> $2
            UNION ALL SELECT id FROM rooms WHERE guest = $1 AND status = 'live' AND id <> $2";
        self.load(sql, [player.bigint(), except.map_or(0, Bigint::bigint)]).await
    }

    /// A shard's rooms that are due at `now`, each with its due time, latest first.
    pub async fn due(&self, shard: Shard, now: Timestamp, limit: usize) -> Result<Vec<(RoomId, Timestamp)>> {
        let sql =
            "SELECT id, due_at FROM rooms WHERE due_at <= $1 AND (guild >> 22) % $2 = $3 ORDER BY due_at DESC LIMIT $4";
        let query = sqlx::query_as(sql).bind(now.0).bind(i64::from(shard.count)).bind(i64::from(shard.id));
        let query = query.bind(i64::try_from(limit).unwrap_or(i64::MAX));
        let rows: Vec<(i64, i64)> = query.fetch_all(&self.database.readers).await?;
        Ok(rows.into_iter().map(|(id, due_at)| (RoomId(id.cast_unsigned()), Timestamp(due_at))).collect())
    }

    /// Each room is read by itself, because one damaged byte would fail a query for all of them.
    async fn load<const N: usize>(&self, ids: &'static str, arguments: [i64; N]) -> Result<Vec<Room>> {
        let ids = self.ids(ids, arguments).await?;
        let rooms = stream::iter(ids).map(|id| self.get(id)).buffered(CONCURRENT_LOADS);
        Ok(rooms.try_collect::<Vec<_>>().await?.into_iter().flatten().collect())
    }

    async fn ids<const N: usize>(&self, sql: &'static str, arguments: [i64; N]) -> Result<Vec<RoomId>> {
        Ok(self.numbers(sql, arguments).await?.into_iter().map(|id| RoomId(id.cast_unsigned())).collect())
    }

    async fn count<const N: usize>(&self, sql: &'static str, arguments: [i64; N]) -> Result<usize> {
        narrow(self.numbers(sql, arguments).await?.into_iter().sum())
    }

    async fn numbers<const N: usize>(&self, sql: &'static str, arguments: [i64; N]) -> Result<Vec<i64>> {
        let query = arguments.into_iter().fold(sqlx::query_scalar(sql), QueryScalar::bind);
        Ok(query.fetch_all(&self.database.readers).await?)
    }
}

pub(super) async fn read(database: impl AnyExecutor<'_>, id: RoomId) -> Result<Option<Room>> {
    let query = sqlx::query_as("SELECT version, document FROM rooms WHERE id = $1 AND status <> 'unreadable'");
    let row: Option<(i64, String)> = query.bind(id.bigint()).fetch_optional(database).await?;
    let Some((version, json)) = row else { return Ok(None) };
    let room: Room = document::decode(&json)?;
    // Such a room could never be saved again.
    if (room.id(), room.version().bigint()) != (id, version) {
        return Err(StoreError::Unreadable("its id or version differs from its row's".to_owned()));
    }
    Ok(Some(room))
}

/// The row stays in the table, but no query finds it any more.
pub(super) async fn set_aside(database: impl AnyExecutor<'_>, id: RoomId, error: &StoreError) -> Result<()> {
    tracing::error!(room = id.0, %error, "a stored game was set aside");
    let sql = "UPDATE rooms SET status = 'unreadable', due_at = NULL, watch_channel = NULL WHERE id = $1";
    sqlx::query(sql).bind(id.bigint()).execute(database).await?;
    Ok(())
}
