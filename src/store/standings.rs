//! Standings, and the rated games behind them.

use std::sync::Arc;

use super::columns::{Bigint, narrow, parse, with_rows};
use super::database::Connection;
use super::{Database, LeaderboardId, Result, Saved, StoreError, document};
use crate::game::{PlayerId, Timestamp};
use crate::rating::{Entry, GameResult, PairHistory, PastGame, Record, Standing};
use crate::room::{GuildId, RoomId, Season, Version};
use crate::rules::Board;

/// The players whose ratings can be compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct League {
    pub guild: GuildId,
    pub season: Season,
    pub board: Board,
}

#[derive(Debug)]
pub struct StoredStanding {
    pub league: League,
    pub player: PlayerId,
    pub version: Version,
    /// The name that leaderboards show.
    pub name: String,
    pub standing: Standing,
}

/// A standing to save, with the leaderboard entries that change with it.
#[derive(Debug)]
pub struct StandingUpdate {
    pub row: StoredStanding,
    pub entries: Vec<Entry>,
}

/// A rated game from one player's side.
#[derive(Debug)]
pub struct RatedGame {
    pub league: League,
    pub room: RoomId,
    pub player: PlayerId,
    pub opponent: PlayerId,
    pub game: PastGame,
    pub rating_after: f64,
}

/// The columns of the table `standings`.
type StandingRow = (i64, i64, i64, String, i64, String, String);

impl StoredStanding {
    /// An unreadable standing starts again from the beginning.
    fn decode((player, guild, season, board, version, name, standing): StandingRow) -> Result<Self> {
        let (guild, season) = (GuildId(guild.cast_unsigned()), Season(narrow(season)?));
        Ok(Self {
            league: League { guild, season, board: parse(&board)? },
            player: PlayerId(player.cast_unsigned()),
            version: Version(narrow(version)?),
            name,
            standing: document::readable("standings", Ok(Some(standing)))?.unwrap_or(Standing::new(Timestamp(0))),
        })
    }

    fn new(league: League, player: PlayerId, now: Timestamp) -> Self {
        Self { league, player, version: Version::default(), name: String::new(), standing: Standing::new(now) }
    }
}

#[derive(Clone)]
pub struct StandingStore(pub Arc<Database>);

impl StandingStore {
    /// A player without a standing gets a new one, which is not saved yet.
    pub async fn get(&self, league: League, player: PlayerId, now: Timestamp) -> Result<StoredStanding> {
        let sql = "SELECT * FROM standings WHERE player = $1 AND guild = $2 AND season = $3 AND board = $4";
        let query = sqlx::query_as(sql).bind(player.bigint()).bind(league.guild.bigint()).bind(league.season.bigint());
        let version =
            match query.bind(league.board.size()).fetch_optional(&self.0.readers).await.map_err(StoreError::from) {
                Ok(Some(row)) => return StoredStanding::decode(row),
                Ok(None) => Version::default(),
                // The row has text that is not UTF-8. The new standing needs its version to replace it.
                Err(StoreError::Unreadable(_)) => {
                    let sql =
                        "SELECT version FROM standings WHERE player = $1 AND guild = $2 AND season = $3 AND board = $4";
                    let query = sqlx::query_scalar(sql).bind(player.bigint()).bind(league.guild.bigint());
                    let query = query.bind(league.season.bigint()).bind(league.board.size());
                    Version(narrow(query.fetch_one(&self.0.readers).await?)?)
                }
                Err(error) => return Err(error),
            };
        Ok(StoredStanding { version, ..StoredStanding::new(league, player, now) })
    }

    /// Like [`Self::get`], in one query.
    pub async fn get_pair(
        &self,
        league: League,
        players: [PlayerId; 2],
        now: Timestamp,
    ) -> Result<[StoredStanding; 2]> {
        let sql = "SELECT * FROM standings WHERE player IN ($1, $2) AND guild = $3 AND season = $4 AND board = $5";
        let query = sqlx::query_as(sql).bind(players[0].bigint()).bind(players[1].bigint()).bind(league.guild.bigint());
        let query = query.bind(league.season.bigint()).bind(league.board.size());
        let rows: Vec<StandingRow> = match query.fetch_all(&self.0.readers).await.map_err(StoreError::from) {
            // One damaged row fails the whole query.
            Err(StoreError::Unreadable(_)) => {
                return Ok([self.get(league, players[0], now).await?, self.get(league, players[1], now).await?]);
            }
            rows => rows?,
        };
        let mut pair = players.map(|player| StoredStanding::new(league, player, now));
        for row in rows {
            let stored = StoredStanding::decode(row)?;
            let index = usize::from(stored.player == players[1]);
            pair[index] = stored;
        }
        Ok(pair)
    }

