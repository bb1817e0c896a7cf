//! Reading when a tournament starts, as people type it.

#[cfg(test)]
mod tests;
mod translation;

use hexroutes_matches::time::Timestamp;
use hexroutes_words::Language;
use jiff::civil::{Date, Time, Weekday};
use jiff::tz::TimeZone;
use jiff::{Span, ToSpan};

use crate::zones;

const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const FILLERS: [&str; 5] = ["on", "this", "the", "of", "-"];

#[derive(Debug, PartialEq, Eq)]
pub struct Start {
    pub at: Timestamp,
    /// The zone that was typed, or else the organiser's own.
    pub zone: Option<String>,
    /// Whether it is said of more than one day, as `every friday` is.
    pub is_recurring: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStart {
    NotUnderstood,
    Now,
    /// Such as `1/8`.
    AmbiguousDate,
    NoSuchDate,
    WrongWeekday,
    NoTime,
    NoSuchTime,
    NoZone,
    /// The clocks go forward over that time.
    SkippedByClocks,
}

/// What the words say, before a zone gives it a place in time.
#[derive(Default)]
struct Words {
    days_ahead: Option<i16>,
    weekday: Option<Weekday>,
    year: Option<i16>,
    month: Option<i8>,
    day: Option<i8>,
    /// A bare number after `at` or `tonight`. Any other could be a day of the month.
    hour: Option<i8>,
    time: Option<Time>,
    says_am: bool,
    is_afternoon: bool,
    is_evening: bool,
    is_recurring: bool,
    /// `next friday` is never today.
    is_next: bool,
    zone: Vec<String>,
}

/// It reads English and the current language.
pub fn read(typed: &str, own_zone: Option<&str>, now: Timestamp) -> Result<Start, BadStart> {
    let english = read_english(typed, own_zone, now);
    if Language::current() == Language::ENGLISH {
        return english;
    }
    match (english, read_translated(typed, own_zone, now)) {
        // `mar 12` is in March in English, and a Tuesday in Spanish.
        (Ok(english), Ok(own)) if english.at != own.at => Err(BadStart::AmbiguousDate),
        (Ok(start), _) | (_, Ok(start)) => Ok(start),
        (Err(BadStart::NotUnderstood), refusal) | (refusal, _) => refusal,
    }
}

fn read_translated(typed: &str, own_zone: Option<&str>, now: Timestamp) -> Result<Start, BadStart> {
    let (date, zone) = translation::in_english(typed);
    // A word that is left over is no zone: the `la` of `de la mañana` would be Los Angeles.
    if from_now(&date, now).is_none() && !Words::read(&date)?.zone.is_empty() {
        return Err(BadStart::NotUnderstood);
    }
    read_english(&format!("{date} {zone}"), own_zone, now)
}

fn read_english(typed: &str, own_zone: Option<&str>, now: Timestamp) -> Result<Start, BadStart> {
    let typed = typed.trim().trim_end_matches(['.', '!']).to_lowercase();
    let own_zone = own_zone.map(str::to_owned);
    if let Some(at) = instant(&typed).or_else(|| from_now(&typed, now)) {
        return Ok(Start {
            at,
            zone: own_zone,
            is_recurring: false,
        });
    }
    let words = Words::read(&typed)?;
    let zone = match &words.zone[..] {
        [] => own_zone,
        typed => Some(zones::find(&typed.join(" ")).ok_or(BadStart::NotUnderstood)?),
    };
    let time = words.time_of_day()?;
    let clocks = zone.as_deref().and_then(|zone| TimeZone::get(zone).ok());
    let clocks = clocks.ok_or(BadStart::NoZone)?;
    let today = now
        .in_zone(clocks.clone())
        .ok_or(BadStart::NoSuchDate)?
        .datetime();
    // An evening's midnight is at its end.
    let is_end_of_day = words.is_evening && time == Time::MIN;
    let date = words.date(today.date(), time <= today.time() && !is_end_of_day)?;
    let wall = date
        .saturating_add(i8::from(is_end_of_day).days())
        .to_datetime(time);
    let at = clocks
        .to_zoned_datetime(wall)
        .or(Err(BadStart::NoSuchDate))?;
    if at.datetime() != wall {
        return Err(BadStart::SkippedByClocks);
    }
    Ok(Start {
        at: Timestamp::from(&at),
        zone,
        is_recurring: words.is_recurring,
    })
}

/// Discord's `<t:1800000000:F>`, or a time with its offset such as `2027-01-08T20:00Z`.
fn instant(typed: &str) -> Option<Timestamp> {
    let instant = match typed.strip_prefix("<t:") {
        Some(tag) => jiff::Timestamp::from_second(tag.split([':', '>']).next()?.parse().ok()?),
        None => typed.parse(),
    };
    Some(Timestamp::from_millis(instant.ok()?.as_millisecond()))
}

/// Such as `in 2 hours` or `30m`. A `20h` or `20h30min` that stands alone, or follows days, is a
/// time of day.
fn from_now(typed: &str, now: Timestamp) -> Option<Timestamp> {
    let span = match typed.strip_prefix("in ") {
        Some(span) if is_time_on_a_day(span) => return None,
        Some(span) => span.trim(),
        None if typed.ends_with('h') || typed.contains(':') => return None,
        None if clock_time(typed).is_ok() => return None,
        None => typed,
    };
    // The minutes of `1h30` have no unit.
    let is_bare = span.contains('h') && span.ends_with(|c: char| c.is_ascii_digit());
    let span = if is_bare && typed.starts_with("in ") {
        format!("{span}m")
    } else {
        span.to_owned()
    };
    let words = span.split_whitespace().filter(|&word| word != "and");
    let words: Vec<&str> = words
        .map(|word| {
            if ["a", "an"].contains(&word) {
                "1"
            } else {
                word
            }
        })
        .collect();
    let span: Span = words.join(" ").parse().ok()?;
    Some(Timestamp::from(
        &now.in_zone(TimeZone::UTC)?.checked_add(span).ok()?,
    ))
}

fn is_time_on_a_day(span: &str) -> bool {
    let words = Vec::from_iter(span.split_whitespace());
    matches!(words[..], [_, unit, time] if days_in(unit).is_some() && clock_time(time).is_ok())
}

fn days_in(unit: &str) -> Option<i16> {
    match unit {
        "day" | "days" => Some(1),
        "week" | "weeks" => Some(7),
        _ => None,
    }
}

/// Fills a part that must be given only once.
fn set<T>(part: &mut Option<T>, value: T) -> Result<(), BadStart> {
    match part.replace(value) {
        Some(_) => Err(BadStart::NotUnderstood),
        None => Ok(()),
    }
}

impl Words {
    fn read(typed: &str) -> Result<Self, BadStart> {
        let typed = typed.replace("a.m", "am").replace("p.m", "pm");
        let mut tokens: Vec<String> = Vec::new();
        for token in typed
            .split([' ', '\t', ',', '(', ')'])
            .filter(|token| !token.is_empty())
        {
            let token = token.trim_end_matches('.');
            match (tokens.last_mut(), token.split_once('t')) {
                (Some(hour), _) if ["am", "pm"].contains(&token) => hour.push_str(token),
                (_, Some((date, time))) if date.parse::<Date>().is_ok() => {
                    tokens.extend([date, time].map(String::from));
                }
                _ => tokens.push(token.to_owned()),
            }
        }
        let mut words = Self::default();
        let tokens = Vec::from_iter(tokens.iter().map(String::as_str));
        let mut rest = &tokens[..];
        if let ["in", count, unit, later @ ..] = rest
            && let Some(days) = days_in(unit)
        {
            let count = if *count == "a" {
                Ok(1)
            } else {
                count.parse::<u8>()
            };
            words.days_ahead = Some(days * i16::from(count.or(Err(BadStart::NotUnderstood))?));
            rest = later;
        }
        let (mut previous, mut follows_time, mut may_be_minutes) = ("", false, false);
        for &token in rest.iter().filter(|token| !FILLERS.contains(token)) {
            may_be_minutes |= follows_time && token.parse::<u8>().is_ok();
            let had_time = words.has_time();
            match (previous, token.parse()) {
                ("at" | "tonight", Ok(hour)) => set(&mut words.hour, hour)?,
                _ => words.add(token)?,
            }
            (previous, follows_time) = (token, words.has_time() && !had_time);
        }
        // The 15 of `noon 15` could be the minutes or the day.
        if may_be_minutes && words.month.is_none() {
            return Err(BadStart::NotUnderstood);
        }
        Ok(words)
    }

