//! What the organiser chooses.

use std::time::Duration;

use hexroutes_game::Size;
use jiff::ToSpan;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::Pace;
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// One line of the organiser's text. Whoever shows it has to disarm any markup.
    pub name: String,
    pub format: Format,
    pub pace: Pace,
    /// The cells along a side of the board.
    pub span: u8,
    /// For a Swiss. By default there are enough to leave one player unbeaten.
    pub rounds: Option<u8>,
    pub rated: bool,
    /// `None` waits for the organiser.
    pub starts_at: Option<Timestamp>,
    pub series: Option<Series>,
    /// The locale code of its public messages.
    #[serde(default)]
    pub language: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Swiss,
    League,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Repeat {
    Weekly,
    Monthly,
}

/// When a tournament is held again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub repeat: Repeat,
    /// The IANA zone in which every edition starts at the same time of day.
    pub zone: String,
    /// Dates are counted from here, so that a short month does not move the later ones.
    pub first_start: Timestamp,
    /// How many editions in a row, before this one, had too few players.
    pub empty_editions: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPlan {
    NoName,
    NameTooLong,
    NoClock,
    /// The number of players fixes the rounds of this format.
    RoundsAreFixed(Format),
    RoundsOutOfRange,
    StartInThePast,
    StartTooFar,
}

impl Format {
    pub const fn max_players(self) -> usize {
        match self {
            Self::League => 12,
            Self::Swiss | Self::Knockout => 256,
        }
    }
}

impl Plan {
    pub const MAX_NAME_CHARS: usize = 50;
    pub const MAX_ROUNDS: u8 = 20;
    pub const LONGEST_NOTICE: Duration = Duration::from_hours(366 * 24);

    /// # Errors
    ///
    /// Returns why no tournament could be held this way.
    pub fn check(&self, now: Timestamp) -> Result<(), BadPlan> {
        if self.name.is_empty() {
            return Err(BadPlan::NoName);
        }
        if self.name.chars().count() > Self::MAX_NAME_CHARS {
            return Err(BadPlan::NameTooLong);
        }
        if self.pace == Pace::Unlimited {
            return Err(BadPlan::NoClock);
        }
        match (self.rounds, self.format) {
            (None, _) | (Some(1..=Self::MAX_ROUNDS), Format::Swiss) => {}
            (Some(_), Format::Swiss) => return Err(BadPlan::RoundsOutOfRange),
            (Some(_), format) => return Err(BadPlan::RoundsAreFixed(format)),
        }
        match self.starts_at {
            Some(start) if start <= now => Err(BadPlan::StartInThePast),
            Some(start) if start > now + Self::LONGEST_NOTICE => Err(BadPlan::StartTooFar),
            _ => Ok(()),
        }
    }

    pub fn size(&self) -> Size {
        Size::from_span(self.span).unwrap_or(Size::Eleven)
    }

    /// Everyone plays at one sitting, so there is a check-in.
    pub fn is_fast(&self) -> bool {
        self.pace.is_one_sitting()
    }

    /// A slow league starts all its games at once.
    pub fn is_side_by_side(&self) -> bool {
        self.format == Format::League && !self.is_fast()
    }
}

impl Series {
    /// A series ends when this many editions in a row have had too few players.
    pub const MAX_EMPTY_EDITIONS: u8 = 3;

    /// The first of its dates that comes after `moment`.
    pub fn start_after(&self, moment: Timestamp) -> Option<Timestamp> {
        let first = self.first_start.in_zone(TimeZone::get(&self.zone).ok()?)?;
        let date = |edition: i32| {
            let span = match self.repeat {
                Repeat::Weekly => edition.weeks(),
                Repeat::Monthly => edition.months(),
            };
            Some(Timestamp::from(&first.checked_add(span).ok()?))
        };
        (1..).map_while(date).find(|&start| start > moment)
    }
}
