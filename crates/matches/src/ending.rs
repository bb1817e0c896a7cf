//! How a match ends, and whether it counts.

use serde::{Deserialize, Serialize};

use crate::time::Timestamp;
use crate::{RatingChange, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub at: Timestamp,
    pub winner: Option<Seat>,
    pub reason: Reason,
    /// Present if the match was to be rated.
    pub rating: Option<RatingNote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Route,
    Stranded,
    /// The winner had a sure way across.
    Claimed,
    Resigned,
    Voids,
    /// The loser used up their time bank.
    OutOfTime,
    /// The loser missed a ready check in the middle of the match.
    StayedAway,
    /// Nobody was playing.
    Idle,
    /// There was no place to show the match.
    #[serde(alias = "homeless")]
    ChannelUnavailable,
    Moderator,
    BotRemoved,
    /// This seat backed out before play began.
    BackedOut(Seat),
    Lapsed,
    NotReady,
    /// The channel was busy and no thread could be made.
    NoRoom,
    /// In a tournament, the loser missed Ready or their first turn. With no winner, both did.
    NoShow,
    /// The tournament's organiser set the game's result, or the tournament was cancelled.
    Organiser,
    /// A seek, or a game against the computer meanwhile, gave way to a match against a person.
    RivalFound,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RatingNote {
    /// The challenger's change, then the opponent's.
    Changed([RatingChange; 2]),
    Computer,
    Abandoned,
    EarlyResignation,
    /// It was forfeited before both companies had a piece on the board.
    Empty,
    DailyLimit,
}
