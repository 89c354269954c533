//! Finding and erasing what is stored about one player, apart from their rooms.

use super::columns::{Bigint, from_json, from_name, narrow};
use super::{League, Result, Store};
use crate::game::PlayerId;
use crate::rating::Standing;
use crate::room::{GuildId, Season};

impl Store {
    /// Each with the name that it is listed under.
    pub async fn all_standings(&self, player: PlayerId) -> Result<Vec<(League, String, Standing)>> {
        let query = sqlx::query_as("SELECT guild, season, board, name, standing FROM standings WHERE player = $1");
        let rows: Vec<(i64, i64, String, String, String)> =
            query.bind(player.bigint()).fetch_all(self.readers()).await?;
        let standing = |(guild, season, board, name, standing): (i64, i64, String, String, String)| {
            let (guild, season) = (GuildId(guild.cast_unsigned()), Season(narrow(season)?));
            Ok((League { guild, season, board: from_name(&board)? }, name, from_json(&standing)?))
        };
        rows.into_iter().map(standing).collect()
    }

    /// Whether there was anything.
    pub async fn erase(&self, player: PlayerId) -> Result<bool> {
        let mut rows = 0;
        let mut transaction = self.database.begin().await?;
        for sql in [
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM standings WHERE player = $1",
            "DELETE FROM rankings WHERE player = $1",
            "DELETE FROM rated_games WHERE player = $1",
            "UPDATE rated_games SET opponent = NULL WHERE opponent = $1",
        ] {
            rows += sqlx::query(sql).bind(player.bigint()).execute(&mut *transaction).await?.rows_affected();
        }
        transaction.commit().await?;
        Ok(rows > 0)
    }

    /// Leaves no trace of erased rows in the database's files.
    pub async fn scrub(&self) {
        self.database.scrub().await;
    }
}
