//! The sandbox's own time: real time plus an offset that tests can grow.

use std::{
    ops::Add,
    time::{Duration, Instant, SystemTime},
};

use jiff::{Timestamp, fmt::rfc2822::DateTimePrinter};
use serde::Serialize;

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

/// A moment on the sandbox's clock, to the millisecond.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Time(u64);

impl Time {
    pub fn unix_ms(self) -> u64 {
        self.0
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    pub(super) fn of_snowflake(id: u64) -> Self {
        Self((id >> 22) + DISCORD_EPOCH_MS)
    }

    pub(crate) fn rfc3339(self) -> String {
        format!("{:.6}", self.timestamp()).replace('Z', "+00:00")
    }

    pub(crate) fn http_date(self) -> String {
        DateTimePrinter::new()
            .timestamp_to_rfc9110_string(&self.timestamp())
            .unwrap_or_default()
    }

    fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0 as i64).unwrap_or(Timestamp::MAX)
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(
            self.0
                .saturating_add(duration.as_millis().try_into().unwrap_or(u64::MAX)),
        )
    }
}

pub struct Clock {
    started: Instant,
    at_start: Time,
    last_snowflake: u64,
}

impl Clock {
    pub fn new(skew_ms: i64) -> Self {
        let host = Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self {
            started: Instant::now(),
            at_start: Time(host.0.saturating_add_signed(skew_ms)),
            last_snowflake: 0,
        }
    }

    pub fn now(&self) -> Time {
        self.at_start + self.started.elapsed()
    }

    pub fn advance(&mut self, by: Duration) {
        self.at_start = self.at_start + by;
    }

    /// A new id that carries the present time and exceeds every earlier one.
    pub fn snowflake(&mut self) -> u64 {
        let first_of_now = self.now().0.saturating_sub(DISCORD_EPOCH_MS) << 22;
        self.last_snowflake = first_of_now.max(self.last_snowflake + 1);
        self.last_snowflake
    }
}

/// Counts uses of something limited, in a window that opens with the first use.
#[derive(Clone, Copy, Default)]
pub struct Window {
    ends: Time,
    used: u32,
}

impl Window {
    /// Records a use, and returns how many the window now holds.
    pub fn count(&mut self, now: Time, length: Duration) -> u32 {
        if now >= self.ends {
            *self = Self {
                ends: now + length,
                used: 0,
            };
        }
        self.used += 1;
        self.used
    }

    pub fn used(&self, now: Time) -> u32 {
        if now < self.ends { self.used } else { 0 }
    }

    pub fn ends(&self) -> Time {
        self.ends
    }
}
