//! Reading when a tournament starts, as people type it.

mod translation;

use hexroutes_matches::time::Timestamp;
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
const FILLERS: [&str; 7] = ["at", "on", "this", "the", "of", "every", "-"];

#[derive(Debug, PartialEq, Eq)]
pub struct Start {
    pub at: Timestamp,
    /// The zone that was typed, or else the organiser's own.
    pub zone: Option<String>,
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
    days_ahead: Option<i8>,
    weekday: Option<Weekday>,
    year: Option<i16>,
    month: Option<i8>,
    /// A day of the month, or with no month an hour.
    number: Option<i8>,
    time: Option<Time>,
    is_evening: bool,
    /// `next friday` is never today.
    is_next: bool,
    zone: Vec<String>,
}

/// It reads English, and failing that the current language.
pub fn read(typed: &str, own_zone: Option<&str>, now: Timestamp) -> Result<Start, BadStart> {
    match read_english(typed, own_zone, now) {
        Err(BadStart::NotUnderstood) => {}
        start => return start,
    }
    let (date, zone) = translation::in_english(typed);
    // A word that is left over is no zone: the `la` of `de la mañana` would be Los Angeles.
    if from_now(&date, now).is_none() && !Words::read(&date)?.zone.is_empty() {
        return Err(BadStart::NotUnderstood);
    }
    read_english(&format!("{date} {zone}"), own_zone, now)
}

/// Whether it is said of more than one day, as `every friday` is.
pub fn is_recurring(typed: &str) -> bool {
    translation::in_english(typed).0.starts_with("every")
}

