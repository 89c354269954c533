//! The record of deletions. With it, one that was interrupted is finished, and a restored backup repeats the later ones.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::columns::{Bigint, account, kind_of};
use super::database::Flag;
use super::{Database, Result, deletion_file};
use crate::game::{PlayerId, Timestamp};
use crate::room::{Account, GuildId};

/// Recognises an account, and does not show its id. It is stored, so it must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub(super) i64);

impl Fingerprint {
    fn of(account: Account) -> Self {
        let hash = Sha256::digest(format!("inarow {} {}", kind_of(account), account.bigint()));
        Self(i64::from_be_bytes(std::array::from_fn(|index| hash[index])))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deletion {
    pub(super) fingerprint: Fingerprint,
    pub(super) asked_at: Timestamp,
}

#[derive(Clone)]
pub struct DeletionStore(pub Arc<Database>);

impl DeletionStore {
    /// Records a deletion before any row is deleted. `None` if nothing is stored about the account.
    pub async fn begin(&self, account: Account, now: Timestamp) -> Result<Option<Deletion>> {
        let any_row = match account {
            Account::User(_) => {
                "SELECT host FROM rooms WHERE host = $1 UNION ALL SELECT guest FROM rooms WHERE guest = $1
                UNION ALL SELECT id FROM players WHERE id = $1 UNION ALL SELECT player FROM standings WHERE player = $1
                UNION ALL SELECT player FROM tournament_people WHERE player = $1
                UNION ALL SELECT player FROM role_holders WHERE player = $1
                UNION ALL SELECT id FROM heavy_use WHERE id = $1 LIMIT 1"
            }
            Account::Server(_) => {
                "SELECT guild FROM rooms WHERE guild = $1 UNION ALL SELECT id FROM guilds WHERE id = $1
                UNION ALL SELECT guild FROM tournaments WHERE guild = $1 UNION ALL SELECT id FROM servers WHERE id = $1
                LIMIT 1"
            }
        };
        if sqlx::query(any_row).bind(account.bigint()).fetch_all(&self.0.readers).await?.is_empty() {
            return Ok(None);
        }
        let deletion = Deletion { fingerprint: Fingerprint::of(account), asked_at: now };
        self.insert(&[(deletion, Some(account))]).await?;
        self.add_to_file(&[deletion]).await?;
        Ok(Some(deletion))
    }

    /// Call this when the account's rows are gone. What SQLite has left of them goes with the next rebuild.
    pub async fn finish(&self, deletion: Deletion) -> Result<()> {
        let mut transaction = self.0.begin().await?;
        let query = sqlx::query("UPDATE deletions SET kind = NULL, id = NULL WHERE fingerprint = $1 AND asked_at = $2");
        query.bind(deletion.fingerprint.0).bind(deletion.asked_at.0).execute(&mut transaction).await?;
        Flag::NeedsRebuild.set(&mut transaction).await?;
        transaction.commit().await?;
        // If this fails, the rebuild does it.
        let _ = self.0.empty_log().await;
        Ok(())
    }

    pub async fn unfinished(&self, asked_until: Timestamp) -> Result<Vec<(Deletion, Account)>> {
        let sql = "SELECT fingerprint, asked_at, kind, id FROM deletions WHERE id IS NOT NULL AND asked_at <= $1";
        let rows: Vec<(i64, i64, String, i64)> =
            sqlx::query_as(sql).bind(asked_until.0).fetch_all(&self.0.readers).await?;
        rows.into_iter().map(|(print, at, kind, id)| Ok((deletion((print, at)), account(&kind, id)?))).collect()
    }

    pub async fn all(&self) -> Result<Vec<Deletion>> {
        let rows = sqlx::query_as("SELECT fingerprint, asked_at FROM deletions").fetch_all(&self.0.readers).await?;
        Ok(rows.into_iter().map(deletion).collect())
    }

    /// Makes the table and the file beside a SQLite database agree. They differ after a backup was copied into place.
    pub async fn merge_with_file(&self) -> Result<()> {
        let Some(path) = self.0.path() else { return Ok(()) };
        let in_file = HashSet::<_>::from_iter(deletion_file::read(path)?);
        let mut missing = self.all().await?;
        missing.retain(|deletion| !in_file.contains(deletion));
        self.add_to_file(&missing).await?;
        self.add_missing(in_file).await
    }

    /// Adds the deletions that this database has not had, as unfinished ones.
    pub async fn add_missing(&self, deletions: impl IntoIterator<Item = Deletion>) -> Result<()> {
        let known = HashSet::<_>::from_iter(self.all().await?);
        let missing: Vec<Deletion> = deletions.into_iter().filter(|deletion| !known.contains(deletion)).collect();
        if missing.is_empty() {
            return Ok(());
        }
        let accounts = self.accounts().await?;
        let with_account = |deletion: Deletion| (deletion, accounts.get(&deletion.fingerprint).copied());
        self.insert(&missing.into_iter().map(with_account).collect::<Vec<_>>()).await
    }

    /// Every account that has data. It reads whole indexes.
    async fn accounts(&self) -> Result<HashMap<Fingerprint, Account>> {
        let users = "SELECT host FROM rooms UNION SELECT guest FROM rooms UNION SELECT id FROM players
            UNION SELECT player FROM standings UNION SELECT player FROM tournament_people
            UNION SELECT player FROM role_holders UNION SELECT id FROM heavy_use";
        let servers = "SELECT guild FROM rooms UNION SELECT id FROM guilds UNION SELECT guild FROM tournaments
            UNION SELECT id FROM servers";
        let mut reader = self.0.readers.acquire().await?.without_limit();
        let mut ids = async |sql: &'static str| {
            let ids = sqlx::query_scalar::<_, Option<i64>>(sql).fetch_all(&mut reader).await;
            ids.map(|ids| ids.into_iter().flatten().map(i64::cast_unsigned))
        };
        let users = ids(users).await?.map(|id| Account::User(PlayerId(id)));
        let servers = ids(servers).await?.map(|id| Account::Server(GuildId(id)));
        Ok(users.chain(servers).map(|account| (Fingerprint::of(account), account)).collect())
    }

    async fn insert(&self, deletions: &[(Deletion, Option<Account>)]) -> Result<()> {
        let mut transaction = self.0.begin().await?;
        for &(Deletion { fingerprint, asked_at }, account) in deletions {
            let query = sqlx::query("INSERT INTO deletions VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
            let query = query.bind(fingerprint.0).bind(asked_at.0).bind(account.map(kind_of));
            query.bind(account.map(Bigint::bigint)).execute(&mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    async fn add_to_file(&self, deletions: &[Deletion]) -> Result<()> {
        match self.0.path() {
            Some(path) if !deletions.is_empty() => deletion_file::append(path, deletions).await,
            _ => Ok(()),
        }
    }
}

const fn deletion((fingerprint, asked_at): (i64, i64)) -> Deletion {
    Deletion { fingerprint: Fingerprint(fingerprint), asked_at: Timestamp(asked_at) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first 16 digits of `printf 'inarow user 42' | sha256sum`.
    #[test]
    fn a_stored_fingerprint_keeps_its_meaning() {
        assert_eq!(format!("{:016x}", Fingerprint::of(Account::User(PlayerId(42))).0), "46906e61fe227079");
    }
}
