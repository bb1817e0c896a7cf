//! Time as Discord keeps it.

use std::collections::VecDeque;
use std::ops::{Add, Sub};
use std::sync::Mutex;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::lock;

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// A point in time, in Unix milliseconds on Discord's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(i64);

impl Moment {
    /// Earlier than anything that happens: the due time of work that cannot wait.
    pub const AT_ONCE: Self = Self(0);

    pub const fn from_millis(millis: i64) -> Self {
        Self(millis)
    }

    pub const fn millis(self) -> i64 {
        self.0
    }

    pub const fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// The time since `earlier`, or zero if that is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(0))
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.as_millis() as i64))
    }
}

impl Sub<Duration> for Moment {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(span.as_millis() as i64))
    }
}

/// Discord's clock, learnt from the times on what Discord sends.
///
/// Each such time is a lower bound, late by the network's delay. The best recent one is carried
/// forward on the monotonic clock, so the estimate never runs ahead and no turn is voided early.
pub struct DiscordClock {
    origin: Instant,
    /// Discord's time at `origin`, by each sample that is the best of those not older than it.
    samples: Mutex<VecDeque<(Instant, Moment)>>,
}

impl DiscordClock {
    /// Old samples are dropped because the monotonic clock drifts.
    const SAMPLE_LIFE: Duration = Duration::from_secs(600);

    pub fn new() -> Self {
        Self {
            origin: Instant::now(),
            samples: Mutex::default(),
        }
    }

    /// Notes that Discord's clock has reached `moment`.
    pub fn observe(&self, moment: Moment) {
        let now = Instant::now();
        let at_origin = moment - (now - self.origin);
        let mut samples = lock(&self.samples);
        while samples
            .pop_front_if(|(taken, _)| now - *taken > Self::SAMPLE_LIFE)
            .is_some()
        {}
        while samples
            .pop_back_if(|(_, older)| *older <= at_origin)
            .is_some()
        {}
        samples.push_back((now, at_origin));
    }

    pub fn is_set(&self) -> bool {
        !lock(&self.samples).is_empty()
    }

    /// The host's own clock stands in only until Discord has answered once.
    pub fn now(&self) -> Moment {
        match lock(&self.samples).front() {
            Some(&(_, at_origin)) => at_origin + self.origin.elapsed(),
            None => {
                Moment(0)
                    + SystemTime::now()
                        .duration_since(UNIX_EPOCH)
                        .unwrap_or_default()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn follows_the_least_delayed_recent_sample() {
        let clock = DiscordClock::new();
        let noon = Moment(1_000_000);
        clock.observe(noon);
        tokio::time::advance(5 * SECOND).await;
        clock.observe(noon + 3 * SECOND);
        assert_eq!(
            clock.now(),
            noon + 5 * SECOND,
            "a late event must not turn the clock back"
        );

        tokio::time::advance(HOUR).await;
        clock.observe(noon + HOUR + 4 * SECOND);
        assert_eq!(clock.now(), noon + HOUR + 4 * SECOND, "drift is corrected");
    }
}
