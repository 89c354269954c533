//! Pages of a leaderboard, and one player's rank on it.

use std::sync::Arc;

use super::columns::{Bigint, narrow};
use super::{Database, League, Result, document};
use crate::game::{PlayerId, Timestamp};
use crate::rating::{Period, Ranking, Standing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LeaderboardId {
    pub league: League,
    pub ranking: Ranking,
}

impl LeaderboardId {
    /// The value of the column `rankings.list`.
    pub(super) fn list(self) -> String {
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

impl LeaderboardRow {
    /// `None` if the standing is unreadable.
    fn decode(rank: u32, (player, name, standing): (i64, String, String)) -> Option<Self> {
        let standing = document::readable("standings", Ok(Some(standing))).ok()??;
        Some(Self { rank, player: PlayerId(player.cast_unsigned()), name, standing })
    }
}

pub struct LeaderboardStore(pub Arc<Database>);

impl LeaderboardStore {
    pub async fn page(&self, id: LeaderboardId, skip: u32, limit: u32, now: Timestamp) -> Result<Vec<LeaderboardRow>> {
        // The inner query skips rows using only the index. Only the rows of this page are joined.
        let sql = "SELECT standings.player, name, standing FROM (
                SELECT player, merit FROM rankings WHERE guild = $1 AND list = $2 AND visible_until > $3
                ORDER BY merit DESC, player DESC LIMIT $6 OFFSET $7
            ) AS page
            CROSS JOIN standings WHERE standings.player = page.player AND guild = $1 AND season = $4 AND board = $5
            ORDER BY merit DESC, page.player DESC";
        let query = sqlx::query_as(sql).bind(id.league.guild.bigint()).bind(id.list()).bind(now.0);
        let query = query.bind(id.league.season.bigint()).bind(id.league.board.size());
        let rows = query.bind(i64::from(limit)).bind(i64::from(skip)).fetch_all(&self.0.readers).await?;
        Ok((1..).zip(rows).filter_map(|(line, row)| LeaderboardRow::decode(skip.saturating_add(line), row)).collect())
    }

    pub async fn row_of(&self, id: LeaderboardId, player: PlayerId, now: Timestamp) -> Result<Option<LeaderboardRow>> {
        let sql = "SELECT own.player, name, standing, (
                SELECT COUNT(*) FROM rankings AS other
                WHERE other.guild = $1 AND other.list = $2 AND other.visible_until > $3
                    AND (other.merit, other.player) > (own.merit, own.player)) AS ahead
            FROM rankings AS own CROSS JOIN standings
            WHERE own.player = $6 AND own.guild = $1 AND own.list = $2 AND own.visible_until > $3
                AND standings.player = $6 AND standings.guild = $1 AND season = $4 AND board = $5";
        let query = sqlx::query_as(sql).bind(id.league.guild.bigint()).bind(id.list()).bind(now.0);
        let query = query.bind(id.league.season.bigint()).bind(id.league.board.size()).bind(player.bigint());
        let row: Option<(i64, String, String, i64)> = query.fetch_optional(&self.0.readers).await?;
        let Some((player, name, standing, ahead)) = row else { return Ok(None) };
        Ok(LeaderboardRow::decode(narrow(ahead + 1)?, (player, name, standing)))
    }
}
