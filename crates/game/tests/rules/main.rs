//! The rules, through the library.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod plain_model;

mod cards;
mod perft;
mod random_games;
mod records;
mod seeded;
