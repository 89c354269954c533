//! The host's subcommands: `backup`, `migrate-to` and `health`.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};

use crate::clock::Clock;
use crate::config::Config;
use crate::shard::Shards;
use crate::store::admin::{self, Transfer};

/// A shard counts as connected if it was alive within this time.
/// The bot probes an idle shard every 10 s, so this allows three missed probes.
const FRESH: Duration = Duration::from_secs(30);

#[tokio::main(flavor = "current_thread")]
pub async fn backup(file: &Path) -> anyhow::Result<ExitCode> {
    admin::back_up(&Config::load()?.database, file).await?;
    println!("Backed up to {}", file.display());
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
    let rows = transfer.rows();
    println!("Copying {rows} rows");
    let bar = ProgressBar::new(rows).with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);
    transfer.run(|copied| bar.inc(copied)).await?;
    bar.finish_and_clear();
    println!("Done, and every table's count agrees. Set DATABASE_URL to the new address and start the bot.");
    Ok(ExitCode::SUCCESS)
}

/// Succeeds if every shard that these settings would run is connected.
#[tokio::main(flavor = "current_thread")]
pub async fn health() -> anyhow::Result<ExitCode> {
    let config = Config::load()?;
    let since = Clock::system().now() - FRESH;
    let connected = admin::connected_shards(&config.database, since).await?;
    let latest = connected.first().with_context(|| format!("no bot has been connected in the last {FRESH:?}"))?;
    let expected = config.shards.unwrap_or(Shards::all(latest.count));
    if let Some(silent) = expected.iter().find(|shard| !connected.contains(shard)) {
        bail!("shard {} has not been connected in the last {FRESH:?}", silent.id);
    }
    println!("ok");
    Ok(ExitCode::SUCCESS)
}
