//! The SQL for matches and for what hangs from them.

pub(super) mod batch;
pub mod erasure;
pub mod lists;
pub(super) mod outages;
pub(super) mod rows;
pub mod servers;
pub mod spectators;