    /// A player's standings in every server, season and board.
    pub async fn all_of(&self, player: PlayerId) -> Result<Vec<StoredStanding>> {
        let query = sqlx::query_as("SELECT * FROM standings WHERE player = $1").bind(player.bigint());
        query.fetch_all(&self.0.readers).await?.into_iter().map(StoredStanding::decode).collect()
    }

    /// The last rated games of two players against each other, from the first one's side.
    ///
    /// A new player may be someone who has deleted their data. So a recent game against a deleted opponent counts too,
    /// if it ended before the other player's standing began.
    pub async fn pair_history(&self, [first, second]: [&StoredStanding; 2], now: Timestamp) -> Result<PairHistory> {
        let sql = "SELECT * FROM (
                SELECT player, opponent, ended_at, verdict, moves FROM rated_games
                WHERE opponent = $2 AND player = $1 AND guild = $3 AND board = $4 ORDER BY ended_at DESC LIMIT $5
            ) AS together
            UNION ALL SELECT player, opponent, ended_at, verdict, moves FROM rated_games
                WHERE opponent IS NULL AND player IN ($1, $2) AND guild = $3 AND board = $4 AND ended_at >= $6";
        let query = sqlx::query_as(sql).bind(first.player.bigint()).bind(second.player.bigint());
        let query = query.bind(first.league.guild.bigint()).bind(first.league.board.size());
        let query = query.bind(i64::from(PairHistory::DAILY_LIMIT)).bind((now - PairHistory::RECENT).0);
        let mut games = Vec::new();
        let rows: Vec<(i64, Option<i64>, i64, String, String)> = query.fetch_all(&self.0.readers).await?;
        for (player, opponent, ended_at, verdict, moves) in rows {
            let (ended_at, result) = (Timestamp(ended_at), parse::<GameResult>(&verdict)?);
            let (result, other) =
                if player == first.player.bigint() { (result, second) } else { (result.reversed(), first) };
            if opponent.is_some() || other.standing.since >= ended_at {
                games.push(PastGame { ended_at, result, moves });
            }
        }
        Ok(PairHistory(games))
    }

    /// How many different people a player has beaten or drawn in this standing, leaving out `besides` and anyone who
    /// has erased their data.
    pub async fn count_beaten_or_drawn(&self, of: &StoredStanding, besides: PlayerId) -> Result<u32> {
        let sql = "SELECT COUNT(DISTINCT opponent) FROM rated_games
            WHERE player = $1 AND guild = $2 AND board = $3 AND ended_at >= $4 AND opponent <> $5 AND verdict <> 'loss'";
        let query = sqlx::query_scalar(sql).bind(of.player.bigint()).bind(of.league.guild.bigint());
        let query = query.bind(of.league.board.size()).bind(of.standing.since.0).bind(besides.bigint());
        narrow(query.fetch_one(&self.0.readers).await?)
    }

    /// All of a player's rated games against one opponent in one server.
    pub async fn head_to_head(&self, guild: GuildId, player: PlayerId, opponent: PlayerId) -> Result<Record> {
        let sql = "SELECT verdict, COUNT(*) FROM rated_games WHERE opponent = $1 AND player = $2 AND guild = $3
            GROUP BY verdict";
        let query = sqlx::query_as(sql).bind(opponent.bigint()).bind(player.bigint()).bind(guild.bigint());
        let rows: Vec<(String, i64)> = query.fetch_all(&self.0.readers).await?;
        let mut record = Record::default();
        for (result, games) in rows {
            record.add(parse::<GameResult>(&result)?, narrow(games)?);
        }
        Ok(record)
    }

    /// The ratings after a player's last games of this standing, oldest first.
    pub async fn rating_history(&self, of: &StoredStanding, limit: u8) -> Result<Vec<(Timestamp, f64)>> {
        let sql = "SELECT ended_at, rating FROM rated_games
            WHERE player = $1 AND guild = $2 AND board = $3 AND ended_at >= $4 ORDER BY ended_at DESC LIMIT $5";
        let query = sqlx::query_as(sql).bind(of.player.bigint()).bind(of.league.guild.bigint());
        let query = query.bind(of.league.board.size()).bind(of.standing.since.0).bind(i64::from(limit));
        let rows: Vec<(i64, f64)> = query.fetch_all(&self.0.readers).await?;
        Ok(rows.into_iter().rev().map(|(at, rating)| (Timestamp(at), rating)).collect())
    }

    /// Changes the name that every leaderboard of a server shows for a player.
    pub async fn rename(&self, guild: GuildId, player: PlayerId, name: &str) -> Result<()> {
        let query = sqlx::query("UPDATE standings SET name = $3 WHERE player = $1 AND guild = $2");
        query.bind(player.bigint()).bind(guild.bigint()).bind(name).execute(&self.0.writer).await?;
        Ok(())
    }

    /// Gives one player a new standing on every board of a season. Their games stay.
    pub async fn reset(&self, guild: GuildId, season: Season, player: PlayerId, now: Timestamp) -> Result<()> {
        let mut transaction = self.0.begin().await?;
        // The row gets a new version and is not deleted. Otherwise a game that ends right now could restore it.
        let sql = "UPDATE standings SET version = version + 1, standing = $4
            WHERE player = $1 AND guild = $2 AND season = $3";
        let query = sqlx::query(sql).bind(player.bigint()).bind(guild.bigint()).bind(season.bigint());
        query.bind(document::encode(&Standing::new(now))?).execute(&mut transaction).await?;
        let query = sqlx::query("DELETE FROM rankings WHERE player = $1 AND guild = $2 AND list LIKE $3");
        let lists = format!("{} %", season.0);
        query.bind(player.bigint()).bind(guild.bigint()).bind(lists).execute(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }
}

