//! The one way in which a shared value is locked.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one handler must not stop the others, and no lock is held across a half-made change.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
