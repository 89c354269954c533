//! Reading and writing the `matches` table.

use sqlx::{Any, Executor};

use super::columns::{Bigint, from_json, insert_many, narrow, to_json};
use super::{Result, Store};
use crate::matches::{Ending, PlayerId, Timestamp};
use crate::rooms::{ChannelId, GuildId, MatchId, Room};
use crate::shard::Shard;

fn status(room: &Room) -> &'static str {
    match room.game().map(crate::matches::Match::ending) {
        None => "challenge",
        Some(None) => "live",
        Some(Some(Ending::Win(..) | Ending::Draw(_))) if !room.is_exhibition() => "finished",
        Some(Some(_)) => "void",
    }
}

/// Writes each room that is new or directly follows the stored version, and returns their ids.
pub(super) async fn upsert(executor: impl Executor<'_, Database = Any>, rooms: &[&Room]) -> Result<Vec<MatchId>> {
    let columns = [
        "id",
        "version",
        "due_at",
        "changed_at",
        "guild",
        "status",
        "host",
        "guest",
        "ended_at",
        "watch_channel",
        "room",
    ];
    let on_conflict = "ON CONFLICT (id) DO UPDATE SET
            version = excluded.version, due_at = excluded.due_at, changed_at = excluded.changed_at,
            status = excluded.status, host = excluded.host, guest = excluded.guest, ended_at = excluded.ended_at,
            watch_channel = excluded.watch_channel, room = excluded.room
        WHERE matches.version = excluded.version - 1
        RETURNING id";
    let mut query = sqlx::query_scalar(insert_many("matches", &columns, rooms.len(), on_conflict));
    for room in rooms {
        let person = |index: usize| room.people.get(index).map(|person| person.id.bigint());
        query = query
            .bind(room.id.bigint())
            .bind(room.version.bigint())
            .bind(room.due_at().map(|at| at.0))
            .bind(room.changed_at.0)
            .bind(room.place.guild.bigint())
            .bind(status(room))
            .bind(person(0))
            .bind(person(1))
            .bind(room.ended_at.map(|at| at.0))
            .bind((room.is_exhibition() && room.is_open()).then(|| room.place.channel.bigint()))
            .bind(to_json(room)?);
    }
    Ok(query.fetch_all(executor).await?.into_iter().map(match_id).collect())
}

const fn match_id(stored: i64) -> MatchId {
    MatchId(stored.cast_unsigned())
}

impl Store {
    /// The room as this process last wrote it, which another may have changed since.
    pub fn recent_room(&self, id: MatchId) -> Option<Room> {
        self.recent.get(&id)
    }

    pub async fn room(&self, id: MatchId) -> Result<Option<Room>> {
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

    /// How many live matches each of two players has.
    pub async fn live_matches_of(&self, one: PlayerId, other: PlayerId) -> Result<[usize; 2]> {
        let sql = "SELECT
            (SELECT COUNT(*) FROM matches WHERE host = $1 AND status = 'live')
                + (SELECT COUNT(*) FROM matches WHERE guest = $1 AND status = 'live'),
            (SELECT COUNT(*) FROM matches WHERE host = $2 AND status = 'live')
                + (SELECT COUNT(*) FROM matches WHERE guest = $2 AND status = 'live')";
        let (own, others) =
            sqlx::query_as(sql).bind(one.bigint()).bind(other.bigint()).fetch_one(self.readers()).await?;
        Ok([narrow(own)?, narrow(others)?])
    }

    pub async fn count_live_matches(&self) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM matches WHERE due_at IS NOT NULL AND status = 'live'";
        Ok(sqlx::query_scalar(sql).fetch_one(self.readers()).await?)
    }

    /// A shard's rooms that are due by `now`, with the moment, most overdue first.
    pub async fn due(&self, shard: Shard, now: Timestamp, most: u16) -> Result<Vec<(MatchId, Timestamp)>> {
        let sql =
            "SELECT id, due_at FROM matches WHERE due_at <= $1 AND (guild >> 22) % $2 = $3 ORDER BY due_at LIMIT $4";
        let query = sqlx::query_as(sql).bind(now.0).bind(i64::from(shard.count)).bind(i64::from(shard.id));
        let rows: Vec<(i64, i64)> = query.bind(i64::from(most)).fetch_all(self.readers()).await?;
        Ok(rows.into_iter().map(|(id, due_at)| (match_id(id), Timestamp(due_at))).collect())
    }

    /// A shard's rooms that changed from `since` on and have not settled yet.
    pub async fn changed_since(&self, shard: Shard, since: Timestamp, now: Timestamp) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE due_at <= $1 AND changed_at >= $2 AND (guild >> 22) % $3 = $4";
        let query = sqlx::query_scalar(sql).bind((now + Room::SETTLES_AFTER).0).bind(since.0);
        let ids = query.bind(i64::from(shard.count)).bind(i64::from(shard.id)).fetch_all(self.readers()).await?;
        Ok(ids.into_iter().map(match_id).collect())
    }

    pub async fn delete_room(&self, id: MatchId) -> Result<()> {
        sqlx::query("DELETE FROM matches WHERE id = $1").bind(id.bigint()).execute(&self.database.writer).await?;
        self.recent.remove(&id);
        Ok(())
    }

    async fn rooms<const N: usize>(&self, sql: &'static str, arguments: [i64; N]) -> Result<Vec<Room>> {
        let query = arguments.into_iter().fold(sqlx::query_scalar(sql), sqlx::query::QueryScalar::bind);
        let documents: Vec<String> = query.fetch_all(self.readers()).await?;
        documents.iter().map(|room| from_json(room)).collect()
    }

    pub(super) fn readers(&self) -> &sqlx::AnyPool {
        &self.database.readers
    }
}
