//! What the two players agree on.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Pool;
use crate::time::{DAY, HOUR, MINUTE};

/// The size and the chance spots are in the record's setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub pace: Pace,
    pub rated: bool,
    pub swap: bool,
    pub thread: bool,
    /// Set when the opponent is the computer.
    pub computer_level: Option<u8>,
}

/// The time control: how long one turn may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Pace {
    #[serde(rename = "10s")]
    TenSeconds,
    #[serde(rename = "20s")]
    TwentySeconds,
    #[serde(rename = "30s")]
    ThirtySeconds,
    #[serde(rename = "2m")]
    TwoMinutes,
    #[serde(rename = "10m")]
    TenMinutes,
    #[serde(rename = "1h")]
    Hour,
    #[serde(rename = "8h")]
    EightHours,
    #[default]
    #[serde(rename = "1d")]
    Day,
    #[serde(rename = "3d")]
    ThreeDays,
}

impl Pace {
    pub const ALL: [Self; 9] = [
        Self::TenSeconds,
        Self::TwentySeconds,
        Self::ThirtySeconds,
        Self::TwoMinutes,
        Self::TenMinutes,
        Self::Hour,
        Self::EightHours,
        Self::Day,
        Self::ThreeDays,
    ];

    /// As typed in `/challenge`.
    pub const fn code(self) -> &'static str {
        ["10s", "20s", "30s", "2m", "10m", "1h", "8h", "1d", "3d"][self as usize]
    }

    pub const fn turn_time(self) -> Duration {
        Duration::from_secs([10, 20, 30, 120, 600, 3_600, 28_800, 86_400, 259_200][self as usize])
    }

    /// Seconds count, so a turn begins only with its board and never runs on without one.
    pub fn is_speed(self) -> bool {
        self.turn_time() < MINUTE
    }

    pub fn pool(self) -> Pool {
        if self.is_speed() {
            Pool::Speed
        } else {
            Pool::Slow
        }
    }

    /// Both players must be present: there is a ready check, and no quiet hours.
    pub fn is_one_sitting(self) -> bool {
        self.turn_time() < HOUR
    }

    /// A night could swallow the whole turn, so the clock stands still in quiet hours.
    pub fn stands_still_when_quiet(self) -> bool {
        (HOUR..DAY).contains(&self.turn_time())
    }

    pub fn challenge_life(self) -> Duration {
        if self.is_one_sitting() {
            10 * MINUTE
        } else {
            DAY
        }
    }
}
