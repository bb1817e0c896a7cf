//! What a finished match gives to ratings, and gets back.

use serde::{Deserialize, Serialize};

use crate::ids::{MatchId, PlayerId};
use crate::time::Timestamp;

/// Speed and slower games test different skills, so they are rated apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Speed,
    Slow,
    /// Games between strangers, at any pace. It belongs to no server.
    Anywhere,
}

impl Pool {
    /// The two that each server has.
    pub const BOTH: [Self; 2] = [Self::Speed, Self::Slow];

    pub const fn stored(self) -> &'static str {
        match self {
            Self::Speed => "speed",
            Self::Slow => "slow",
            Self::Anywhere => "anywhere",
        }
    }
}

/// A match that began and has ended.
pub struct Finished {
    pub id: MatchId,
    pub ended_at: Timestamp,
    /// `None` is the computer.
    pub players: [Option<PlayerId>; 2],
    pub computer_level: Option<u8>,
    /// An index into `players`, unless the match was abandoned.
    pub winner: Option<usize>,
    /// False between strangers, or if it ended before both companies had placed a piece.
    pub adds_to_totals: bool,
    /// Where to rate it, if it counts.
    pub pool: Option<Pool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
    pub is_provisional: bool,
}
