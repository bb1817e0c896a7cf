//! The record of what the bot asked for and what it did wrong.

use std::fmt;

use serde_json::Value;

use super::{ChannelId, RouteKind, Time};

/// A violation of Discord's rules that the bot could have avoided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation(pub String);

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug)]
pub struct LoggedRequest {
    pub at: Time,
    pub method: String,
    /// Without `/api/v10` or a query.
    pub path: String,
    pub route: Option<RouteKind>,
    pub channel: Option<ChannelId>,
    /// The JSON body, or the `payload_json` of a multipart one.
    pub payload: Option<Value>,
    /// `None` if a fault left the request without a response.
    pub status: Option<u16>,
    pub counts_globally: bool,
}

/// Totals since the start, kept in a lean sandbox too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counters {
    pub requests: u64,
    /// Requests that count against the global limit.
    pub global_requests: u64,
    /// Responses of 429, injected or earned.
    pub rate_limited: u64,
    pub faults_injected: u64,
    pub uploaded_bytes: u64,
    pub identifies: u64,
    pub resumes: u64,
}

#[derive(Default)]
pub struct Journal {
    pub requests: Vec<LoggedRequest>,
    pub violations: Vec<Violation>,
    pub counters: Counters,
}

impl Journal {
    pub fn add_violation(&mut self, violation: impl Into<String>) {
        self.violations.push(Violation(violation.into()));
    }
}
