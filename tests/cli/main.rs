//! The subcommands that need no Discord, run as a user would.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod engine;
#[path = "../../crates/render/tests/render/games.rs"]
#[allow(dead_code, reason = "the render crate's tests use the rest")]
mod games;
mod render;
#[path = "../../crates/game/tests/rules/seeded.rs"]
mod seeded;
