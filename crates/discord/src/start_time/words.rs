//! A date and a time of day, read from English words in any order.

use hexroutes_words::message;
use jiff::ToSpan;
use jiff::civil::{Date, Time, Weekday};

use super::BadStart;

pub const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];
pub const MONTHS: [&str; 12] = [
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
const FILLERS: [&str; 6] = ["on", "in", "this", "the", "of", "-"];

/// What the words say, before a zone gives it a place in time.
#[derive(Default)]
pub struct Words {
    days_ahead: Option<i16>,
    weekday: Option<Weekday>,
    year: Option<i16>,
    month: Option<i8>,
    day: Option<i8>,
    /// A bare number after `at` or `tonight`. Any other could be a day of the month.
    hour: Option<i8>,
    time: Option<Time>,
    /// The time is such as `7:30`, which many people write for the evening.
    may_be_evening: bool,
    is_morning: bool,
    is_afternoon: bool,
    pub is_evening: bool,
    pub is_recurring: bool,
    /// `next friday` is never today.
    is_next: bool,
    pub zone: Vec<String>,
}

pub fn days_in(unit: &str) -> Option<i16> {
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
    pub fn read(typed: &str) -> Result<Self, BadStart> {
        let typed = typed
            .replace("a.m", "am")
            .replace("p.m", "pm")
            .replace('@', " at ");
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
        self.is_morning |= word == "morning";
        self.is_evening |= matches!(word, "tonight" | "evening" | "night");
        self.is_afternoon |= word == "afternoon";
        self.is_recurring |= word == "every";
        match word {
            "at" | "morning" | "afternoon" | "evening" | "night" | "every" => Ok(()),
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
            return self.add_time(word);
        };
        let small = |number: i16| i8::try_from(number).or(Err(BadStart::NoSuchDate));
        let (year, month, day) = match numbers[..] {
            [year] if year >= 1000 => return set(&mut self.year, year),
            [number] => return set(&mut self.day, small(number)?),
            // `15.01` could be a date, and `20.30` could not.
            [_, minutes] if word.contains('.') && !(1..=12).contains(&minutes) => {
                return self.add_time(word);
            }
            [year, month, day] if year >= 1000 => (Some(year), month, day),
            [first, second] | [first, second, _] => {
                let (month, day) = if first.max(second) > 12 || first == second {
                    (first.min(second), first.max(second))
                } else if message!("date-first").to_string() == "day" {
                    (second, first)
                } else {
                    return Err(BadStart::AmbiguousDate);
                };
                let year = numbers
                    .get(2)
                    .map(|&year| if year < 100 { 2000 + year } else { year });
                (year, month, day)
            }
            _ => return Err(BadStart::NotUnderstood),
        };
        self.year = self.year.or(year);
        set(&mut self.month, small(month)?)?;
        set(&mut self.day, small(day)?)
    }

    fn add_time(&mut self, word: &str) -> Result<(), BadStart> {
        self.is_morning |= word.ends_with("am") && !word.starts_with("12");
        self.may_be_evening = word.find([':', '.']) == Some(1)
            && !word.starts_with('0')
            && !word.contains(char::is_alphabetic);
        set(&mut self.time, clock_time(word)?)
    }

    pub fn time_of_day(&self) -> Result<Time, BadStart> {
        let is_after_noon = self.is_afternoon || self.is_evening;
        let says_half = is_after_noon || self.is_morning;
        let time = match (self.time, self.hour) {
            (Some(_), Some(_)) => return Err(BadStart::NotUnderstood),
            (Some(_), None) if self.may_be_evening && !says_half => return Err(BadStart::NoTime),
            (Some(time), None) => time,
            // A bare 8 could be morning or evening.
            (None, Some(hour)) if hour > 12 || says_half => {
                Time::new(hour, 0, 0, 0).or(Err(BadStart::NoSuchTime))?
            }
            (None, _) => return Err(BadStart::NoTime),
        };
        let is_early = is_after_noon && (1..12).contains(&time.hour());
        // An evening's 12 could be noon or midnight, and its small hours are on the next day.
        if self.is_evening && matches!(time.hour(), 1..=4 | 12) {
            return Err(BadStart::NoTime);
        }
        if self.is_morning && (is_after_noon || time.hour() >= 12) {
            return Err(BadStart::NoTime);
        }
        Ok(if is_early { time + 12.hours() } else { time })
    }

    /// Whatever is left out is the next that fits. `has_passed` is said of the time, today.
    pub fn date(&self, today: Date, has_passed: bool) -> Result<Date, BadStart> {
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
pub fn clock_time(word: &str) -> Result<Time, BadStart> {
    let (digits, half_day) = match (word.strip_suffix("am"), word.strip_suffix("pm")) {
        (Some(digits), _) => (digits, Some(0)),
        (_, Some(digits)) => (digits, Some(12)),
        _ if word.contains('h') => {
            let digits = word.trim_end_matches("min");
            (digits.trim_end_matches(['h', 'm']), None)
        }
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
