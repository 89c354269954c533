//! Lets the requests about one id take turns, with no lock to create or remove for each id.

use tokio::sync::{Mutex, MutexGuard};

/// Ids share the `N` locks. A prime spreads Discord's ids evenly.
pub(super) struct IdLocks<const N: usize>([Mutex<()>; N]);

impl<const N: usize> IdLocks<N> {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }

    pub(super) async fn lock(&self, id: u64) -> MutexGuard<'_, ()> {
        self.0[usize::try_from(id % N as u64).unwrap_or(0)].lock().await
    }
}
