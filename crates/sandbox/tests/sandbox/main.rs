//! Tests of the sandbox itself: that it refuses what Discord refuses, and that serenity can read it.
#![allow(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

mod client;
mod cosmetics;
mod decoding;
mod faults;
mod fixture;
mod gateway;
mod interactions;
mod messages;
mod network;
mod openapi;
mod page;
mod servers;
mod websocket;
