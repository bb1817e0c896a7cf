//! Everything that the bot does apart from talking: storing matches, tournaments and players, keeping time,
//! and changing a match when someone acts or a deadline passes.

mod cache;
mod challenges;
pub mod clock;
pub mod computer;
pub mod fair_play;
pub mod health;
pub mod links;
mod matches;
pub mod metrics;
pub mod players;
pub mod priority;
pub mod puzzles;
pub mod queries;
pub mod quota;
mod rebuffs;
pub mod scheduler;
pub mod seeks;
pub mod shards;
pub mod store;
mod stored;
mod subscriptions;
pub mod tournaments;
mod view;
pub mod workers;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use challenges::{Challenges, MAX_OPEN_MATCHES, are_twins, draw_opening};
pub use matches::{Commits, Matches, Verdict};
pub use stored::{MatchKey, MatchView};
pub use subscriptions::Subscription;
pub use view::{Place, View, ViewState};

/// Locks a mutex even if a holder panicked: none of ours guards a half-made update.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
