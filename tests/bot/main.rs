//! End-to-end tests: the real bot, through serenity and poise, against the sandbox.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

#[path = "../support/database.rs"]
mod database;
#[path = "../../crates/sandbox/tests/sandbox/openapi.rs"]
mod openapi;
#[path = "../support/program.rs"]
mod program;
mod table;

mod admin;
mod alerts;
mod cards;
mod challenges;
mod chat;
mod computer;
mod courtesies;
mod history;
mod learning;
mod outages;
mod pads;
mod places;
mod playing;
mod privacy;
mod ratings;
mod speed;
mod stored;
mod watching;
