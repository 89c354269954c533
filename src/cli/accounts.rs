//! The subcommands about users and servers: `purge`, `block`, `unblock` and `busiest`. They work while the bot runs.

use std::collections::BTreeSet;
use std::io::stdin;
use std::num::NonZeroU64;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, bail};

use super::admin::with_services;
use crate::clock::{Clock, host_time};
use crate::config::{Config, DatabaseUrl};
use crate::game::PlayerId;
use crate::room::{Account, GuildId};
use crate::service::heaviest;
use crate::store::{ADMIN_TIMEOUT, AbuseStore, Database};

#[derive(clap::Args, Clone, Copy)]
#[group(required = true, multiple = false)]
pub struct AccountArgs {
    /// A person's Discord id
    #[arg(long, value_name = "ID")]
    user: Option<NonZeroU64>,
    /// A server's Discord id
    #[arg(long, value_name = "ID")]
    server: Option<NonZeroU64>,
}

impl AccountArgs {
    fn account(self) -> anyhow::Result<Account> {
        let user = self.user.map(|id| Account::User(PlayerId(id.get())));
        user.or(self.server.map(|id| Account::Server(GuildId(id.get())))).context("give --user or --server")
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn purge(who: AccountArgs, is_confirmed: bool) -> anyhow::Result<ExitCode> {
    let (account, url) = (who.account()?, Config::load()?.database);
    if !is_confirmed {
        eprint!("Delete everything about {} from {url}? This cannot be undone. [y/N] ", name(account));
        let answer = stdin().lines().next().transpose()?.unwrap_or_default();
        if !matches!(&*answer.trim().to_lowercase(), "y" | "yes") {
            bail!("nothing was deleted: answer y, or add --yes");
        }
    }
    let database = open(&url).await?;
    let had_data =
        with_services(&database, async |services| services.deletions.purge(account, host_time()).await).await?;
    // A running bot does this by itself.
    if database.is_exclusive() {
        database.rebuild_if_needed(&Clock::system()).await?;
    }
    database.close().await;
    println!("{} {}", if had_data { "Deleted everything about" } else { "Nothing is stored about" }, name(account));
    Ok(ExitCode::SUCCESS)
}

#[tokio::main(flavor = "current_thread")]
pub async fn block(who: AccountArgs) -> anyhow::Result<ExitCode> {
    let account = who.account()?;
    let database = open(&Config::load()?.database).await?;
    let is_new = with_services(&database, async |services| services.blocks.add(account, host_time()).await).await?;
    database.close().await;
    println!("{} {}", if is_new { "Blocked" } else { "Already blocked:" }, name(account));
    Ok(ExitCode::SUCCESS)
}

#[tokio::main(flavor = "current_thread")]
pub async fn unblock(who: AccountArgs) -> anyhow::Result<ExitCode> {
    let account = who.account()?;
    let was_blocked = with_store(async |store| store.unblock(account).await).await?;
    println!("{} {}", if was_blocked { "Unblocked" } else { "Not blocked:" }, name(account));
    Ok(ExitCode::SUCCESS)
}

#[tokio::main(flavor = "current_thread")]
pub async fn busiest() -> anyhow::Result<ExitCode> {
    let (usage, blocked) = with_store(async |store| Ok((store.usage().await?, store.blocked().await?))).await?;
    if usage.is_empty() {
        println!("Nobody has used the bot heavily in the last hour.");
    } else {
        println!("{:<28}{:>13}{:>16}", "In the last hour", "Interactions", "Engine seconds");
    }
    for (account, usage) in heaviest(usage) {
        let (interactions, seconds) = (usage.interactions, usage.engine_time.as_secs_f32());
        println!("{:<28}{interactions:>13}{seconds:>16.1}", name(account));
    }
    for account in BTreeSet::from_iter(blocked) {
        println!("Blocked: {}", name(account));
    }
    Ok(ExitCode::SUCCESS)
}

async fn open(url: &DatabaseUrl) -> anyhow::Result<Arc<Database>> {
    Ok(Arc::new(Database::open_existing(url, ADMIN_TIMEOUT).await?))
}

async fn with_store<T>(work: impl AsyncFnOnce(&AbuseStore) -> crate::store::Result<T>) -> anyhow::Result<T> {
    let store = AbuseStore(open(&Config::load()?.database).await?);
    let outcome = work(&store).await;
    store.0.close().await;
    Ok(outcome?)
}

fn name(account: Account) -> String {
    match account {
        Account::User(PlayerId(id)) => format!("user {id}"),
        Account::Server(GuildId(id)) => format!("server {id}"),
    }
}
