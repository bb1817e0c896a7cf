//! Boards, replays and graphs.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod boards;
mod games;
mod graphs;
mod pictures;
mod references;
mod renderer;
mod replays;
