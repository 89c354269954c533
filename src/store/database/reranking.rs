//! Finishes migration 4: counts the people whom each player has beaten or drawn, and moves their entries up to match.
//!
//! Each batch is one transaction, and a standing that is done has lost its field `met_several`. If the process is
//! killed, the next start continues with the others. Standings are edited as plain JSON, so that later changes to
//! their type cannot change this upgrade.

use serde_json::{Map, Value};
use sqlx::{AnyConnection, Connection};

use super::{Flag, OpenError, SchemaVersion};
use crate::store::{Result, document};

const MIGRATION: SchemaVersion = SchemaVersion(4);
const STANDINGS_PER_BATCH: usize = 1000;
/// The rule and the layout of a merit, as they are at this migration.
const OPPONENTS_TO_RANK: i64 = 3;
const MERIT_PER_OPPONENT: i64 = 1 << 61;

/// A standing's player, server, season and board.
type Key = (i64, i64, i64, String);

/// Does nothing to a database that is ranked by the new rule already.
pub(super) async fn upgrade(database: &mut AnyConnection) -> Result<(), OpenError> {
    MIGRATION.apply(database).await?;
    if Flag::NeedsRanking.is_set(&mut *database).await? {
        rank_all(database).await?;
        Flag::NeedsRanking.clear(&mut *database).await?;
    }
    Ok(())
}

async fn rank_all(database: &mut AnyConnection) -> Result<()> {
    let keys = "SELECT player, guild, season, board FROM standings ORDER BY player, guild, season, board";
    let keys: Vec<Key> = sqlx::query_as(keys).fetch_all(&mut *database).await?;
    if !keys.is_empty() {
        tracing::info!("ranking {} standings anew; it is safe to stop the bot and start it again", keys.len());
    }
    for batch in keys.chunks(STANDINGS_PER_BATCH) {
        let mut transaction = database.begin().await?;
        for key in batch {
            rank(&mut transaction, key).await?;
        }
        transaction.commit().await?;
    }
    Ok(())
}

/// Leaves an unreadable standing as it is. Leaderboards skip it, and it starts again with the player's next game.
async fn rank(database: &mut AnyConnection, (player, guild, season, board): &Key) -> Result<()> {
    let sql = "SELECT standing FROM standings WHERE player = $1 AND guild = $2 AND season = $3 AND board = $4";
    let query = sqlx::query_scalar(sql).bind(player).bind(guild).bind(season).bind(board.as_str());
    let fetched = query.fetch_optional(&mut *database).await;
    let mut standing: Map<String, Value> = document::readable("standings", fetched)?.unwrap_or_default();
    let [since, last_rated] = ["since", "last_rated"].map(|field| standing.get(field).and_then(Value::as_i64));
    let (Some(_), Some(since), Some(last_rated)) = (standing.remove("met_several"), since, last_rated) else {
        return Ok(());
    };

    let sql = "SELECT COUNT(DISTINCT opponent) FROM rated_games
        WHERE player = $1 AND guild = $2 AND board = $3 AND ended_at BETWEEN $4 AND $5 AND verdict <> 'loss'";
    let query = sqlx::query_scalar(sql).bind(player).bind(guild).bind(board.as_str()).bind(since).bind(last_rated);
    let opponents = OPPONENTS_TO_RANK.min(query.fetch_one(&mut *database).await?);
    standing.extend([("opponents".into(), opponents.into()), ("reached_at".into(), last_rated.into())]);

    let sql = "UPDATE standings SET standing = $5 WHERE player = $1 AND guild = $2 AND season = $3 AND board = $4";
    let query = sqlx::query(sql).bind(player).bind(guild).bind(season).bind(board.as_str());
    query.bind(document::encode(&standing)?).execute(&mut *database).await?;

    let sql = "UPDATE rankings SET merit = merit + $4 WHERE player = $1 AND guild = $2 AND list IN
        ($3 || 'rating', $3 || 'wins', $3 || 'month', $3 || 'week', $3 || 'streak')";
    let query = sqlx::query(sql).bind(player).bind(guild).bind(format!("{season} {board} "));
    query.bind(opponents * MERIT_PER_OPPONENT).execute(database).await?;
    Ok(())
}
