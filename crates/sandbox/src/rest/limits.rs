//! Rate limits, and noticing a bot that repeats a refused request.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use super::RouteKind;
use crate::{
    model::{ChannelId, Time, Window},
    world::World,
};

/// Requests this soon after a 429 may have been sent before it was read.
const IN_FLIGHT: Duration = Duration::from_millis(250);
/// Allows for `retry_after` being rounded to milliseconds.
const ROUNDING: Duration = Duration::from_millis(5);
/// This many refusals of one request within `LOOP_SPAN` of real time make a loop.
const LOOP_LENGTH: u32 = 10;
const LOOP_SPAN: Duration = Duration::from_secs(5);

pub type Bucket = (RouteKind, ChannelId);

#[derive(Default)]
pub struct Limits {
    global: Window,
    buckets: HashMap<Bucket, Window>,
    /// When each bucket last got a 429, and until when it was told to wait.
    told_to_wait: HashMap<Bucket, (Time, Time)>,
    refusals: HashMap<String, (Instant, u32)>,
    pub command_creations: Window,
    pub renames: HashMap<ChannelId, Window>,
}

impl Limits {
    /// A bot that has restarted or lost its connections may not know what it was told.
    pub fn forget_refusals(&mut self) {
        self.told_to_wait.clear();
        self.refusals.clear();
    }
}

#[derive(Clone, Copy)]
pub struct Throttled {
    pub retry_after: Duration,
    pub global: bool,
}

impl World {
    /// Counts a request against the global limit and its channel's.
    pub(super) fn admit(&mut self, bucket: Option<Bucket>) -> Result<(), Throttled> {
        let now = self.clock.now();
        if let Some(most) = self.options.global_limit {
            let used = self.limits.global.count(now, Duration::from_secs(1));
            if used == most + 1 {
                self.journal
                    .add_violation(format!("sent more than {most} requests in a second"));
            }
            if used > most {
                return Err(Throttled {
                    retry_after: self.limits.global.ends().since(now),
                    global: true,
                });
            }
        }
        if let Some((bucket, limit)) = bucket.zip(self.options.channel_limit) {
            let window = self.limits.buckets.entry(bucket).or_default();
            if window.count(now, limit.per) > limit.requests {
                return Err(Throttled {
                    retry_after: window.ends().since(now),
                    global: false,
                });
            }
        }
        Ok(())
    }

    pub(super) fn bucket_headers(&self, bucket: Bucket) -> Option<[(&'static str, String); 5]> {
        let (limit, window) = (
            self.options.channel_limit?,
            self.limits.buckets.get(&bucket)?,
        );
        let now = self.clock.now();
        Some([
            ("x-ratelimit-bucket", format!("{:?}", bucket.0)),
            ("x-ratelimit-limit", limit.requests.to_string()),
            (
                "x-ratelimit-remaining",
                limit.requests.saturating_sub(window.used(now)).to_string(),
            ),
            (
                "x-ratelimit-reset",
                format!("{:.3}", window.ends().unix_ms() as f64 / 1000.0),
            ),
            (
                "x-ratelimit-reset-after",
                format!("{:.3}", window.ends().since(now).as_secs_f64()),
            ),
        ])
    }

    pub(super) fn note_throttled(&mut self, bucket: Bucket, retry_after: Duration) {
        let now = self.clock.now();
        self.limits
            .told_to_wait
            .insert(bucket, (now, now + retry_after));
    }

    pub(super) fn check_retry_after(&mut self, bucket: Bucket) {
        let now = self.clock.now();
        if let Some(&(told, until)) = self.limits.told_to_wait.get(&bucket)
            && now > told + IN_FLIGHT
            && now + ROUNDING < until
        {
            let early = until.since(now);
            self.journal.add_violation(format!(
                "{:?} came {early:?} before retry_after ended",
                bucket.0
            ));
        }
    }

    /// Notes a 401, 403 or 404.
    pub(super) fn note_refused(&mut self, request: String, status: u16) {
        let fresh = (Instant::now(), 0);
        let run = self.limits.refusals.entry(request.clone()).or_insert(fresh);
        if run.0.elapsed() > LOOP_SPAN {
            *run = fresh;
        }
        run.1 += 1;
        if run.1 == LOOP_LENGTH {
            self.journal
                .add_violation(format!("{request}: looping on a {status}"));
        }
    }
}