fn read_english(typed: &str, own_zone: Option<&str>, now: Timestamp) -> Result<Start, BadStart> {
    let typed = typed.trim().trim_end_matches(['.', '!']).to_lowercase();
    let own_zone = own_zone.map(str::to_owned);
    if let Some(at) = instant(&typed).or_else(|| from_now(&typed, now)) {
        return Ok(Start { at, zone: own_zone });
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
    let at = Timestamp::from(&at);
    Ok(Start { at, zone })
}

/// Discord's `<t:1800000000:F>`, or a time with its offset such as `2027-01-08T20:00Z`.
fn instant(typed: &str) -> Option<Timestamp> {
    let instant = match typed.strip_prefix("<t:") {
        Some(tag) => jiff::Timestamp::from_second(tag.split([':', '>']).next()?.parse().ok()?),
        None => typed.parse(),
    };
    Some(Timestamp::from_millis(instant.ok()?.as_millisecond()))
}

/// Such as `in 2 hours` or `30m`. A bare `20h` is a time of day.
fn from_now(typed: &str, now: Timestamp) -> Option<Timestamp> {
    let span = match typed.strip_prefix("in ") {
        Some(span) => span.trim(),
        None if typed.ends_with('h') || typed.contains(':') => return None,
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
        for token in tokens
            .iter()
            .filter(|token| !FILLERS.contains(&token.as_str()))
        {
            words.add(token)?;
        }
        Ok(words)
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
        self.is_evening |= word == "tonight";
        match word {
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
            return set(&mut self.time, clock_time(word)?);
        };
        let small = |number: i16| i8::try_from(number).or(Err(BadStart::NoSuchDate));
        let (year, month, day) = match numbers[..] {
            [year] if year >= 1000 => return set(&mut self.year, year),
            [number] => return set(&mut self.number, small(number)?),
            [_, _] if word.contains('.') => return set(&mut self.time, clock_time(word)?),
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
        set(&mut self.number, small(day)?)
    }

    fn time_of_day(&self) -> Result<Time, BadStart> {
        let time = match (self.time, self.number, self.month) {
            (Some(_), Some(_), None) => return Err(BadStart::NotUnderstood),
            (Some(time), ..) => time,
            // A bare 8 could be morning or evening.
            (None, Some(hour), None) if hour > 12 || self.is_evening => {
                Time::new(hour, 0, 0, 0).or(Err(BadStart::NoSuchTime))?
            }
            (None, ..) => return Err(BadStart::NoTime),
        };
        let is_early = self.is_evening && (1..12).contains(&time.hour());
        Ok(if is_early { time + 12.hours() } else { time })
    }

    /// Whatever is left out is the next that fits. `has_passed` is said of the time, today.
    fn date(&self, today: Date, has_passed: bool) -> Result<Date, BadStart> {
        let earliest = today + i8::from(has_passed || self.is_next).days();
        let date = match (self.days_ahead, self.month, self.number) {
            (Some(days), None, _) => today + days.days(),
            (None, Some(month), Some(day)) => {
                // A date just gone is more likely a slip than eleven months' notice.
                let is_next_year = month < today.month() - 1;
                let year = self.year.unwrap_or(today.year() + i16::from(is_next_year));
                Date::new(year, month, day).or(Err(BadStart::NoSuchDate))?
            }
            (None, None, _) if self.year.is_none() => {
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

/// Such as `20:00`, `20.30`, `20h`, `20h30`, `8pm` or `8:30am`.
fn clock_time(word: &str) -> Result<Time, BadStart> {
    let (digits, half_day) = match (word.strip_suffix("am"), word.strip_suffix("pm")) {
        (Some(digits), _) => (digits, Some(0)),
        (_, Some(digits)) => (digits, Some(12)),
        _ => (word.trim_end_matches('h'), None),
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

#[cfg(test)]
mod tests {
    use hexroutes_words::{Language, message};

    use super::*;

    fn at(time: &str) -> Timestamp {
        instant(time).unwrap()
    }

    /// On a Tuesday, at 13:00 in Berlin.
    fn start(typed: &str) -> Result<Timestamp, BadStart> {
        read(typed, Some("Europe/Berlin"), at("2027-01-05T12:00Z")).map(|start| start.at)
    }

    #[test]
    fn one_friday_evening_has_many_spellings() {
        for typed in [
            "friday 20:00",
            "  Fri   8PM ",
            "next Friday at 8 p.m.",
            "20h on friday",
            "fri, 20.00",
            "friday 20",
            "2027-01-08 20:00",
            "2027-01-08T20:00",
            "2027/1/8 20:00:00",
            "8 Jan 20h00",
            "January 8th, 2027 at 8:00 pm",
            "Fri 8 Jan 2027 20:00",
            "friday 19:00 UTC",
            "friday 2pm New York",
            "fri 19:00 (Europe/Lisbon)",
            "friday 21:00 utc+2",
            "2027-01-08T19:00Z",
            "<t:1799434800:F>",
            "in 3 days and 7 hours",
        ] {
            assert_eq!(start(typed), Ok(at("2027-01-08T19:00Z")), "{typed}");
        }
    }

    #[test]
    fn an_organiser_may_use_their_own_language() {
        for (locale, typed) in [
            ("pt-BR", "sexta 20h"),
            ("pt-BR", "próxima sexta-feira às 20 horas"),
            ("pt-BR", "dia 8 de janeiro, 19:00 em Lisboa"),
            ("pt-BR", "daqui a 3 dias e 7 horas"),
            ("pt-BR", "friday 8pm"),
            ("es-ES", "el viernes a las 20:00"),
            ("es-ES", "8 de enero de 2027 15:00 Santo Domingo"),
            ("pt-BR", "sexta 16h Rio de Janeiro"),
            ("es-ES", "dentro de 3 dias y 7 horas"),
            ("fr", "vendredi prochain à 20 h"),
            ("fr", "le 8 janvier à 20 heures"),
            ("fr", "vendredi 20 h 00"),
            ("de", "am Freitag um 20 Uhr"),
            ("de", "8. Januar, 20:00 Uhr"),
            ("de", "in 3 Tagen und 7 Stunden"),
        ] {
            let start = Language::of(locale).within(|| start(typed));
            assert_eq!(start, Ok(at("2027-01-08T19:00Z")), "{typed}");
        }
        for (locale, typed, expected) in [
            ("pt-BR", "amanhã ao meio-dia", Ok("2027-01-06T11:00Z")),
            ("fr", "aujourd\"hui 20h30", Ok("2027-01-05T19:30Z")),
            ("de", "in einer Stunde", Ok("2027-01-05T13:00Z")),
            ("es-ES", "9:00 de la mañana", Err(BadStart::NotUnderstood)),
            ("es-ES", "hoy a la 1:00", Err(BadStart::NotUnderstood)),
            ("pt-BR", "sexta às 8", Err(BadStart::NoTime)),
            ("de", "sexta 20h", Err(BadStart::NotUnderstood)),
        ] {
            let start = Language::of(locale).within(|| start(typed));
            assert_eq!(start, expected.map(at), "{typed}");
        }
    }

    #[test]
    fn every_languages_examples_can_be_read() {
        for language in Language::all() {
            let advice = language.text(&message!("start-not-understood"));
            for example in advice.split('`').skip(1).step_by(2) {
                assert!(language.within(|| start(example)).is_ok(), "{example}");
            }
        }
        for (typed, expected) in [
            ("Toda sexta 20h", true),
            ("Every fri 8pm", true),
            ("sexta 20h", false),
        ] {
            assert_eq!(
                Language::of("pt").within(|| is_recurring(typed)),
                expected,
                "{typed}"
            );
        }
    }

    #[test]
    fn what_is_left_out_is_the_next_that_fits() {
        for (typed, expected) in [
            ("20:00", "2027-01-05T19:00Z"),
            ("tonight at 8", "2027-01-05T19:00Z"),
            ("9:00", "2027-01-06T08:00Z"),
            ("tomorrow noon", "2027-01-06T11:00Z"),
            ("tuesday 12:30", "2027-01-12T11:30Z"),
            ("2 jan 12am", "2027-01-01T23:00Z"),
            ("next tuesday 20:00", "2027-01-12T19:00Z"),
            ("tonight 12am", "2027-01-05T23:00Z"),
            ("friday midnight", "2027-01-08T23:00Z"),
            ("in 1h30", "2027-01-05T13:30Z"),
            ("30/7 18:00", "2027-07-30T16:00Z"),
            ("7/30/27 6pm", "2027-07-30T16:00Z"),
            ("30m", "2027-01-05T12:30Z"),
            ("in an hour", "2027-01-05T13:00Z"),
            ("in 2h", "2027-01-05T14:00Z"),
        ] {
            assert_eq!(start(typed), Ok(at(expected)), "{typed}");
        }
    }

    #[test]
    fn what_could_be_misread_is_refused_with_its_reason() {
        for (typed, why) in [
            ("1/8 20:00", BadStart::AmbiguousDate),
            ("2027-02-30 20:00", BadStart::NoSuchDate),
            ("monday 8 jan 20:00", BadStart::WrongWeekday),
            ("friday", BadStart::NoTime),
            ("friday 8", BadStart::NoTime),
            ("friday 25:00", BadStart::NoSuchTime),
            ("14pm", BadStart::NoSuchTime),
            ("2027-03-28 2:30", BadStart::SkippedByClocks),
            ("now", BadStart::Now),
            ("whenever", BadStart::NotUnderstood),
            ("friday 20:00 atlantis", BadStart::NotUnderstood),
            ("friday saturday 20:00", BadStart::NotUnderstood),
            ("in 99999999 years", BadStart::NotUnderstood),
        ] {
            assert_eq!(start(typed), Err(why), "{typed}");
        }
        let now = at("2027-01-05T12:00Z");
        assert_eq!(read("friday 20:00", None, now), Err(BadStart::NoZone));
    }
}
