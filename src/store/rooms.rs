//! Reading and writing the `matches` table.

use std::sync::Arc;

use sqlx::any::AnyArguments;
use sqlx::query::QueryScalar;
use sqlx::{Any, Executor};

use super::columns::{Bigint, from_json, to_json, with_rows};
use super::{Result, Store};
use crate::game::{Ending, Game, PlayerId, Timestamp};
use crate::room::{ChannelId, GuildId, Room, RoomId};
use crate::shard::Shard;

/// The columns by which a room is looked up. A move leaves them as they are.
#[derive(PartialEq, Eq)]
pub(super) struct Keys {
    status: &'static str,
    host: Option<i64>,
    guest: Option<i64>,
    ended_at: Option<i64>,
    watch_channel: Option<i64>,
}

impl Keys {
    pub(super) fn of(room: &Room) -> Self {
        let person = |index: usize| room.people.get(index).map(|person| person.id.bigint());
        // The target of a challenge stays its guest, and so stays shielded, if its author erases their data.
        let has_lost_host = room.challenge().is_some_and(|challenge| challenge.challenger == PlayerId::NOBODY);
        let (host, guest) = if has_lost_host { (None, person(0)) } else { (person(0), person(1)) };
        Self {
            status: match room.game().map(Game::ending) {
                None => "challenge",
                Some(None) => "live",
                Some(Some(Ending::Win(..) | Ending::Draw(_))) if !room.is_exhibition() => "finished",
                Some(Some(_)) => "void",
            },
            host,
            guest,
            ended_at: room.ended_at.map(|at| at.0),
            watch_channel: (room.is_exhibition() && room.is_open()).then(|| room.place.channel.bigint()),
        }
    }
}

type Ids<'q> = QueryScalar<'q, Any, i64, AnyArguments>;

fn bind_state<'q>(query: Ids<'q>, room: &Room) -> Result<Ids<'q>> {
    let query = query.bind(room.id.bigint()).bind(room.version.bigint());
    Ok(query.bind(room.due_at().map(|at| at.0)).bind(room.changed_at.0).bind(to_json(room)?))
}

/// Writes each room that is new or directly follows the stored version, and returns their ids.
pub(super) async fn upsert(executor: impl Executor<'_, Database = Any>, rooms: &[&Room]) -> Result<Vec<RoomId>> {
    let sql = with_rows(
        "INSERT INTO matches
            (id, version, due_at, changed_at, room, guild, status, host, guest, ended_at, watch_channel) VALUES",
        (rooms.len(), 11),
        "ON CONFLICT (id) DO UPDATE SET
            version = excluded.version, due_at = excluded.due_at, changed_at = excluded.changed_at,
            room = excluded.room, status = excluded.status, host = excluded.host, guest = excluded.guest,
            ended_at = excluded.ended_at, watch_channel = excluded.watch_channel
        WHERE matches.version = excluded.version - 1 RETURNING id",
    );
    let mut query = sqlx::query_scalar(sql);
    for room in rooms {
        let Keys { status, host, guest, ended_at, watch_channel } = Keys::of(room);
        query = bind_state(query, room)?.bind(room.place.guild.bigint()).bind(status);
        query = query.bind(host).bind(guest).bind(ended_at).bind(watch_channel);
    }
    written(executor, query, rooms).await
}

/// [`upsert`] for rooms whose [`Keys`] stay as they are, so that SQLite need not rewrite their indexes.
pub(super) async fn advance(executor: impl Executor<'_, Database = Any>, rooms: &[&Room]) -> Result<Vec<RoomId>> {
    let sql = with_rows(
        "UPDATE matches SET version = column2, due_at = column3, changed_at = column4, room = column5 FROM (VALUES",
        (rooms.len(), 5),
        ") AS newer WHERE id = column1 AND version = column2 - 1 RETURNING id",
    );
    written(executor, rooms.iter().copied().try_fold(sqlx::query_scalar(sql), bind_state)?, rooms).await
}

async fn written(executor: impl Executor<'_, Database = Any>, query: Ids<'_>, rooms: &[&Room]) -> Result<Vec<RoomId>> {
    let ids = if rooms.is_empty() { Vec::new() } else { query.fetch_all(executor).await? };
    Ok(ids.into_iter().map(match_id).collect())
}

const fn match_id(stored: i64) -> RoomId {
    RoomId(stored.cast_unsigned())
}

