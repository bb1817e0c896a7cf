//! The SQL for matches and tournaments, and for what hangs from them.

pub(crate) mod batch;
pub(crate) mod endings;
pub mod erasure;
pub(crate) mod links;
pub mod lists;
pub(crate) mod outages;
pub(crate) mod rows;
pub(crate) mod seeks;
pub mod servers;
pub mod spectators;
pub(crate) mod tournaments;
pub(crate) mod writes;
