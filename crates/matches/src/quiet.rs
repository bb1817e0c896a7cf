//! The hours of each day in which a player is left alone.

use std::ops::Range;
use std::time::Duration;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::time::{HOUR, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    /// An IANA name.
    zone: String,
    from_hour: u8,
    hours: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadQuietHours {
    UnknownZone,
    TooLong(u8),
}

impl QuietHours {
    pub const MAX_HOURS: u8 = 10;

    /// From one hour of the clock until another, in a zone given by its IANA name. The same hour
    /// twice means none.
    pub fn new(zone: &str, from_hour: u8, until_hour: u8) -> Result<Option<Self>, BadQuietHours> {
        let zone = TimeZone::get(zone).map_err(|_| BadQuietHours::UnknownZone)?;
        let zone = zone
            .iana_name()
            .ok_or(BadQuietHours::UnknownZone)?
            .to_owned();
        let from_hour = from_hour % 24;
        match (until_hour % 24 + 24 - from_hour) % 24 {
            0 => Ok(None),
            hours @ ..=Self::MAX_HOURS => Ok(Some(Self {
                zone,
                from_hour,
                hours,
            })),
            hours => Err(BadQuietHours::TooLong(hours)),
        }
    }

    pub fn zone(&self) -> &str {
        &self.zone
    }

    pub const fn start_hour(&self) -> u8 {
        self.from_hour
    }

    pub const fn end_hour(&self) -> u8 {
        (self.from_hour + self.hours) % 24
    }

    /// The quiet period that `moment` falls in.
    pub fn period_at(&self, moment: Timestamp) -> Option<Range<Timestamp>> {
        self.next_period(moment)
            .filter(|period| period.contains(&moment))
    }

    /// The moment when `span` has passed since `start`, not counting quiet hours.
    pub fn after_waking(&self, mut start: Timestamp, mut span: Duration) -> Timestamp {
        while let Some(period) = self.next_period(start) {
            let until_quiet = period.start.since(start);
            if span <= until_quiet {
                break;
            }
            span -= until_quiet;
            start = period.end;
        }
        start + span
    }

    /// How much of a stretch of time lies outside quiet hours.
    pub fn waking_time(&self, mut start: Timestamp, end: Timestamp) -> Duration {
        let mut waking = Duration::ZERO;
        while let Some(period) = self.next_period(start).filter(|period| period.start < end) {
            waking += period.start.since(start);
            start = period.end;
        }
        waking + end.since(start)
    }

    /// The first quiet period that ends after `moment`.
    fn next_period(&self, moment: Timestamp) -> Option<Range<Timestamp>> {
        let zone = TimeZone::get(&self.zone).ok()?;
        let today = zone
            .to_datetime(jiff::Timestamp::from_millisecond(moment.millis()).ok()?)
            .date();
        let days = std::iter::successors(today.yesterday().ok(), |day| day.tomorrow().ok());
        let period = |day: jiff::civil::Date| {
            let wall_start =
                day.to_datetime(jiff::civil::Time::new(self.from_hour as i8, 0, 0, 0).ok()?);
            let wall_end = wall_start.checked_add(HOUR * self.hours.into()).ok()?;
            let at = |wall| {
                Some(Timestamp::from_millis(
                    zone.to_timestamp(wall).ok()?.as_millisecond(),
                ))
            };
            let start = at(wall_start)?;
            // On the night that clocks go back, the same wall hours last one hour more.
            Some(start..at(wall_end)?.min(start + HOUR * Self::MAX_HOURS.into()))
        };
        days.take(4)
            .filter_map(period)
            .find(|period| period.end > moment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Timestamp {
        Timestamp::from_millis(time.parse::<jiff::Timestamp>().unwrap().as_millisecond())
    }

    fn night(zone: &str) -> QuietHours {
        QuietHours::new(zone, 22, 8).unwrap().unwrap()
    }

    #[test]
    fn a_clock_stands_still_overnight() {
        let (quiet, start) = (night("america/new_york"), at("2026-01-10T21:30-05:00"));
        assert_eq!(quiet.zone(), "America/New_York");
        let deadline = quiet.after_waking(start, HOUR);
        assert_eq!(deadline, at("2026-01-11T08:30-05:00"));
        assert_eq!(quiet.waking_time(start, deadline), HOUR);
    }

    #[test]
    fn a_change_of_clocks_never_gives_more_than_ten_hours() {
        let quiet = night("Europe/Lisbon");
        let length = |time| {
            quiet
                .period_at(at(time))
                .map(|period| period.end.since(period.start))
        };
        assert_eq!(length("2026-10-25T03:00Z"), Some(10 * HOUR));
        assert_eq!(length("2026-03-29T03:00Z"), Some(9 * HOUR));
        assert_eq!(length("2026-03-29T07:00Z"), None);
    }

    #[test]
    fn bad_hours_are_refused() {
        assert_eq!(
            QuietHours::new("UTC", 21, 8),
            Err(BadQuietHours::TooLong(11))
        );
        assert_eq!(
            QuietHours::new("Atlantis", 22, 8),
            Err(BadQuietHours::UnknownZone)
        );
        assert_eq!(QuietHours::new("utc", 0, 24), Ok(None));
    }
}
