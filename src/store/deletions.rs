//! The record of deletions. With it, one that was interrupted is finished, and a restored backup repeats the later ones.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use sha2::{Digest, Sha256};
use sqlx::{AnyExecutor, AssertSqlSafe};

use super::columns::{Bigint, account, kind_of};
use super::database::Flag;
use super::{Database, DeletionFile, Result};
use crate::analysis::Day;
use crate::game::{PlayerId, Timestamp};
use crate::room::{Account, GuildId};

/// Pairs of a table and an indexed column. An account that has any data is in one of them.
type Columns = &'static [(&'static str, &'static str)];

const USER_COLUMNS: Columns = &[
    ("rooms", "host"),
    ("rooms", "guest"),
    ("players", "id"),
    ("standings", "player"),
    ("tournament_people", "player"),
    ("role_holders", "player"),
    ("heavy_use", "id"),
];
const SERVER_COLUMNS: Columns = &[("rooms", "guild"), ("guilds", "id"), ("tournaments", "guild"), ("servers", "id")];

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
    ///
    /// That is recorded too, because a backup may have rows. But only once a day, so that repeats cannot fill the disk.
    pub async fn begin(&self, account: Account, now: Timestamp) -> Result<Option<Deletion>> {
        let columns = if let Account::User(_) = account { USER_COLUMNS } else { SERVER_COLUMNS };
        let any_row = union_of(columns, " UNION ALL ", |column| format!("{column} = $1")) + " LIMIT 1";
        let found = sqlx::query(AssertSqlSafe(any_row)).bind(account.bigint()).fetch_all(&self.0.readers).await?;
        let has_data = !found.is_empty();
        let asked_at = if has_data { now } else { Day::of(now).start() };
        let deletion = Deletion { fingerprint: Fingerprint::of(account), asked_at };
        if self.insert(&[(deletion, has_data.then_some(account))]).await? > 0
            && let Some(file) = self.own_file()
        {
            file.append(&[deletion]).await?;
        }
        Ok(has_data.then_some(deletion))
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
        all(&self.0.readers).await
    }

    pub async fn was_asked_since(&self, account: Account, since: Timestamp) -> Result<bool> {
        let query = sqlx::query("SELECT asked_at FROM deletions WHERE fingerprint = $1 AND asked_at >= $2");
        Ok(!query.bind(Fingerprint::of(account).0).bind(since.0).fetch_all(&self.0.readers).await?.is_empty())
    }

    /// The copy beside a SQLite database.
    pub fn own_file(&self) -> Option<DeletionFile> {
        self.0.path().map(DeletionFile::beside)
    }

    /// Adds to `file` what it lacks, and returns what it had.
    pub async fn copy_to(&self, file: &DeletionFile) -> Result<HashSet<Deletion>> {
        let in_file = HashSet::from_iter(file.read()?);
        let mut missing = self.all().await?;
        missing.retain(|deletion| !in_file.contains(deletion));
        file.append(&missing).await.map(|()| in_file)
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
        self.insert(&missing.into_iter().map(with_account).collect::<Vec<_>>()).await.map(drop)
    }

    /// Every account that has data. It reads whole indexes.
    async fn accounts(&self) -> Result<HashMap<Fingerprint, Account>> {
        let mut reader = self.0.readers.acquire().await?.without_limit();
        let mut ids = async |columns| {
            let sql = AssertSqlSafe(union_of(columns, " UNION ", |column| format!("{column} IS NOT NULL")));
            let ids = sqlx::query_scalar(sql).fetch_all(&mut reader).await;
            ids.map(|ids| ids.into_iter().map(i64::cast_unsigned))
        };
        let users = ids(USER_COLUMNS).await?.map(|id| Account::User(PlayerId(id)));
        let servers = ids(SERVER_COLUMNS).await?.map(|id| Account::Server(GuildId(id)));
        Ok(users.chain(servers).map(|account| (Fingerprint::of(account), account)).collect())
    }

    /// Returns how many were new.
    async fn insert(&self, deletions: &[(Deletion, Option<Account>)]) -> Result<u64> {
        let (mut transaction, mut new) = (self.0.begin().await?, 0);
        for &(Deletion { fingerprint, asked_at }, account) in deletions {
            let query = sqlx::query("INSERT INTO deletions VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
            let query = query.bind(fingerprint.0).bind(asked_at.0).bind(account.map(kind_of));
            new += query.bind(account.map(Bigint::bigint)).execute(&mut transaction).await?.rows_affected();
        }
        Ok(transaction.commit().await.map(|()| new)?)
    }
}

pub(super) async fn all(database: impl AnyExecutor<'_>) -> Result<Vec<Deletion>> {
    let rows = sqlx::query_as("SELECT fingerprint, asked_at FROM deletions").fetch_all(database).await?;
    Ok(rows.into_iter().map(deletion).collect())
}

/// A query for the values of all these columns that meet a condition.
fn union_of(columns: Columns, union: &str, condition: impl Fn(&str) -> String) -> String {
    let select =
        |(table, column): &(&str, &str)| ["SELECT", column, "FROM", table, "WHERE", &condition(column)].join(" ");
    columns.iter().map(select).collect::<Vec<_>>().join(union)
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
