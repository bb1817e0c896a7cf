//! What the two players agree on.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ids::TournamentId;
use crate::time::{DAY, HOUR, MINUTE, SECOND};
use crate::{Pool, Seat};

/// How long a match with no clock waits for a move.
pub const IDLE_LIMIT: Duration = Duration::from_hours(30 * 24);

/// The size and the chance spots are in the record's setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub pace: Pace,
    pub rated: bool,
    pub swap: bool,
    pub thread: bool,
    /// Set when the opponent is the computer.
    pub computer_level: Option<u8>,
    /// Who starts, if the challenger chose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Seat>,
    #[serde(default, skip_serializing_if = "Origin::is_challenge")]
    pub origin: Origin,
}

/// How the two players came together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Challenge,
    /// An open challenge that is paired with any other of the same terms.
    Seek {
        anywhere: bool,
    },
    /// Two seeks from different places were paired. Each player has a view of their own.
    Strangers,
    Tournament(TournamentId),
}

impl Origin {
    fn is_challenge(&self) -> bool {
        *self == Self::Challenge
    }
}

/// How a pace limits the players' time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// Each turn has this long, and a late one is void.
    PerTurn(Duration),
    /// Each player has one allowance for the match, and whoever uses it up loses.
    Bank {
        initial: Duration,
        /// What a player gains after each turn.
        increment: Duration,
    },
    Unlimited,
}

/// The time controls that can be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    #[serde(rename = "10s")]
    TenSeconds,
    #[serde(rename = "20s")]
    TwentySeconds,
    #[serde(rename = "30s")]
    ThirtySeconds,
    #[serde(rename = "1m")]
    Minute,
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
    #[serde(rename = "3m+5s")]
    ThreeMinuteBank,
    #[serde(rename = "10m+10s")]
    TenMinuteBank,
    #[serde(rename = "7d+1d")]
    WeekBank,
    #[serde(rename = "none")]
    Unlimited,
}

impl Pace {
    pub const ALL: [Self; 14] = [
        Self::TenSeconds,
        Self::TwentySeconds,
        Self::ThirtySeconds,
        Self::Minute,
        Self::TwoMinutes,
        Self::TenMinutes,
        Self::Hour,
        Self::EightHours,
        Self::Day,
        Self::ThreeDays,
        Self::ThreeMinuteBank,
        Self::TenMinuteBank,
        Self::WeekBank,
        Self::Unlimited,
    ];

    /// As typed in `/challenge`.
    pub const fn code(self) -> &'static str {
        [
            "10s", "20s", "30s", "1m", "2m", "10m", "1h", "8h", "1d", "3d", "3m+5s", "10m+10s",
            "7d+1d", "none",
        ][self as usize]
    }

    pub fn control(self) -> TimeControl {
        let bank = |initial, increment| TimeControl::Bank { initial, increment };
        match self {
            Self::TenSeconds => TimeControl::PerTurn(10 * SECOND),
            Self::TwentySeconds => TimeControl::PerTurn(20 * SECOND),
            Self::ThirtySeconds => TimeControl::PerTurn(30 * SECOND),
            Self::Minute => TimeControl::PerTurn(MINUTE),
            Self::TwoMinutes => TimeControl::PerTurn(2 * MINUTE),
            Self::TenMinutes => TimeControl::PerTurn(10 * MINUTE),
            Self::Hour => TimeControl::PerTurn(HOUR),
            Self::EightHours => TimeControl::PerTurn(8 * HOUR),
            Self::Day => TimeControl::PerTurn(DAY),
            Self::ThreeDays => TimeControl::PerTurn(3 * DAY),
            Self::ThreeMinuteBank => bank(3 * MINUTE, 5 * SECOND),
            Self::TenMinuteBank => bank(10 * MINUTE, 10 * SECOND),
            Self::WeekBank => bank(7 * DAY, DAY),
            Self::Unlimited => TimeControl::Unlimited,
        }
    }

    /// The time that each turn adds: a turn clock's whole length, or a bank's increment.
    pub(crate) fn time_per_turn(self) -> Duration {
        match self.control() {
            TimeControl::PerTurn(time) => time,
            TimeControl::Bank { increment, .. } => increment,
            TimeControl::Unlimited => IDLE_LIMIT,
        }
    }

    pub fn has_bank(self) -> bool {
        matches!(self.control(), TimeControl::Bank { .. })
    }

    /// Seconds count, so a turn begins only with its board.
    pub fn is_speed(self) -> bool {
        !self.has_bank() && self.time_per_turn() < MINUTE
    }

    /// Both players watch the board throughout, so nobody is called and no clock runs without it.
    pub fn is_live(self) -> bool {
        self.time_per_turn() <= 2 * MINUTE
    }

    pub fn pool(self) -> Pool {
        if self.time_per_turn() <= MINUTE {
            Pool::Speed
        } else {
            Pool::Slow
        }
    }

    /// Both players must be present: there is a ready check, and no quiet hours.
    pub fn is_one_sitting(self) -> bool {
        self.time_per_turn() < HOUR
    }

    /// A night could swallow the whole turn, so the clock stands still in quiet hours.
    pub fn stands_still_when_quiet(self) -> bool {
        (HOUR..DAY).contains(&self.time_per_turn())
    }

    pub fn challenge_life(self) -> Duration {
        if self.is_one_sitting() {
            10 * MINUTE
        } else {
            DAY
        }
    }
}
