//! A turn's clock, and the arithmetic of deadlines.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::quiet::QuietHours;
use crate::time::{SECOND, Timestamp};

/// A move counts if it was sent at most this long after the deadline.
pub const GRACE: Duration = SECOND;
/// After the grace, how long a move sent within it is given to arrive.
const TRANSIT: Duration = SECOND;
/// How long a match waits for a place where it can be shown.
pub const PAUSE_LIMIT: Duration = Duration::from_hours(7 * 24);
/// How long a player who was at the board is expected to stay near it.
pub(crate) const PRESENCE: Duration = Duration::from_mins(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    /// It starts when the board is shown.
    Waiting {
        since: Timestamp,
    },
    Running(Timer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub started: Timestamp,
    pub deadline: Timestamp,
    /// When a fifth of the time is left.
    pub warn_at: Option<Timestamp>,
}

impl Timer {
    pub fn expires_at(self) -> Timestamp {
        self.deadline + GRACE + TRANSIT
    }
}

/// The time that someone is given, and how it runs.
#[derive(Clone, Copy)]
pub(crate) struct Allowance<'a> {
    pub time: Duration,
    pub warns: bool,
    /// The hours in which the clock stands still.
    pub still_hours: Option<&'a QuietHours>,
}

impl Allowance<'_> {
    pub fn start(self, started: Timestamp) -> Timer {
        Timer {
            started,
            deadline: self.after(started, self.time),
            warn_at: self.warns.then(|| self.after(started, self.time * 4 / 5)),
        }
    }

    pub fn extend(self, timer: Timer, extra: Duration) -> Timer {
        Timer {
            started: timer.started,
            deadline: self.after(timer.deadline, extra),
            warn_at: timer.warn_at.map(|warn_at| self.after(warn_at, extra)),
        }
    }

    /// How long the clock runs between two moments.
    pub fn running_time(self, from: Timestamp, to: Timestamp) -> Duration {
        match self.still_hours {
            Some(quiet) => quiet.waking_time(from, to),
            None => to.since(from),
        }
    }

    /// The moment when the clock has run for `span` since `start`.
    fn after(self, start: Timestamp, span: Duration) -> Timestamp {
        match self.still_hours {
            Some(quiet) => quiet.after_waking(start, span),
            None => start + span,
        }
    }
}
