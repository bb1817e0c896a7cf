//! When to send a heartbeat on a connection, and when to give up on it.

use std::collections::VecDeque;
use std::time::Duration;

use hexroutes_matches::time::Timestamp;
use tokio::time::Instant;

/// Much shorter than Discord's interval, so that a half-open link is replaced within 15 seconds.
const INTERVAL: Duration = Duration::from_secs(5);
/// A connection may send 120 frames a minute. This allows 100.
const SPACING: Duration = Duration::from_millis(600);
/// Events that take this long are too late for an interaction to be answered.
const LATE: Duration = Duration::from_secs(3);
/// A connection that is silent for this long, when it owes a frame, is dead.
const SILENCE: Duration = Duration::from_secs(6);
/// So is one that sends other frames, but not the reply, for this long.
const UNANSWERED: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Heartbeat,
    /// A reply has become late.
    Late,
    Dead,
}

pub struct Heartbeats {
    interval: Duration,
    opened: Instant,
    last_sent: Option<Instant>,
    last_frame: Instant,
    has_session: bool,
    /// Replies carry no id, so they are matched in order.
    unanswered: VecDeque<Unanswered>,
}

struct Unanswered {
    sent: Instant,
    /// `None` before the session is established, when a reply says nothing about its events.
    proves: Option<Timestamp>,
    is_late: bool,
}

impl Heartbeats {
    pub fn new(discords_interval: Duration, now: Instant) -> Self {
        Self {
            interval: discords_interval.clamp(SPACING, INTERVAL),
            opened: now,
            last_sent: None,
            last_frame: now,
            has_session: false,
            unanswered: VecDeque::new(),
        }
    }

    pub const fn session_established(&mut self) {
        self.has_session = true;
    }

    pub const fn frame_read(&mut self, now: Instant) {
        self.last_frame = now;
    }

    pub fn sent(&mut self, now: Instant, date: Timestamp) {
        self.last_sent = Some(now);
        self.unanswered.push_back(Unanswered {
            sent: now,
            proves: self.has_session.then_some(date),
            is_late: false,
        });
    }

    /// Returns the moment up to which the reply shows that events have been read.
    pub fn acknowledged(&mut self) -> Option<Timestamp> {
        self.unanswered.pop_front()?.proves
    }

    pub fn mark_late(&mut self) {
        if let Some(oldest) = self.unanswered.front_mut() {
            oldest.is_late = true;
        }
    }

    /// What comes next if no frame does. `wanted` is when someone wants an extra heartbeat.
    pub fn next(&self, wanted: Option<Instant>) -> (Instant, Due) {
        if let Some(oldest) = self.unanswered.front() {
            if !oldest.is_late {
                return (oldest.sent + LATE, Due::Late);
            }
            let silent = oldest.sent.max(self.last_frame) + SILENCE;
            return (silent.min(oldest.sent + UNANSWERED), Due::Dead);
        }
        let regular = self.last_sent.unwrap_or(self.opened) + self.interval;
        if !self.has_session {
            // Heartbeats are acknowledged even when a session is never granted.
            let given_up = self.last_frame + SILENCE;
            if given_up < regular {
                return (given_up, Due::Dead);
            }
            return (regular, Due::Heartbeat);
        }
        let allowed = self.last_sent.map_or(self.opened, |sent| sent + SPACING);
        let extra = wanted.map_or(regular, |wanted| wanted.max(allowed));
        (regular.min(extra), Due::Heartbeat)
    }
}

#[cfg(test)]
mod tests {
    use hexroutes_matches::time::{MINUTE, SECOND};

    use super::*;

    const DATE: Timestamp = Timestamp::from_millis(1000);

    fn established() -> (Heartbeats, Instant) {
        let start = Instant::now();
        let mut heartbeats = Heartbeats::new(MINUTE, start);
        heartbeats.session_established();
        (heartbeats, start)
    }

    #[test]
    fn a_silent_link_is_given_up_within_eleven_seconds() {
        let (mut heartbeats, start) = established();
        assert_eq!(heartbeats.next(None), (start + 5 * SECOND, Due::Heartbeat));
        heartbeats.sent(start + 5 * SECOND, DATE);
        assert_eq!(heartbeats.next(None), (start + 8 * SECOND, Due::Late));
        heartbeats.mark_late();
        assert_eq!(heartbeats.next(None), (start + 11 * SECOND, Due::Dead));
    }

    #[test]
    fn a_busy_link_has_longer_to_reply() {
        let (mut heartbeats, start) = established();
        heartbeats.sent(start, DATE);
        heartbeats.mark_late();
        heartbeats.frame_read(start + 28 * SECOND);
        assert_eq!(heartbeats.next(None), (start + UNANSWERED, Due::Dead));
    }

    #[test]
    fn constant_demand_for_evidence_stays_within_the_limit() {
        let (mut heartbeats, start) = established();
        let mut count = 0;
        while let (at, Due::Heartbeat) = heartbeats.next(Some(start))
            && at <= start + MINUTE
        {
            heartbeats.sent(at, DATE);
            assert_eq!(heartbeats.acknowledged(), Some(DATE));
            count += 1;
        }
        assert_eq!(count, 101);
    }

    #[test]
    fn a_reply_without_a_session_proves_nothing() {
        let start = Instant::now();
        let mut heartbeats = Heartbeats::new(MINUTE, start);
        heartbeats.sent(start + INTERVAL, DATE);
        assert_eq!(heartbeats.acknowledged(), None);
        assert_eq!(heartbeats.next(Some(start)), (start + SILENCE, Due::Dead));
    }
}
