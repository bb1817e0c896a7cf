//! Messages as text, and the agreement between the code and the Fluent files.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod formatting;
mod turns;
mod usage;
