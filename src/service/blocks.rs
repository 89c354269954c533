//! The users and servers that the host has blocked.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::{Request, RequestError, Result, Rooms, Tournaments};
use crate::game::Timestamp;
use crate::mutex::lock;
use crate::room::Account;
use crate::store::AbuseStore;

pub struct Blocks {
    pub(super) store: AbuseStore,
    pub(super) rooms: Arc<Rooms>,
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) blocked: Mutex<HashSet<Account>>,
}

impl Blocks {
    /// `inarow block` is another process, so the list is read again after this time.
    pub const RELOAD_EVERY: Duration = Duration::from_secs(2);

    /// Returns whether the block is new. A server's games end with no result, because nobody there could move.
    pub async fn add(&self, account: Account, now: Timestamp) -> Result<bool> {
        let is_new = self.store.block(account).await?;
        if let Account::Server(guild) = account {
            for tournament in self.tournaments.open_in(guild).await? {
                // This fails only if it has just ended.
                self.tournaments.record(tournament.id(), |it, now| _ = it.cancel(now)).await?;
            }
            for id in self.rooms.store.open_in(guild).await? {
                self.rooms.update(id, |room| room.abort(now)).await?;
            }
        }
        Ok(is_new)
    }

    pub async fn reload(&self) -> Result<()> {
        let blocked = self.store.blocked().await?;
        *lock(&self.blocked) = blocked;
        Ok(())
    }

    pub fn check(&self, request: &Request) -> Result<()> {
        let blocked = lock(&self.blocked);
        match Account::both(request.player, request.location.guild).find(|account| blocked.contains(account)) {
            Some(Account::User(_)) => Err(RequestError::UserBlocked.into()),
            Some(Account::Server(_)) => Err(RequestError::ServerBlocked.into()),
            None => Ok(()),
        }
    }
}
