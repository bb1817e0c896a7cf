//! Which gateway shard a server is on, and which shards a process runs.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use hexroutes_matches::ids::{ServerId, TIMESTAMP_SHIFT};

/// The number whose remainder picks a server's shard. DMs are on shard 0.
pub fn shard_key(server: Option<ServerId>) -> u64 {
    server.map_or(0, |id| id.0.get() >> TIMESTAMP_SHIFT)
}

/// A run of shards out of a total, written as `0-3/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    first: u32,
    last: u32,
    total: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("not a range of shards")]
pub struct NotShards;

impl Shards {
    const MAX_TOTAL: u32 = 65_536;

    pub fn all(total: u32) -> Self {
        let total = total.clamp(1, Self::MAX_TOTAL);
        Self {
            first: 0,
            last: total - 1,
            total,
        }
    }

    /// Just one shard of the same total.
    pub const fn only(self, shard: u32) -> Self {
        Self {
            first: shard,
            last: shard,
            total: self.total,
        }
    }

    pub const fn ids(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub const fn count(self) -> u32 {
        self.last - self.first + 1
    }

    pub const fn total(self) -> u32 {
        self.total
    }

    pub fn shard_of(self, server: Option<ServerId>) -> u32 {
        (shard_key(server) % u64::from(self.total)) as u32
    }

    pub fn hold(self, server: Option<ServerId>) -> bool {
        self.ids().contains(&self.shard_of(server))
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}

impl FromStr for Shards {
    type Err = NotShards;

    fn from_str(text: &str) -> Result<Self, NotShards> {
        let number = |digits: &str| digits.trim().parse::<u32>().map_err(|_| NotShards);
        let (range, total) = text.split_once('/').ok_or(NotShards)?;
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let (first, last, total) = (number(first)?, number(last)?, number(total)?);
        let is_valid = first <= last && last < total && total <= Self::MAX_TOTAL;
        is_valid
            .then_some(Self { first, last, total })
            .ok_or(NotShards)
    }
}
