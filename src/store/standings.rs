//! Standings, and the rated games behind them.

use sqlx::AnyConnection;

use super::columns::{Bigint, from_json, from_name, narrow, to_json, with_rows};
use super::{List, Result, Saved, Store};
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

/// A standing to save, with the leaderboard entries that it changes.
#[derive(Debug)]
pub struct Row {
    pub league: League,
    pub player: PlayerId,
    pub version: Version,
    pub name: String,
    pub standing: Standing,
    pub entries: Vec<Entry>,
}

/// A rated game from one player's side.
#[derive(Debug)]
pub struct RatedGame {
    pub league: League,
    pub id: RoomId,
    pub player: PlayerId,
    pub opponent: PlayerId,
    pub meeting: PastGame,
    pub rating_after: f64,
}

/// What rating a game between two players starts from.
#[derive(Debug, Default)]
pub struct Ledger {
    pub standings: [Option<(Version, Standing)>; 2],
    /// From the first player's side.
    pub meetings: PairHistory,
}

type LedgerRow = (i64, Option<i64>, i64, String, Option<String>);

pub(super) async fn upsert(connection: &mut AnyConnection, rows: &[&Row]) -> Result<Saved> {
    if rows.is_empty() {
        return Ok(Saved::Yes);
    }
    let insert = "INSERT INTO standings (player, guild, season, board, version, name, standing) VALUES";
    let on_conflict = "ON CONFLICT (player, guild, season, board)
        DO UPDATE SET version = excluded.version, name = excluded.name, standing = excluded.standing
        WHERE standings.version = excluded.version - 1";
    let mut query = sqlx::query(with_rows(insert, (rows.len(), 7), on_conflict));
    for row in rows {
        query = query.bind(row.player.bigint()).bind(row.league.guild.bigint()).bind(row.league.season.bigint());
        query = query.bind(row.league.board.size()).bind(row.version.bigint()).bind(row.name.as_str());
        query = query.bind(to_json(&row.standing)?);
    }
    if query.execute(&mut *connection).await?.rows_affected() < rows.len() as u64 {
        return Ok(Saved::Conflict);
    }
    upsert_entries(connection, rows).await?;
    Ok(Saved::Yes)
}

async fn upsert_entries(connection: &mut AnyConnection, rows: &[&Row]) -> Result<()> {
    let entries: Vec<_> = rows.iter().flat_map(|row| row.entries.iter().map(move |entry| (row, entry))).collect();
    let insert = "INSERT INTO rankings (player, guild, list, merit, visible_until) VALUES";
    let on_conflict = "ON CONFLICT (player, guild, list)
        DO UPDATE SET merit = excluded.merit, visible_until = excluded.visible_until";
    let mut query = sqlx::query(with_rows(insert, (entries.len(), 5), on_conflict));
    for (row, entry) in entries {
        let list = List { league: row.league, ranking: entry.ranking };
        query = query.bind(row.player.bigint()).bind(row.league.guild.bigint()).bind(list.name());
        query = query.bind(entry.merit).bind(entry.visible_until.0);
    }
    query.execute(connection).await?;
    Ok(())
}

pub(super) async fn insert_games(connection: &mut AnyConnection, games: &[&RatedGame]) -> Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    let insert = "INSERT INTO rated_games
        (player, guild, board, ended_at, match_id, opponent, verdict, rating, moves) VALUES";
    let mut query = sqlx::query(with_rows(insert, (games.len(), 9), ""));
    for game in games {
        query = query.bind(game.player.bigint()).bind(game.league.guild.bigint()).bind(game.league.board.size());
        query = query.bind(game.meeting.ended_at.0).bind(game.id.bigint()).bind(game.opponent.bigint());
        query =
            query.bind(<&str>::from(game.meeting.verdict)).bind(game.rating_after).bind(game.meeting.moves.as_str());
    }
    query.execute(connection).await?;
    Ok(())
}

