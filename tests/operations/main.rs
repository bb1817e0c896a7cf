//! The real binary as an operator meets it. Tests that need PostgreSQL pass without running
//! unless `TEST_DATABASE_URL` names a server.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

#[path = "../support/database.rs"]
mod database;
#[path = "../support/duel.rs"]
mod duel;
#[path = "../support/process.rs"]
mod process;
#[path = "../support/program.rs"]
mod program;
mod relay;
mod site;

mod copies;
mod limits;
mod monitoring;
mod outages;
mod sharing;
mod starting;
mod stopping;
