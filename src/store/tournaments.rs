//! Finding, loading and saving tournaments.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::columns::Bigint;
use super::database::Connection;
use super::{Database, Result, Saved, StoreError, document, room_row, trophies};
use crate::game::{PlayerId, Timestamp};
use crate::room::{GuildId, Room, RoomId, TournamentId};
use crate::shard::Shard;
use crate::tournament::Tournament;

pub struct StoredTournament {
    pub tournament: Tournament,
    version: i64,
}

/// Everything here is saved together or not at all.
pub struct TournamentWrite<'a> {
    pub before: &'a StoredTournament,
    pub after: &'a Tournament,
    pub due_at: Option<Timestamp>,
    pub new_games: &'a [Room],
    pub next_edition: Option<&'a Tournament>,
}

#[derive(Clone)]
pub struct TournamentStore(pub Arc<Database>);

impl TournamentStore {
    /// An unreadable tournament is set aside, like an unreadable room.
    pub async fn get(&self, id: TournamentId) -> Result<Option<StoredTournament>> {
        match self.read(id).await {
            Err(error @ StoreError::Unreadable(_)) => {
                tracing::error!(tournament = id.0, %error, "a stored tournament was set aside");
                let sql = "UPDATE tournaments SET status = 'unreadable', due_at = NULL WHERE id = $1";
                sqlx::query(sql).bind(id.bigint()).execute(&self.0.writer).await?;
                Ok(None)
            }
            stored => stored,
        }
    }

    pub async fn create(&self, tournament: &Tournament, now: Timestamp) -> Result<()> {
        let mut transaction = self.0.begin().await?;
        insert(&mut transaction, tournament, now).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn save(&self, write: TournamentWrite<'_>, now: Timestamp) -> Result<Saved> {
        let TournamentWrite { before, after, due_at, new_games, next_edition } = write;
        let (id, json) = (after.id().bigint(), document::encode(after)?);
        let mut transaction = self.0.begin().await?;
        let sql = "UPDATE tournaments SET version = $2 + 1, due_at = $3, status = $4, document = $5
            WHERE id = $1 AND version = $2";
        let query = sqlx::query(sql).bind(id).bind(before.version).bind(due_at.map(|at| at.0));
        let query = query.bind(if after.is_open() { "open" } else { "over" }).bind(json);
        if query.execute(&mut transaction).await?.rows_affected() == 0
            || room_row::upsert(&mut transaction, &Vec::from_iter(new_games)).await?.len() < new_games.len()
        {
            transaction.rollback().await?;
            return Ok(Saved::Conflict);
        }
        for room in new_games {
            let query = sqlx::query("INSERT INTO tournament_games VALUES ($1, $2)").bind(id).bind(room.id().bigint());
            query.execute(&mut transaction).await?;
        }
        update_people(&mut transaction, before.tournament.people().collect(), after).await?;
        if before.tournament.is_open() {
            trophies::award(&mut transaction, after, now).await?;
        }
        if let Some(next) = next_edition {
            insert(&mut transaction, next, now).await?;
        }
        transaction.commit().await?;
        Ok(Saved::Yes)
    }

    /// A server's tournaments that are not over, oldest first.
    pub async fn open_in(&self, guild: GuildId) -> Result<Vec<Tournament>> {
        let sql = "SELECT id FROM tournaments WHERE guild = $1 AND status = 'open' ORDER BY id";
        self.load(sql, guild.bigint()).await
    }

    /// Every tournament that names a player, oldest first.
    pub async fn all_of(&self, player: PlayerId) -> Result<Vec<Tournament>> {
        let sql = "SELECT tournament FROM tournament_people WHERE player = $1 ORDER BY tournament";
        self.load(sql, player.bigint()).await
    }

    /// The games that were started for a tournament and are still going on.
    pub async fn live_games(&self, id: TournamentId) -> Result<Vec<RoomId>> {
        let sql = "SELECT room FROM tournament_games CROSS JOIN rooms
            WHERE tournament = $1 AND rooms.id = room AND status = 'live'";
        let ids: Vec<i64> = sqlx::query_scalar(sql).bind(id.bigint()).fetch_all(&self.0.readers).await?;
        Ok(ids.into_iter().map(|id| RoomId(id.cast_unsigned())).collect())
    }

    /// A shard's tournaments that are due at `now`, earliest first.
    pub async fn due(&self, shard: Shard, now: Timestamp, limit: usize) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM tournaments WHERE due_at <= $1 AND (guild >> 22) % $2 = $3 ORDER BY due_at LIMIT $4";
        let query = sqlx::query_scalar(sql).bind(now.0).bind(i64::from(shard.count)).bind(i64::from(shard.id));
        let ids: Vec<i64> = query.bind(i64::try_from(limit).unwrap_or(i64::MAX)).fetch_all(&self.0.readers).await?;
        Ok(ids.into_iter().map(|id| TournamentId(id.cast_unsigned())).collect())
    }

