//! Matches: the pure model, its queries, and the one service that changes them.

mod chance;
pub mod hearing;
mod model;
pub mod queries;
#[cfg(test)]
mod races;
mod service;

pub use chance::{Chance, RandomChance};
pub use model::*;
pub use service::{Matches, Verdict};
