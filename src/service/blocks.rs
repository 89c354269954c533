//! The users and servers that the host has blocked.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use super::{Request, RequestError, Result};
use crate::mutex::lock;
use crate::room::Account;
use crate::store::AbuseStore;

pub struct Blocks {
    store: AbuseStore,
    blocked: Mutex<HashSet<Account>>,
}

impl Blocks {
    /// `inarow block` is another process, so the list is read again after this time.
    pub const RELOAD_EVERY: Duration = Duration::from_secs(2);

    pub(super) fn new(store: AbuseStore) -> Self {
        Self { store, blocked: Mutex::default() }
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
