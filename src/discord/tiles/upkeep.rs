//! Uploads the missing tiles, and keeps checking that they are all there. Games do not depend on it.

use std::sync::Arc;
use std::time::Duration;

use super::TileSet;
use crate::discord::api::{Api, ApiError};
use crate::retry::{FOREVER, retry};

/// Discord sends no event when an emoji is deleted, and accepts text that names a deleted one.
const CHECK_EVERY: Duration = Duration::from_mins(1);
/// The wait doubles with each refusal, up to this.
const LONGEST_WAIT: Duration = Duration::from_hours(1);

/// Of several processes, one uploads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Upload,
    Watch,
}

/// Never returns. It calls `on_deleted` when a tile that boards may show is gone.
pub async fn keep_tiles(api: Api, duty: Duty, on_deleted: impl Fn() + Sync) {
    let (clock, tiles) = (&api.sender.clock, &api.sender.tiles);
    let mut wait_after_refusal = CHECK_EVERY;
    loop {
        // Each try begins with the list, so an upload that only seemed to fail is not repeated.
        let is_unreachable = |error: &ApiError| matches!(error, ApiError::Unreachable(_));
        let wait = match retry(clock, FOREVER, || check(&api, duty, &on_deleted), is_unreachable).await {
            Ok(()) => {
                wait_after_refusal = CHECK_EVERY;
                CHECK_EVERY
            }
            Err(ApiError::Later(wait)) => wait,
            Err(error) => {
                tracing::warn!(%error, "cannot set up the tiles yet; games go on, and the bot will try again");
                let wait = wait_after_refusal;
                wait_after_refusal = LONGEST_WAIT.min(2 * wait);
                wait
            }
        };
        clock.timeout(wait, tiles.doubted.notified()).await;
    }
}

async fn check(api: &Api, duty: Duty, on_deleted: impl Fn()) -> Result<(), ApiError> {
    let mut owned = api.emojis().await?;
    if api.sender.tiles.withdraw_unless_among(&owned) {
        on_deleted();
    }
    if let (Err(missing), Duty::Upload) = (TileSet::among(&owned), duty) {
        for (tile, name) in &missing {
            let picture = tile.png().map_err(|error| ApiError::Rejected(error.to_string()))?;
            owned.push(api.create_emoji(name, picture).await?);
        }
        tracing::info!(count = missing.len(), "uploaded the tiles");
    }
    api.sender.tiles.set(TileSet::among(&owned).ok().map(Arc::new));
    Ok(())
}