    const fn has_time(&self) -> bool {
        self.time.is_some() || self.hour.is_some()
    }

    fn add(&mut self, word: &str) -> Result<(), BadStart> {
        let number_among = |names: &[&str]| {
            let index = names
                .iter()
                .position(|name| word.len() >= 3 && name.starts_with(word))?;
            Some(index as i8 + 1)
        };
        if let Some(day) = number_among(&WEEKDAYS) {
            let weekday = Weekday::from_monday_one_offset(day).or(Err(BadStart::NoSuchDate))?;
            return set(&mut self.weekday, weekday);
        }
        if let Some(month) = number_among(&MONTHS) {
            return set(&mut self.month, month);
        }
        self.is_evening |= matches!(word, "tonight" | "evening");
        self.is_afternoon |= word == "afternoon";
        self.is_recurring |= word == "every";
        match word {
            "at" | "afternoon" | "evening" | "every" => Ok(()),
            "today" | "tonight" => set(&mut self.days_ahead, 0),
            "next" => {
                self.is_next = true;
                Ok(())
            }
            "midnight" => {
                self.is_evening = true;
                set(&mut self.time, Time::MIN)
            }
            "now" => Err(BadStart::Now),
            "tomorrow" => set(&mut self.days_ahead, 1),
            "overmorrow" => set(&mut self.days_ahead, 2),
            "noon" => set(&mut self.time, Time::constant(12, 0, 0, 0)),
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => self.add_digits(word),
            _ => {
                self.zone.push(word.to_owned());
                Ok(())
            }
        }
    }

