//! The two people in a match, as distinct from the companies that they play.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::quiet::QuietHours;
use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Challenger,
    Opponent,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Challenger, Self::Opponent];

    pub const fn rival(self) -> Self {
        match self {
            Self::Challenger => Self::Opponent,
            Self::Opponent => Self::Challenger,
        }
    }
}

/// One value for each seat, the challenger's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

/// What follows a person through a match, across a swap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatState {
    pub voids_in_a_row: u8,
    pub has_placed: bool,
    /// When their last turn was sent, or voided.
    pub last_turn_at: Timestamp,
    /// Their next turn, as a typed move.
    pub premove: Option<String>,
    pub is_sailing_home: bool,
    pub takebacks_asked: u8,
    /// As they were when the match began, at paces where they apply.
    pub quiet: Option<QuietHours>,
}