pub(super) async fn upsert(connection: &mut Connection<'_>, updates: &[&StandingUpdate]) -> Result<Saved> {
    if updates.is_empty() {
        return Ok(Saved::Yes);
    }
    let insert = "INSERT INTO standings (player, guild, season, board, version, name, standing) VALUES";
    let on_conflict = "ON CONFLICT (player, guild, season, board)
        DO UPDATE SET version = excluded.version, name = excluded.name, standing = excluded.standing
        WHERE standings.version = excluded.version - 1";
    let mut query = sqlx::query(with_rows(insert, (updates.len(), 7), on_conflict));
    for StandingUpdate { row, .. } in updates {
        query = query.bind(row.player.bigint()).bind(row.league.guild.bigint()).bind(row.league.season.bigint());
        query = query.bind(row.league.board.size()).bind(row.version.bigint()).bind(row.name.as_str());
        query = query.bind(document::encode(&row.standing)?);
    }
    if query.execute(&mut *connection).await?.rows_affected() < updates.len() as u64 {
        return Ok(Saved::Conflict);
    }
    upsert_entries(connection, updates).await?;
    Ok(Saved::Yes)
}

async fn upsert_entries(connection: &mut Connection<'_>, updates: &[&StandingUpdate]) -> Result<()> {
    let entries: Vec<_> =
        updates.iter().flat_map(|update| update.entries.iter().map(|entry| (&update.row, entry))).collect();
    let insert = "INSERT INTO rankings (player, guild, list, merit, visible_until) VALUES";
    let on_conflict = "ON CONFLICT (player, guild, list)
        DO UPDATE SET merit = excluded.merit, visible_until = excluded.visible_until";
    let mut query = sqlx::query(with_rows(insert, (entries.len(), 5), on_conflict));
    for (row, entry) in entries {
        let list = LeaderboardId { league: row.league, ranking: entry.ranking }.list();
        query = query.bind(row.player.bigint()).bind(row.league.guild.bigint()).bind(list);
        query = query.bind(entry.merit).bind(entry.visible_until.0);
    }
    query.execute(connection).await?;
    Ok(())
}

pub(super) async fn insert_games(connection: &mut Connection<'_>, games: &[&RatedGame]) -> Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    let insert =
        "INSERT INTO rated_games (player, guild, board, ended_at, room, opponent, verdict, rating, moves) VALUES";
    let mut query = sqlx::query(with_rows(insert, (games.len(), 9), ""));
    for RatedGame { league, room, player, opponent, game, rating_after } in games {
        query = query.bind(player.bigint()).bind(league.guild.bigint()).bind(league.board.size());
        query = query.bind(game.ended_at.0).bind(room.bigint()).bind(opponent.bigint());
        query = query.bind(<&str>::from(game.result)).bind(rating_after).bind(game.moves.as_str());
    }
    query.execute(connection).await?;
    Ok(())
}
