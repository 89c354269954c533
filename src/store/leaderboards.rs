//! Pages of a leaderboard, and one player's place on it.

use super::columns::{Bigint, from_json, narrow};
use super::{League, Result, Store};
use crate::game::{PlayerId, Timestamp};
use crate::rating::{Period, Ranking, Standing};

/// One leaderboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct List {
    pub league: League,
    pub ranking: Ranking,
}

impl List {
    pub(super) fn name(self) -> String {
        let order = match self.ranking {
            Ranking::Rating => "rating",
            Ranking::Wins(Period::All) => "wins",
            Ranking::Wins(Period::Month) => "month",
            Ranking::Wins(Period::Week) => "week",
            Ranking::Streak => "streak",
            Ranking::Bot => "bot",
        };
        format!("{} {} {order}", self.league.season.0, self.league.board.size())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct LeaderboardRow {
    /// Counted from 1.
    pub rank: u32,
    pub player: PlayerId,
    pub name: String,
    pub standing: Standing,
}

type Row = (i64, String, String);

fn placed(rank: u32, (player, name, standing): Row) -> Result<LeaderboardRow> {
    Ok(LeaderboardRow { rank, player: PlayerId(player.cast_unsigned()), name, standing: from_json(&standing)? })
}

impl Store {
    pub async fn page(&self, list: List, skip: u32, most: u32, now: Timestamp) -> Result<Vec<LeaderboardRow>> {
        // The inner query skips rows on the index alone; only those shown are joined.
        let sql = "SELECT standings.player, name, standing FROM (
                SELECT player, merit FROM rankings WHERE guild = $1 AND list = $2 AND visible_until > $3
                ORDER BY merit DESC, player DESC LIMIT $6 OFFSET $7
            ) AS page
            CROSS JOIN standings WHERE standings.player = page.player AND guild = $1 AND season = $4 AND board = $5
            ORDER BY merit DESC, page.player DESC";
        let query = sqlx::query_as(sql).bind(list.league.guild.bigint()).bind(list.name()).bind(now.0);
        let query = query.bind(list.league.season.bigint()).bind(list.league.board.size());
        let rows: Vec<Row> = query.bind(i64::from(most)).bind(i64::from(skip)).fetch_all(self.readers()).await?;
        (1..).zip(rows).map(|(line, row)| placed(skip.saturating_add(line), row)).collect()
    }

    pub async fn place_of(&self, list: List, player: PlayerId, now: Timestamp) -> Result<Option<LeaderboardRow>> {
        let sql = "SELECT name, standing, 1 + (
                SELECT COUNT(*) FROM rankings AS ahead
                WHERE ahead.guild = $1 AND ahead.list = $2 AND ahead.visible_until > $3
                    AND (ahead.merit, ahead.player) > (own.merit, own.player))
            FROM rankings AS own CROSS JOIN standings
            WHERE own.player = $6 AND own.guild = $1 AND own.list = $2 AND own.visible_until > $3
                AND standings.player = $6 AND standings.guild = $1 AND season = $4 AND board = $5";
        let query = sqlx::query_as(sql).bind(list.league.guild.bigint()).bind(list.name()).bind(now.0);
        let query = query.bind(list.league.season.bigint()).bind(list.league.board.size()).bind(player.bigint());
        let row: Option<(String, String, i64)> = query.fetch_optional(self.readers()).await?;
        row.map(|(name, standing, rank)| placed(narrow(rank)?, (player.bigint(), name, standing))).transpose()
    }
}