    async fn read(&self, id: TournamentId) -> Result<Option<StoredTournament>> {
        let sql = "SELECT version, document FROM tournaments WHERE id = $1 AND status <> 'unreadable'";
        let row: Option<(i64, String)> = sqlx::query_as(sql).bind(id.bigint()).fetch_optional(&self.0.readers).await?;
        let Some((version, json)) = row else { return Ok(None) };
        let tournament: Tournament = document::decode(&json)?;
        if tournament.id() != id || !tournament.is_consistent() {
            return Err(StoreError::Unreadable("its parts do not fit together".to_owned()));
        }
        Ok(Some(StoredTournament { tournament, version }))
    }

    async fn load(&self, ids: &'static str, key: i64) -> Result<Vec<Tournament>> {
        let ids: Vec<i64> = sqlx::query_scalar(ids).bind(key).fetch_all(&self.0.readers).await?;
        let mut tournaments = Vec::new();
        for id in ids {
            tournaments.extend(self.get(TournamentId(id.cast_unsigned())).await?.map(|stored| stored.tournament));
        }
        Ok(tournaments)
    }
}

/// For the commit that ends a game. It makes the game's tournament due, and that then reads the result itself.
///
/// So many games can end at once with no conflict. Raising the version makes a running sweep fail its save, so that it
/// cannot overwrite `due_at`.
pub(super) async fn wake(transaction: &mut Connection<'_>, saved: Vec<&Room>) -> Result<()> {
    let ended = saved
        .into_iter()
        .filter(|room| !room.is_open())
        .filter_map(|room| Some((room.fixture()?.tournament, room.id())));
    // In order of id, so that two processes cannot wait for each other's locks.
    for (id, room) in ended.collect::<BTreeSet<_>>() {
        let query = sqlx::query("DELETE FROM tournament_games WHERE tournament = $1 AND room = $2");
        if query.bind(id.bigint()).bind(room.bigint()).execute(&mut *transaction).await?.rows_affected() > 0 {
            let sql = "UPDATE tournaments SET version = version + 1, due_at = 0 WHERE id = $1 AND status = 'open'";
            sqlx::query(sql).bind(id.bigint()).execute(&mut *transaction).await?;
        }
    }
    Ok(())
}

async fn insert(transaction: &mut Connection<'_>, tournament: &Tournament, now: Timestamp) -> Result<()> {
    let query = sqlx::query("INSERT INTO tournaments VALUES ($1, 1, $2, $3, 'open', $4)");
    let query = query.bind(tournament.id().bigint()).bind(tournament.due_at(now).map(|at| at.0));
    let query = query.bind(tournament.plan().location.guild.bigint()).bind(document::encode(tournament)?);
    query.execute(&mut *transaction).await?;
    update_people(transaction, HashSet::new(), tournament).await
}

async fn update_people(transaction: &mut Connection<'_>, old: HashSet<PlayerId>, after: &Tournament) -> Result<()> {
    let new: HashSet<PlayerId> = after.people().collect();
    for &player in old.symmetric_difference(&new) {
        let sql = if new.contains(&player) {
            "INSERT INTO tournament_people VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM tournament_people WHERE player = $1 AND tournament = $2"
        };
        sqlx::query(sql).bind(player.bigint()).bind(after.id().bigint()).execute(&mut *transaction).await?;
    }
    Ok(())
}
