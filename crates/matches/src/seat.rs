//! The two people in a match, as distinct from the companies that they play.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::time::Duration;

use hexroutes_game::typed::TypedMove;
use hexroutes_game::{Cell, ParseError, Position, Step};
use serde::{Deserialize, Serialize};

use crate::ids::PlayerId;
use crate::quiet::QuietHours;
use crate::time::Timestamp;

pub const VOIDS_TO_FORFEIT: u8 = 3;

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

/// Who is in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(PlayerId),
    Computer {
        level: u8,
    },
    /// Anyone may accept the challenge.
    Open,
    /// The person has had their data erased.
    Forgotten,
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
    pub premove: Option<Premove>,
    pub is_sailing_home: bool,
    pub takebacks_asked: u8,
    /// As they were when the match began, at paces where they apply.
    pub quiet: Option<QuietHours>,
    /// Their time bank when their clock last stopped. `None` until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) bank: Option<Duration>,
    /// When a stranger first could not be reached, if they have not played since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unreachable_since: Option<Timestamp>,
}

/// The placements of a player's next turn. It is stored as they would be typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Premove(pub(crate) Vec<Step>);

impl Premove {
    /// The steps to play now that the turn has come, if they are still legal.
    pub(crate) fn fit(&self, position: &Position) -> Option<Vec<Step>> {
        TypedMove::from_cells(self.cells())?.fit(position).ok()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().filter_map(|step| step.cell())
    }
}

impl fmt::Display for Premove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: Vec<String> = self.0.iter().map(Step::to_string).collect();
        f.write_str(&steps.join(" "))
    }
}

impl From<Premove> for String {
    fn from(premove: Premove) -> Self {
        premove.to_string()
    }
}

impl TryFrom<String> for Premove {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        let words: Vec<&str> = text.split(' ').collect();
        let steps = words.chunks(2).map(|step| step.join(" ").parse());
        steps.collect::<Result<_, _>>().map(Self)
    }
}
