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

/// The bot records its health every five seconds, so this allows one missed record.
const FRESH: Duration = Duration::from_secs(12);
const HEALTH_TIMEOUT: Duration = Duration::from_secs(3);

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
