//! A person's way through a puzzle, as plain values, and when a server's daily one is due.

use hexroutes_game::{Record, Side, Step};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::RatingChange;
use crate::time::{DAY, Timestamp};

/// A day of the calendar in UTC, counted from 1970. It has one puzzle for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

/// Why a puzzle is being solved. It is in buttons, so no name may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Daily(Day),
    Practice,
    /// This step of the lesson on tactics, from 0. It is not rated.
    Lesson(usize),
}

/// A puzzle's number, its occasion, and which winning turn was played at each step so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress(pub u32, pub Occasion, pub Vec<u8>);

/// What a solver is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleBoard {
    pub progress: Progress,
    pub side: Side,
    pub record: Record,
    /// The first step that is news to them.
    pub first_new_step: usize,
    pub status: Status,
    /// The keyword of its theme, which would be a clue before the end.
    pub theme: &'static str,
    pub difficulty: u16,
    /// Set on the one board that follows their first try.
    pub rating: Option<RatingChange>,
    /// Their days in a row, once a daily puzzle is solved.
    pub streak: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove,
    /// A step of a winning turn.
    Hinted(Step),
    /// Their turn kept the win, and there is more to find.
    Right,
    Wrong {
        /// The rival now wins whatever the cards do.
        is_lost: bool,
    },
    Solved,
    Revealed,
}

/// How one person has fared with one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tries {
    pub misses: i64,
    pub hints: i64,
    pub is_revealed: bool,
    pub is_solved: bool,
}

/// When a server has the daily puzzle posted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// An IANA name.
    pub zone: String,
    pub hour: u8,
    /// The locale code of whoever asked for it.
    pub language: String,
    /// From the date on the server's calendar to the puzzle's day. It is fixed, so that a change of
    /// the clocks which moves the post across midnight in UTC neither repeats a puzzle nor skips one.
    day_shift: i64,
}

impl Day {
    pub const fn of(moment: Timestamp) -> Self {
        Self(moment.seconds().div_euclid(DAY.as_secs() as i64))
    }

    pub const fn previous(self) -> Self {
        Self(self.0 - 1)
    }
}

impl Status {
    pub const fn awaits_move(self) -> bool {
        matches!(self, Self::ToMove | Self::Hinted(_) | Self::Right)
    }
}

impl Schedule {
    /// `None` for an unknown zone or hour.
    pub fn new(zone: &str, hour: u8, language: &str, now: Timestamp) -> Option<Self> {
        let mut schedule = Self {
            zone: zone.to_owned(),
            hour,
            language: language.to_owned(),
            day_shift: 0,
        };
        let first = schedule.next_after(now)?;
        schedule.day_shift = Day::of(first).0 - schedule.day_at(first)?.0;
        Some(schedule)
    }

    /// The posts of yesterday, today and tomorrow on the server's calendar, each with its day.
    fn posts_around(&self, now: Timestamp) -> Option<Vec<(Timestamp, Day)>> {
        let zone = TimeZone::get(&self.zone).ok()?;
        let today = now.in_zone(zone.clone())?.date();
        let post = |date: jiff::civil::Date| {
            let time = jiff::civil::Time::new(self.hour.try_into().ok()?, 0, 0, 0).ok()?;
            let at = |zone| {
                Some(Timestamp::from(
                    &date.to_datetime(time).to_zoned_datetime(zone).ok()?,
                ))
            };
            let day = Day::of(at(TimeZone::UTC)?);
            Some((at(zone.clone())?, Day(day.0 + self.day_shift)))
        };
        [today.yesterday().ok()?, today, today.tomorrow().ok()?]
            .into_iter()
            .map(post)
            .collect()
    }

    pub fn next_after(&self, now: Timestamp) -> Option<Timestamp> {
        let (at, _) = self
            .posts_around(now)?
            .into_iter()
            .find(|&(at, _)| at > now)?;
        Some(at)
    }

    /// The day of the latest post that has fallen due.
    pub fn day_at(&self, now: Timestamp) -> Option<Day> {
        let (_, day) = self
            .posts_around(now)?
            .into_iter()
            .rfind(|&(at, _)| at <= now)?;
        Some(day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_has_each_day_once_at_any_hour_through_changes_of_the_clocks() {
        let start = Timestamp::from_millis(1_798_761_600_000);
        for zone in [
            "Europe/Lisbon",
            "America/Santiago",
            "Australia/Lord_Howe",
            "Pacific/Kiritimati",
        ] {
            for hour in 0..24 {
                let schedule = Schedule::new(zone, hour, "de", start).unwrap();
                let mut at = schedule.next_after(start).unwrap();
                let first = Day::of(at);
                for number in 0..366 {
                    assert_eq!(
                        schedule.day_at(at),
                        Some(Day(first.0 + number)),
                        "{zone} {hour}"
                    );
                    at = schedule.next_after(at).unwrap();
                }
            }
        }
        assert_eq!(Schedule::new("UTC", 24, "de", start), None);
    }
}
