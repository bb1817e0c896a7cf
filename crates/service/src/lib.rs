//! Everything that the bot does apart from talking: storing matches and players, keeping time,
//! and changing a match when someone acts or a deadline passes.

pub mod clock;
pub mod health;
mod matches;
pub mod metrics;
pub mod players;
pub mod queries;
pub mod quota;
#[cfg(test)]
mod races;
pub mod shards;
pub mod store;
pub mod workers;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use matches::{Matches, Verdict};

/// Locks a mutex even if a holder panicked: none of ours guards a half-made update.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