    fn add_digits(&mut self, word: &str) -> Result<(), BadStart> {
        let bare = ["st", "nd", "rd", "th"]
            .iter()
            .find_map(|end| word.strip_suffix(end));
        let parts = bare.unwrap_or(word).split(['-', '/', '.']);
        let Ok(numbers) = parts.map(str::parse).collect::<Result<Vec<i16>, _>>() else {
            self.says_am = word.ends_with("am");
            return set(&mut self.time, clock_time(word)?);
        };
        let small = |number: i16| i8::try_from(number).or(Err(BadStart::NoSuchDate));
        let (year, month, day) = match numbers[..] {
            [year] if year >= 1000 => return set(&mut self.year, year),
            [number] => return set(&mut self.day, small(number)?),
            // `15.01` could be a date, and `20.30` could not.
            [_, minutes] if word.contains('.') && !(1..=12).contains(&minutes) => {
                return set(&mut self.time, clock_time(word)?);
            }
            [year, month, day] if year >= 1000 => (Some(year), month, day),
            [first, second] | [first, second, _] => {
                if first.max(second) <= 12 && first != second {
                    return Err(BadStart::AmbiguousDate);
                }
                let year = numbers
                    .get(2)
                    .map(|&year| if year < 100 { 2000 + year } else { year });
                (year, first.min(second), first.max(second))
            }
            _ => return Err(BadStart::NotUnderstood),
        };
        self.year = self.year.or(year);
        set(&mut self.month, small(month)?)?;
        set(&mut self.day, small(day)?)
    }

    fn time_of_day(&self) -> Result<Time, BadStart> {
        let is_after_noon = self.is_afternoon || self.is_evening;
        let time = match (self.time, self.hour) {
            (Some(_), Some(_)) => return Err(BadStart::NotUnderstood),
            (Some(time), None) => time,
            // A bare 8 could be morning or evening.
            (None, Some(hour)) if hour > 12 || is_after_noon => {
                Time::new(hour, 0, 0, 0).or(Err(BadStart::NoSuchTime))?
            }
            (None, _) => return Err(BadStart::NoTime),
        };
        let is_early = is_after_noon && (1..12).contains(&time.hour());
        // An evening's 12 could be noon or midnight, and its small hours are on the next day.
        if self.is_evening && matches!(time.hour(), 1..=4 | 12) || is_early && self.says_am {
            return Err(BadStart::NoTime);
        }
        Ok(if is_early { time + 12.hours() } else { time })
    }

    /// Whatever is left out is the next that fits. `has_passed` is said of the time, today.
    fn date(&self, today: Date, has_passed: bool) -> Result<Date, BadStart> {
        let earliest = today + i8::from(has_passed || self.is_next).days();
        let date = match (self.days_ahead, self.month, self.day) {
            (Some(days), None, None) => today + days.days(),
            (None, Some(month), Some(day)) => {
                // A date just gone is more likely a slip than eleven months' notice.
                let is_next_year = month < today.month() - 1;
                let year = self.year.unwrap_or(today.year() + i16::from(is_next_year));
                Date::new(year, month, day).or(Err(BadStart::NoSuchDate))?
            }
            (None, None, Some(day)) if self.year.is_none() => {
                let mut two_months = earliest.series(1.day()).take(62);
                two_months
                    .find(|date| date.day() == day)
                    .ok_or(BadStart::NoSuchDate)?
            }
            (None, None, None) if self.year.is_none() => {
                let weekday = self.weekday.unwrap_or(earliest.weekday());
                earliest + weekday.since(earliest.weekday()).days()
            }
            _ => return Err(BadStart::NotUnderstood),
        };
        match self.weekday {
            Some(weekday) if weekday != date.weekday() => Err(BadStart::WrongWeekday),
            _ => Ok(date),
        }
    }
}

/// Such as `20:00`, `20.30`, `20h`, `20h30`, `20h30min`, `8pm` or `8:30am`.
fn clock_time(word: &str) -> Result<Time, BadStart> {
    let (digits, half_day) = match (word.strip_suffix("am"), word.strip_suffix("pm")) {
        (Some(digits), _) => (digits, Some(0)),
        (_, Some(digits)) => (digits, Some(12)),
        _ if word.contains('h') => (word.trim_end_matches("min").trim_end_matches('h'), None),
        _ => (word, None),
    };
    let parts: Vec<&str> = digits.split([':', '.', 'h']).collect();
    let number = |part: &str| part.parse::<i8>().or(Err(BadStart::NotUnderstood));
    let (hour, minute) = match parts[..] {
        [hour] => (number(hour)?, 0),
        [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => {
            (number(hour)?, number(minute)?)
        }
        _ => return Err(BadStart::NotUnderstood),
    };
    let hour = match half_day {
        Some(offset) if (1..=12).contains(&hour) => hour % 12 + offset,
        Some(_) => return Err(BadStart::NoSuchTime),
        None => hour,
    };
    Time::new(hour, minute, 0, 0).or(Err(BadStart::NoSuchTime))
}
