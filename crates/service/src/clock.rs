//! The time as Discord keeps it.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use hexroutes_matches::time::Timestamp;
use tokio::time::Instant;

use crate::lock;

/// Discord's clock, learnt from the times on what Discord sends.
///
/// Each such time is a lower bound, late by the network's delay. The best recent one is carried
/// forward on the monotonic clock, so the estimate never runs ahead and no turn is voided early.
pub struct DiscordClock {
    origin: Instant,
    /// Discord's time at `origin`, by each sample that is the best of those not older than it.
    samples: Mutex<VecDeque<(Instant, Timestamp)>>,
}

impl DiscordClock {
    /// Old samples are dropped because the monotonic clock drifts.
    const SAMPLE_LIFE: Duration = Duration::from_secs(600);
    /// Even a bad clock gains less than one second in this many.
    const DRIFT: u32 = 10;

    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Self {
            origin: Instant::now(),
            samples: Mutex::default(),
        }
    }

    /// Notes that Discord's clock has reached `moment`.
    pub fn observe(&self, moment: Timestamp) {
        let now = Instant::now();
        let at_origin = moment - (now - self.origin);
        let mut samples = lock(&self.samples);
        // After a quiet spell, an old event would otherwise be the only sample left.
        if let Some(&(taken, best)) = samples.front()
            && best.since(at_origin) > (now - taken) / Self::DRIFT
        {
            return;
        }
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
    pub fn now(&self) -> Timestamp {
        match lock(&self.samples).front() {
            Some(&(_, at_origin)) => at_origin + self.origin.elapsed(),
            None => {
                Timestamp::from_millis(0)
                    + SystemTime::now()
                        .duration_since(UNIX_EPOCH)
                        .unwrap_or_default()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use hexroutes_matches::time::{HOUR, SECOND};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn follows_the_least_delayed_recent_sample() {
        let clock = DiscordClock::new();
        let noon = Timestamp::from_millis(1_000_000);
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

    #[tokio::test(start_paused = true)]
    async fn an_old_event_after_a_quiet_spell_does_not_turn_the_clock_back() {
        let clock = DiscordClock::new();
        let noon = Timestamp::from_millis(1_800_000_000_000);
        clock.observe(noon);
        tokio::time::advance(HOUR).await;
        for old in [noon - 720 * HOUR, noon + HOUR / 2] {
            clock.observe(old);
            assert_eq!(clock.now(), noon + HOUR);
        }
    }
}
