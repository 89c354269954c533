//! The subcommands about the whole database: `backup`, `restore`, `migrate-to` and `health`.

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use tokio_util::task::AbortOnDropHandle;

use super::signal::interruption;
use crate::clock::{Clock, host_time};
use crate::config::Config;
use crate::service::{self, Services};
use crate::shard::Shards;
use crate::store::admin::{self, Restore, Transfer};
use crate::store::{ADMIN_TIMEOUT, AbuseStore, Database, RoomStore};
use crate::tasks::Tasks;

/// The bot records its health every five seconds, so this allows one missed record.
const FRESH: Duration = Duration::from_secs(12);
const HEALTH_TIMEOUT: Duration = Duration::from_secs(3);

#[tokio::main(flavor = "current_thread")]
pub async fn backup(file: &Path) -> anyhow::Result<ExitCode> {
    let url = Config::load()?.database;
    unless_interrupted(async { Ok(admin::back_up(&url, file).await?) }).await?;
    println!("Backed up {url} to {}", file.display());
    Ok(ExitCode::SUCCESS)
}

#[tokio::main(flavor = "current_thread")]
pub async fn restore(file: &Path) -> anyhow::Result<ExitCode> {
    let config = Config::load()?;
    // An old backup is upgraded first, and the upgrade logs its progress.
    super::logging::init(&config.log);
    let (restore, repeated) = unless_interrupted(async {
        let mut restore = Restore::prepare(&config.database, file).await?;
        let (draft, deletions) =
            (Arc::new(Database::open(&restore.draft(), ADMIN_TIMEOUT).await?), restore.deletions.clone());
        let repeated =
            with_services(&draft, async |services| services.deletions.repeat(deletions, host_time()).await).await?;
        for &account in &restore.blocked {
            AbuseStore(draft.clone()).block(account).await?;
        }
        draft.close().await;
        restore.load().await?;
        Ok((restore, repeated))
    })
    .await?;
    restore.finish().await?;
    println!("Restored {} to {}", file.display(), config.database);
    if repeated > 0 {
        println!("Users and servers that were deleted again: {repeated}");
    }
    Ok(ExitCode::SUCCESS)
}

/// `url` is parsed here because clap would print it in its error message, including the password.
#[tokio::main(flavor = "current_thread")]
pub async fn migrate_to(url: &str) -> anyhow::Result<ExitCode> {
    let target = url.parse().map_err(|must| anyhow!("the target {must}"))?;
    let config = Config::load()?;
    // An old database is upgraded before the copy, and the upgrade logs its progress.
    super::logging::init(&config.log);
    let transfer = Transfer::prepare(&config.database, &target).await?;
    let rows = transfer.rows;
    println!("Copying {rows} rows");
    let bar = ProgressBar::new(rows).with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);
    transfer.run(|copied| bar.inc(copied)).await?;
    bar.finish_and_clear();
    println!("Done, and every table's count agrees. Set DATABASE_URL to the new address and start the bot.");
    println!("Then delete {}: the bot no longer uses it, or deletes anything from it.", config.database);
    Ok(ExitCode::SUCCESS)
}

/// Succeeds if every shard that these settings would run is connected and saving moves.
#[tokio::main(flavor = "current_thread")]
pub async fn health() -> anyhow::Result<ExitCode> {
    let (config, clock) = (Config::load()?, Clock::system());
    let healthy = admin::healthy_shards(&config.database, clock.now() - FRESH..clock.now() + FRESH);
    let healthy = clock.timeout(HEALTH_TIMEOUT, healthy).await.context("the database does not answer")??;
    let latest = healthy.first().context("no bot is connected and saving moves")?;
    let expected = config.shards.unwrap_or(Shards::all(latest.count));
    if let Some(silent) = expected.iter().find(|shard| !healthy.contains(shard)) {
        bail!("shard {} is not connected, or is not saving moves", silent.id);
    }
    println!("ok");
    Ok(ExitCode::SUCCESS)
}

/// Runs the bot's services with no Discord. Its sweep later draws the boards that they change.
pub async fn with_services<T>(
    database: &Arc<Database>,
    work: impl AsyncFnOnce(&Services) -> service::Result<T>,
) -> anyhow::Result<T> {
    let (store, writer) = RoomStore::new(database.clone());
    let _writing = AbortOnDropHandle::new(tokio::spawn(writer.run()));
    let (store, metrics, tasks) = (Arc::new(store), Arc::default(), Tasks::default());
    let (services, _) = service::build(database, &store, Shards::all(1), &metrics, &tasks, &Clock::system()).await?;
    Ok(work(&services).await?)
}

/// On Ctrl-C, `work` is dropped. That deletes the unfinished copy that it has made.
async fn unless_interrupted<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    tokio::select! {
        outcome = work => outcome,
        () = interruption()? => bail!("interrupted, and nothing was changed"),
    }
}
