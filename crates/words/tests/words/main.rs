//! Messages as text, and the agreement between the code and the Fluent files.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod board;
mod formatting;
#[path = "../../../render/tests/render/games.rs"]
mod games;
mod languages;
mod records;
mod turns;
mod usage;
