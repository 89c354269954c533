//! What decides whether a game can begin, in one query.

use super::columns::{Bigint, from_json, narrow};
use super::{PlayerData, Result, Store};
use crate::game::{PlayerId, Timestamp};
use crate::room::Preferences;

pub struct Prospect {
    pub live_matches: usize,
    pub preferences: Preferences,
}

pub struct Prospects {
    pub own: Prospect,
    pub opponent: Prospect,
    pub waiting_challenges: usize,
    /// Whether a challenge to this opponent is waiting, or was closed from the given moment on.
    pub challenged_lately: bool,
}

impl Store {
    pub async fn prospects(
        &self,
        player: PlayerId,
        opponent: Option<PlayerId>,
        lately: Timestamp,
    ) -> Result<Prospects> {
        let sql = "SELECT
            (SELECT COUNT(*) FROM matches WHERE host = $1 AND status = 'live')
                + (SELECT COUNT(*) FROM matches WHERE guest = $1 AND status = 'live'),
            (SELECT document FROM players WHERE id = $1),
            (SELECT COUNT(*) FROM matches WHERE host = $2 AND status = 'live')
                + (SELECT COUNT(*) FROM matches WHERE guest = $2 AND status = 'live'),
            (SELECT document FROM players WHERE id = $2),
            (SELECT COUNT(*) FROM matches WHERE host = $1 AND status = 'challenge' AND ended_at IS NULL),
            (SELECT COUNT(*) FROM matches
                WHERE guest = $2 AND status = 'challenge' AND COALESCE(host, $1) = $1 AND COALESCE(ended_at, $3) >= $3)";
        let query = sqlx::query_as(sql).bind(player.bigint()).bind(opponent.map(Bigint::bigint)).bind(lately.0);
        let (own_live, own, their_live, theirs, waiting, repeats): (_, _, _, _, i64, i64) =
            query.fetch_one(self.readers()).await?;
        let prospect = |live: i64, document: Option<String>| {
            let data: PlayerData = document.as_deref().map(from_json).transpose()?.unwrap_or_default();
            Result::<_>::Ok(Prospect { live_matches: narrow(live)?, preferences: data.preferences })
        };
        Ok(Prospects {
            own: prospect(own_live, own)?,
            opponent: prospect(their_live, theirs)?,
            waiting_challenges: narrow(waiting)?,
            challenged_lately: repeats > 0,
        })
    }
}