impl Store {
    /// A game against someone who has erased their data, from `lately` on, counts as a meeting with any newcomer:
    /// it may be the same person.
    pub async fn ledger(&self, league: League, players: [PlayerId; 2], lately: Timestamp) -> Result<Ledger> {
        // A standing is a row with no verdict.
        let sql = "SELECT player, player, version, standing, NULL FROM standings
                WHERE player IN ($1, $2) AND guild = $3 AND board = $4 AND season = $5
            UNION ALL SELECT * FROM (
                SELECT player, opponent, ended_at, moves, verdict FROM rated_games
                WHERE opponent = $2 AND player = $1 AND guild = $3 AND board = $4 ORDER BY ended_at DESC LIMIT $6
            ) AS meetings
            UNION ALL SELECT player, opponent, ended_at, moves, verdict FROM rated_games
                WHERE opponent IS NULL AND player IN ($1, $2) AND guild = $3 AND board = $4 AND ended_at >= $7";
        let query = sqlx::query_as(sql).bind(players[0].bigint()).bind(players[1].bigint()).bind(league.guild.bigint());
        let query =
            query.bind(league.board.size()).bind(league.season.bigint()).bind(i64::from(PairHistory::DAILY_LIMIT));
        let mut rows: Vec<LedgerRow> = query.bind(lately.0).fetch_all(self.readers()).await?;
        rows.sort_by_key(|row| row.4.is_some());
        let mut ledger = Ledger::default();
        for (player, opponent, number, text, verdict) in rows {
            let index = usize::from(player != players[0].bigint());
            let Some(verdict) = verdict else {
                ledger.standings[index] = Some((Version(narrow(number)?), from_json(&text)?));
                continue;
            };
            let (ended_at, verdict) = (Timestamp(number), from_name::<GameResult>(&verdict)?);
            if opponent.is_some() || ledger.standings[1 - index].is_none_or(|(_, other)| other.since >= ended_at) {
                let verdict = if index == 0 { verdict } else { verdict.reversed() };
                ledger.meetings.0.push(PastGame { ended_at, verdict, moves: text });
            }
        }
        Ok(ledger)
    }

    /// A player's standing on every board that they have played this season.
    pub async fn standings_of(
        &self,
        player: PlayerId,
        guild: GuildId,
        season: Season,
    ) -> Result<Vec<(Board, Standing)>> {
        let sql = "SELECT board, standing FROM standings WHERE player = $1 AND guild = $2 AND season = $3";
        let query = sqlx::query_as(sql).bind(player.bigint()).bind(guild.bigint()).bind(season.bigint());
        let rows: Vec<(String, String)> = query.fetch_all(self.readers()).await?;
        rows.iter().map(|(board, standing)| Ok((from_name(board)?, from_json(standing)?))).collect()
    }

    /// All of a player's rated games against one opponent in one server.
    pub async fn head_to_head(&self, guild: GuildId, player: PlayerId, opponent: PlayerId) -> Result<Record> {
        let sql = "SELECT verdict, COUNT(*) FROM rated_games WHERE opponent = $1 AND player = $2 AND guild = $3
            GROUP BY verdict";
        let query = sqlx::query_as(sql).bind(opponent.bigint()).bind(player.bigint()).bind(guild.bigint());
        let rows: Vec<(String, i64)> = query.fetch_all(self.readers()).await?;
        let mut record = Record::default();
        for (verdict, games) in rows {
            record.add(from_name::<GameResult>(&verdict)?, narrow(games)?);
        }
        Ok(record)
    }

    /// A player's last ratings from `since` on, oldest first.
    pub async fn rating_history(
        &self,
        league: League,
        player: PlayerId,
        since: Timestamp,
        most: u8,
    ) -> Result<Vec<(Timestamp, f64)>> {
        let sql = "SELECT ended_at, rating FROM rated_games
            WHERE player = $1 AND guild = $2 AND board = $3 AND ended_at >= $4 ORDER BY ended_at DESC LIMIT $5";
        let query = sqlx::query_as(sql).bind(player.bigint()).bind(league.guild.bigint()).bind(league.board.size());
        let rows: Vec<(i64, f64)> = query.bind(since.0).bind(i64::from(most)).fetch_all(self.readers()).await?;
        Ok(rows.into_iter().rev().map(|(at, rating)| (Timestamp(at), rating)).collect())
    }

    /// Starts one player afresh on every board of a server. Their games stay.
    pub async fn reset_player(&self, guild: GuildId, player: PlayerId, now: Timestamp) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        // A new version rather than a deletion, so that a game ending at this instant cannot bring the old one back.
        let sql = "UPDATE standings SET version = version + 1, standing = $3 WHERE player = $1 AND guild = $2";
        let query = sqlx::query(sql).bind(player.bigint()).bind(guild.bigint()).bind(to_json(&Standing::new(now))?);
        query.execute(&mut *transaction).await?;
        let query = sqlx::query("DELETE FROM rankings WHERE player = $1 AND guild = $2");
        query.bind(player.bigint()).bind(guild.bigint()).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}
