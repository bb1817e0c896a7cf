//! The rules, through the library and through the engine protocol.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

#[path = "../support/plain_model.rs"]
mod plain_model;

mod cards;
mod engine;
mod perft;
mod random_games;
mod records;
#[path = "../support/seeded.rs"]
mod seeded;
