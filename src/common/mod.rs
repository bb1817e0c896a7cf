//! Small types that every layer shares.

pub mod ids;
pub mod metrics;
pub mod shards;
pub mod time;
pub mod workers;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex even if a holder panicked: none of ours guards a half-made update.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