impl Store {
    /// The room as this process last wrote it, which another may have changed since.
    pub fn recent_room(&self, id: RoomId) -> Option<Room> {
        self.recent.get(&id).map(Arc::unwrap_or_clone)
    }

    pub async fn room(&self, id: RoomId) -> Result<Option<Room>> {
        Ok(self.rooms("SELECT room FROM matches WHERE id = $1", [id.bigint()]).await?.pop())
    }

    /// A player's live matches, and their challenges whether waiting or lately closed, oldest first.
    pub async fn current_rooms(&self, player: PlayerId) -> Result<Vec<Room>> {
        let sql = "SELECT room FROM matches WHERE host = $1 AND status IN ('challenge', 'live')
            UNION ALL SELECT room FROM matches WHERE guest = $1 AND status IN ('challenge', 'live')";
        let mut rooms = self.rooms(sql, [player.bigint()]).await?;
        rooms.sort_by_key(|room| room.id);
        Ok(rooms)
    }

    /// A player's latest matches that had a result, in one server or outside any, newest first.
    pub async fn finished_rooms(&self, player: PlayerId, guild: Option<GuildId>, most: u8) -> Result<Vec<Room>> {
        let sql = "SELECT room FROM (
                SELECT * FROM (
                    SELECT room, ended_at FROM matches
                    WHERE host = $1 AND status = 'finished' AND guild = $2
                    ORDER BY ended_at DESC LIMIT $3) AS hosted
                UNION ALL SELECT * FROM (
                    SELECT room, ended_at FROM matches WHERE guest = $1 AND status = 'finished' AND guild = $2
                    ORDER BY ended_at DESC LIMIT $3) AS visited
            ) AS played ORDER BY ended_at DESC LIMIT $3";
        self.rooms(sql, [player.bigint(), guild.bigint(), most.into()]).await
    }

    /// Every room that names a player, oldest first.
    pub async fn all_rooms(&self, player: PlayerId) -> Result<Vec<Room>> {
        self.rooms("SELECT room FROM matches WHERE host = $1 OR guest = $1 ORDER BY id", [player.bigint()]).await
    }

    pub async fn exhibition_in(&self, channel: ChannelId) -> Result<Option<Room>> {
        Ok(self.rooms("SELECT room FROM matches WHERE watch_channel = $1", [channel.bigint()]).await?.pop())
    }

    pub async fn count_live_matches(&self) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM matches WHERE due_at IS NOT NULL AND status = 'live'";
        Ok(sqlx::query_scalar(sql).fetch_one(self.readers()).await?)
    }

    /// A shard's rooms that are due by `now`, with the moment, most overdue first.
    pub async fn due(&self, shard: Shard, now: Timestamp, most: u16) -> Result<Vec<(RoomId, Timestamp)>> {
        let sql =
            "SELECT id, due_at FROM matches WHERE due_at <= $1 AND (guild >> 22) % $2 = $3 ORDER BY due_at LIMIT $4";
        let query = sqlx::query_as(sql).bind(now.0).bind(i64::from(shard.count)).bind(i64::from(shard.id));
        let rows: Vec<(i64, i64)> = query.bind(i64::from(most)).fetch_all(self.readers()).await?;
        Ok(rows.into_iter().map(|(id, due_at)| (match_id(id), Timestamp(due_at))).collect())
    }

    /// A shard's rooms that changed from `since` on and have not settled yet.
    pub async fn changed_since(&self, shard: Shard, since: Timestamp, now: Timestamp) -> Result<Vec<Room>> {
        let sql = "SELECT room FROM matches WHERE due_at <= $1 AND changed_at >= $2 AND (guild >> 22) % $3 = $4";
        self.rooms(sql, [(now + Room::SETTLES_AFTER).0, since.0, shard.count.into(), shard.id.into()]).await
    }

    pub async fn delete_room(&self, id: RoomId) -> Result<()> {
        sqlx::query("DELETE FROM matches WHERE id = $1").bind(id.bigint()).execute(&self.database.writer).await?;
        self.recent.remove(&id);
        Ok(())
    }

    async fn rooms<const N: usize>(&self, sql: &'static str, arguments: [i64; N]) -> Result<Vec<Room>> {
        let query = arguments.into_iter().fold(sqlx::query_scalar(sql), QueryScalar::bind);
        let documents: Vec<String> = query.fetch_all(self.readers()).await?;
        documents.iter().map(|room| from_json(room)).collect()
    }

    pub(super) fn readers(&self) -> &sqlx::AnyPool {
        &self.database.readers
    }
}
