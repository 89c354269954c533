//! The bot's own emoji, which boards are made of, and the Unicode emoji that stand in for them.

mod set;
mod unicode;
mod upkeep;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

pub use self::set::{Emoji, TileSet};
pub use self::unicode::unicode;
pub use self::upkeep::{Duty, keep_tiles};
use crate::mutex::lock;

/// The tiles that this process may use now: all of them, or none.
#[derive(Default)]
pub struct Tiles {
    current: Mutex<Option<Arc<TileSet>>>,
    /// The latest complete set. Messages that were drawn with it may still be on their way.
    latest: Mutex<Option<Arc<TileSet>>>,
    /// Whether the last check found a tile of `latest` missing.
    was_deleted: AtomicBool,
    doubted: Notify,
}

impl Tiles {
    pub fn current(&self) -> Option<Arc<TileSet>> {
        lock(&self.current).clone()
    }

    /// For a request that Discord has rejected. If it holds tiles, one may have been deleted. Then this returns the
    /// same request in Unicode, and no tile is used until they have been checked.
    pub fn fall_back(&self, request: &[u8]) -> Option<Vec<u8>> {
        let latest = lock(&self.latest).clone()?;
        let in_unicode = latest.replace_in(request)?;
        self.set(None);
        self.doubted.notify_one();
        Some(in_unicode)
    }

    /// Stops using the tiles if one is not in `owned`. Returns whether that is news.
    fn withdraw_unless_among(&self, owned: &[Emoji]) -> bool {
        let is_deleted = lock(&self.latest).as_ref().is_some_and(|latest| !latest.is_among(owned));
        if is_deleted {
            self.set(None);
        }
        !self.was_deleted.swap(is_deleted, Ordering::Relaxed) && is_deleted
    }

    fn set(&self, tiles: Option<Arc<TileSet>>) {
        if tiles.is_some() {
            lock(&self.latest).clone_from(&tiles);
            self.was_deleted.store(false, Ordering::Relaxed);
        }
        *lock(&self.current) = tiles;
    }
}
