//! Pictures, replays and text boards.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod boards;
mod games;
mod graphs;
mod pictures;
mod references;
mod replays;
mod words;
