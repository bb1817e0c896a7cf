//! A match on plain values: no database, no socket and no wording.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod banks;
mod claims;
mod clocks;
mod endings;
mod fixture;
mod formal;
mod openings;
mod outages;
mod tournaments;
mod tricks;
mod turns;
