//! Counts what each account asks of the bot. Once a minute it saves who asked most, and which servers were used.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::departures::CHECK_AFTER;
use super::fair_queue::Owner;
use super::{Request, Result};
use crate::game::Timestamp;
use crate::mutex::lock;
use crate::room::{Account, GuildId};
use crate::store::{AbuseStore, DeletionStore, Membership, ServerStore, Usage};

/// An account is stored only if it reaches one of these amounts within a minute.
const HEAVY: Usage = Usage { interactions: 60, engine_time: Duration::from_secs(3) };
/// Users and servers each have a list by interactions and one by engine time.
const SAVED_PER_LIST: usize = 10;
const KEEP_FOR: Duration = Duration::from_hours(1);

#[derive(Default)]
struct Counts {
    usage: HashMap<Account, Usage>,
    servers_with_bot: HashSet<GuildId>,
}

/// What has not been saved yet.
#[derive(Default)]
pub struct Meter(Mutex<Counts>);

impl Meter {
    pub fn count_interaction(&self, request: &Request) {
        let mut counts = lock(&self.0);
        counts.servers_with_bot.extend(request.location.guild_with_bot());
        for account in Account::both(request.player, request.location.guild) {
            counts.usage.entry(account).or_default().interactions += 1;
        }
    }

    pub(super) fn count_engine_time(&self, owner: Owner, time: Duration) {
        let mut counts = lock(&self.0);
        for account in Account::both(owner.player, owner.guild) {
            counts.usage.entry(account).or_default().engine_time += time;
        }
    }
}

pub struct Activity {
    pub meter: Arc<Meter>,
    pub(super) abuse: AbuseStore,
    pub(super) deletions: DeletionStore,
    pub(super) servers: ServerStore,
}

impl Activity {
    pub const SAVE_EVERY: Duration = Duration::from_mins(1);

    pub async fn save(&self, now: Timestamp) -> Result<()> {
        let Counts { usage, servers_with_bot } = mem::take(&mut *lock(&self.meter.0));
        let members = Vec::from_iter(servers_with_bot.into_iter().map(|guild| Membership { guild, left_at: None }));
        self.servers.save(&members, now + CHECK_AFTER).await?;
        let is_heavy = |(_, usage): &(Account, Usage)| {
            usage.interactions >= HEAVY.interactions || usage.engine_time >= HEAVY.engine_time
        };
        let mut heavy = Vec::new();
        for (account, usage) in heaviest(usage.into_iter().filter(is_heavy).collect()) {
            // The counts may be from before a deletion, which another process can make too.
            if !self.deletions.was_asked_since(account, now - 2 * Self::SAVE_EVERY).await? {
                heavy.push((account, usage));
            }
        }
        Ok(self.abuse.save_usage(&heavy, now, now - KEEP_FOR).await?)
    }
}

/// Keeps the accounts with the most engine time or interactions. Users come first, in the order of interactions.
pub fn heaviest(all: Vec<(Account, Usage)>) -> Vec<(Account, Usage)> {
    let (users, servers): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|(account, _)| matches!(account, Account::User(_)));
    let keep_first_of_either_list = |mut list: Vec<(Account, Usage)>| {
        list.sort_unstable_by_key(|&(account, usage)| (Reverse(usage.engine_time), account));
        let mut rest = list.split_off(SAVED_PER_LIST.min(list.len()));
        rest.sort_by_key(|(_, usage)| Reverse(usage.interactions));
        list.extend(rest.into_iter().take(SAVED_PER_LIST));
        list.sort_by_key(|(_, usage)| Reverse(usage.interactions));
        list
    };
    [users, servers].map(keep_first_of_either_list).concat()
}
