//! The winners of tournaments, and who holds each winner's role.

use std::sync::Arc;

use super::columns::{Bigint, narrow, parse};
use super::database::Connection;
use super::{Database, Result};
use crate::game::{PlayerId, Timestamp};
use crate::room::{GuildId, RoleId};
use crate::rules::Board;
use crate::tournament::Tournament;

#[derive(Debug, Clone)]
pub struct Trophy {
    pub player: PlayerId,
    /// The winner's name when they won.
    pub name: String,
    pub board: Board,
    pub won_at: Timestamp,
}

#[derive(Clone)]
pub struct TrophyStore(pub Arc<Database>);

impl TrophyStore {
    /// A server's trophies, newest first.
    pub async fn latest(&self, guild: GuildId, limit: u32) -> Result<Vec<Trophy>> {
        let sql = "SELECT player, name, board, won_at FROM trophies WHERE guild = $1 ORDER BY won_at DESC LIMIT $2";
        let query = sqlx::query_as(sql).bind(guild.bigint()).bind(i64::from(limit));
        let trophy = |(player, name, board, won_at): (i64, String, String, i64)| {
            Ok(Trophy {
                player: PlayerId(player.cast_unsigned()),
                name,
                board: parse(&board)?,
                won_at: Timestamp(won_at),
            })
        };
        query.fetch_all(&self.0.readers).await?.into_iter().map(trophy).collect()
    }

    pub async fn count_of(&self, guild: GuildId, player: PlayerId) -> Result<u32> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM trophies WHERE player = $1 AND guild = $2");
        narrow(query.bind(player.bigint()).bind(guild.bigint()).fetch_one(&self.0.readers).await?)
    }

    pub async fn clear(&self, guild: GuildId, player: PlayerId) -> Result<()> {
        let query = sqlx::query("DELETE FROM trophies WHERE player = $1 AND guild = $2");
        query.bind(player.bigint()).bind(guild.bigint()).execute(&self.0.writer).await?;
        Ok(())
    }

    pub async fn holder_of(&self, role: RoleId) -> Result<Option<PlayerId>> {
        let query = sqlx::query_scalar("SELECT player FROM role_holders WHERE role = $1").bind(role.bigint());
        Ok(query.fetch_optional(&self.0.readers).await?.map(|player: i64| PlayerId(player.cast_unsigned())))
    }

    pub async fn roles_of(&self, player: PlayerId) -> Result<Vec<(GuildId, RoleId)>> {
        let query = sqlx::query_as("SELECT guild, role FROM role_holders WHERE player = $1").bind(player.bigint());
        let ids = |(guild, role): (i64, i64)| (GuildId(guild.cast_unsigned()), RoleId(role.cast_unsigned()));
        Ok(query.fetch_all(&self.0.readers).await?.into_iter().map(ids).collect())
    }

    pub async fn set_holder(&self, guild: GuildId, role: RoleId, player: PlayerId) -> Result<()> {
        let sql = "INSERT INTO role_holders VALUES ($1, $2, $3) ON CONFLICT (role) DO UPDATE SET player = $3";
        sqlx::query(sql).bind(role.bigint()).bind(guild.bigint()).bind(player.bigint()).execute(&self.0.writer).await?;
        Ok(())
    }
}

/// Does nothing unless the tournament has a winner.
pub(super) async fn award(transaction: &mut Connection<'_>, tournament: &Tournament, now: Timestamp) -> Result<()> {
    let (Some(winner), plan) = (tournament.winner(), tournament.plan()) else { return Ok(()) };
    let query = sqlx::query("INSERT INTO trophies VALUES ($1, $2, $3, $4, $5, $6)").bind(tournament.id().bigint());
    let query = query.bind(plan.location.guild.bigint()).bind(winner.id.bigint()).bind(winner.name.clone());
    query.bind(plan.board.size()).bind(now.0).execute(transaction).await?;
    Ok(())
}
