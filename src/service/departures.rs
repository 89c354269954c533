//! Deletes a server's data 30 days after the bot has left it.
//!
//! Discord is asked about each server by itself. A list of all servers could be incomplete, and would not say so.

use std::sync::Arc;
use std::time::Duration;

use super::{Deletions, Result};
use crate::game::Timestamp;
use crate::room::Account;
use crate::store::{Membership, ServerStore};

/// Discord is asked about a server this long after its last answer, or after the server last used the bot.
pub(super) const CHECK_AFTER: Duration = Duration::from_hours(24);
const KEEP_FOR: Duration = Duration::from_hours(30 * 24);
const RETRY_AFTER: Duration = Duration::from_hours(1);

/// What Discord has said about the bot and one server.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Member,
    NotMember,
    /// Any other answer, or none.
    Unknown,
}

pub struct Departures {
    pub(super) store: ServerStore,
    pub(super) deletions: Arc<Deletions>,
}

impl Departures {
    /// The next server to ask about, if any is due.
    pub async fn next_due(&self, now: Timestamp) -> Result<Option<Membership>> {
        Ok(self.store.next_due(now).await?)
    }

    pub async fn record(&self, known: Membership, presence: Presence, now: Timestamp) -> Result<()> {
        let (left_at, check_at) = match (presence, known.left_at.unwrap_or(now)) {
            (Presence::Member, _) => (None, now + CHECK_AFTER),
            (Presence::Unknown, _) => (known.left_at, now + RETRY_AFTER),
            (Presence::NotMember, since) if now < since + KEEP_FOR => {
                (Some(since), (now + CHECK_AFTER).min(since + KEEP_FOR))
            }
            (Presence::NotMember, _) => return self.deletions.purge(Account::Server(known.guild), now).await.map(drop),
        };
        Ok(self.store.save(&[Membership { left_at, ..known }], check_at).await?)
    }

    /// The servers that have used the bot and still have it.
    pub async fn count_servers(&self) -> Result<usize> {
        Ok(self.store.count().await?)
    }
}
