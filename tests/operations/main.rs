//! The real binary as an operator meets it. Tests that need PostgreSQL are ignored: run them
//! with `--include-ignored` and a server in `TEST_DATABASE_URL`.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

#[path = "../support/database.rs"]
mod database;
#[path = "../support/duel.rs"]
mod duel;
#[path = "../support/page.rs"]
mod page;
#[path = "../support/process.rs"]
mod process;
#[path = "../support/program.rs"]
mod program;
mod relay;
mod site;

mod application;
mod clubs;
mod copies;
mod events;
mod gateway;
mod limits;
mod monitoring;
mod outages;
mod refusals;
mod sharing;
mod starting;
mod stopping;
mod web;
