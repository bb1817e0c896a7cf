//! Time in which a player's move could not have reached the match.

use serde::{Deserialize, Serialize};

use crate::time::Timestamp;

/// Forgetting an older span can only give a player time twice, never take it.
const REMEMBERED_SPANS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub began_at: Timestamp,
    pub ended_at: Timestamp,
    pub was_restart: bool,
}

pub(crate) type Span = (Timestamp, Timestamp);

/// The spans that the present clock has been given back, in order and disjoint. Outages overlap,
/// such as a server's and its shard's, and are not reported in the order that they began.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Credited(Vec<Span>);

impl Credited {
    /// Adds a span, and returns the parts of it that are new.
    pub fn add(&mut self, (from, to): Span) -> Vec<Span> {
        let mut new_parts = Vec::new();
        let (mut covered_until, mut merged) = (from, (from, to));
        for (start, end) in self
            .0
            .extract_if(.., |&mut (start, end)| start <= to && from <= end)
        {
            if covered_until < start {
                new_parts.push((covered_until, start));
            }
            covered_until = covered_until.max(end);
            merged = (merged.0.min(start), merged.1.max(end));
        }
        if covered_until < to {
            new_parts.push((covered_until, to));
        }
        self.0.push(merged);
        self.0.sort_unstable();
        self.0
            .drain(..self.0.len().saturating_sub(REMEMBERED_SPANS));
        new_parts
    }
}
