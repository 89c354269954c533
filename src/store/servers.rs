//! The servers that have used the bot, and the deletion of a server's rows.

use std::sync::Arc;

use super::columns::{Bigint, narrow, with_rows};
use super::{Database, Result};
use crate::game::Timestamp;
use crate::room::GuildId;

const ROWS_PER_INSERT: usize = 50;

/// A server to ask Discord about.
#[derive(Debug, Clone, Copy)]
pub struct Membership {
    pub guild: GuildId,
    /// Since when Discord has said that the bot is not a member.
    pub left_at: Option<Timestamp>,
}

#[derive(Clone)]
pub struct ServerStore(pub Arc<Database>);

impl ServerStore {
    pub async fn save(&self, memberships: &[Membership], check_at: Timestamp) -> Result<()> {
        for rows in memberships.chunks(ROWS_PER_INSERT) {
            let on_conflict = "ON CONFLICT (id) DO UPDATE SET check_at = excluded.check_at, left_at = excluded.left_at";
            let mut query = sqlx::query(with_rows("INSERT INTO servers VALUES", (rows.len(), 3), on_conflict));
            for Membership { guild, left_at } in rows {
                query = query.bind(guild.bigint()).bind(check_at.0).bind(left_at.map(|at| at.0));
            }
            query.execute(&self.0.writer).await?;
        }
        Ok(())
    }

    pub async fn next_due(&self, now: Timestamp) -> Result<Option<Membership>> {
        let sql = "SELECT id, left_at FROM servers WHERE check_at <= $1 ORDER BY check_at LIMIT 1";
        let row = sqlx::query_as(sql).bind(now.0).fetch_optional(&self.0.readers).await?;
        let membership = |(id, left_at): (i64, Option<i64>)| Membership {
            guild: GuildId(id.cast_unsigned()),
            left_at: left_at.map(Timestamp),
        };
        Ok(row.map(membership))
    }

    /// Those that the bot has not left.
    pub async fn count(&self) -> Result<usize> {
        narrow(sqlx::query_scalar("SELECT COUNT(*) - COUNT(left_at) FROM servers").fetch_one(&self.0.readers).await?)
    }

    /// Deletes every row about the server. Each statement is small, so that games elsewhere go on in between.
    pub async fn erase(&self, guild: GuildId) -> Result<()> {
        // Tournaments come first, so that they start no more games.
        self.erase_each(
            guild,
            "SELECT id FROM tournaments WHERE guild = $1 LIMIT 100",
            &[
                "DELETE FROM tournament_people WHERE tournament = $1",
                "DELETE FROM tournament_games WHERE tournament = $1",
                "DELETE FROM tournaments WHERE id = $1 AND guild = $2",
            ],
        )
        .await?;
        for sql in [
            "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE guild = $1 LIMIT 100)",
            "DELETE FROM trophies WHERE tournament IN (SELECT tournament FROM trophies WHERE guild = $1 LIMIT 100)",
            "DELETE FROM role_holders WHERE guild = $1",
            "DELETE FROM heavy_use WHERE id = $1",
            "DELETE FROM guilds WHERE id = $1",
            "DELETE FROM servers WHERE id = $1",
        ] {
            while sqlx::query(sql).bind(guild.bigint()).execute(&self.0.writer).await?.rows_affected() > 0 {
                self.0.let_others_write().await;
            }
        }
        self.erase_each(
            guild,
            "SELECT player FROM standings WHERE guild = $1 LIMIT 100",
            &[
                "DELETE FROM rated_games WHERE player = $1 AND guild = $2",
                "DELETE FROM rankings WHERE player = $1 AND guild = $2",
                "DELETE FROM standings WHERE player = $1 AND guild = $2",
            ],
        )
        .await
    }

    /// Runs `statements` with each id that `ids` finds and the server's, until it finds no more.
    async fn erase_each(&self, guild: GuildId, ids: &'static str, statements: &[&'static str]) -> Result<()> {
        loop {
            let found: Vec<i64> = sqlx::query_scalar(ids).bind(guild.bigint()).fetch_all(&self.0.readers).await?;
            if found.is_empty() {
                return Ok(());
            }
            for id in found {
                let mut transaction = self.0.begin().await?;
                for &sql in statements {
                    sqlx::query(sql).bind(id).bind(guild.bigint()).execute(&mut transaction).await?;
                }
                transaction.commit().await?;
                self.0.let_others_write().await;
            }
        }
    }
}
