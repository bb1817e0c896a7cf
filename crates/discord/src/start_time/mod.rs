//! Reading when a tournament starts, as people type it.

mod span;
#[cfg(test)]
mod tests;
mod translation;
mod words;

use hexroutes_matches::time::Timestamp;
use hexroutes_words::Language;
use jiff::ToSpan;
use jiff::tz::TimeZone;

use self::span::from_now;
use self::words::Words;
use crate::zones;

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
    /// Such as `2h`, which is two o'clock or in two hours.
    AmbiguousHours,
    NoSuchDate,
    WrongWeekday,
    NoTime,
    NoSuchTime,
    NoZone,
    /// The clocks go forward over that time.
    SkippedByClocks,
}

/// It reads English and the current language.
pub fn read(typed: &str, own_zone: Option<&str>, now: Timestamp) -> Result<Start, BadStart> {
    let typed = typed.trim().trim_end_matches(['.', '!']).to_lowercase();
    // Translation would drop a Spanish `a.` or a German `am`, so the dot stays until `Words` reads it.
    let typed = &typed.replace("a. m", "a.m").replace("p. m", "p.m");
    let english = read_english(typed, own_zone, now);
    if Language::current() == Language::ENGLISH {
        return english;
    }
    match (english, read_translated(typed, own_zone, now)) {
        // `20hrs` is a length of time in English, and a time of day in Spanish. `mar 12` is in
        // March in one, and a Tuesday in the other.
        (Ok(english), Ok(own)) if english.at != own.at => match from_now(typed, now) {
            Some(_) => Err(BadStart::AmbiguousHours),
            None => Err(BadStart::AmbiguousDate),
        },
        (_, Err(BadStart::AmbiguousHours)) => Err(BadStart::AmbiguousHours),
        (Ok(start), _) | (_, Ok(start)) => Ok(start),
        (Err(BadStart::NotUnderstood), refusal) | (refusal, _) => refusal,
    }
}

fn read_translated(typed: &str, own_zone: Option<&str>, now: Timestamp) -> Result<Start, BadStart> {
    let (date, zone) = translation::in_english(typed);
    // A word that is left over is no zone: the `la` of `la noche` would be Los Angeles.
    if from_now(&date, now).is_none() && !Words::read(&date)?.zone.is_empty() {
        return Err(BadStart::NotUnderstood);
    }
    read_english(format!("{date} {zone}").trim(), own_zone, now)
}

fn read_english(typed: &str, own_zone: Option<&str>, now: Timestamp) -> Result<Start, BadStart> {
    if span::is_ambiguous(typed) {
        return Err(BadStart::AmbiguousHours);
    }
    let own_zone = own_zone.map(str::to_owned);
    if let Some(at) = instant(typed).or_else(|| from_now(typed, now)) {
        return Ok(Start {
            at,
            zone: own_zone,
            is_recurring: false,
        });
    }
    let words = Words::read(typed)?;
    let zone = match &words.zone[..] {
        [] => own_zone,
        [short] if is_abbreviation_of(short, own_zone.as_deref(), now) => own_zone,
        typed => Some(zones::find(&typed.join(" ")).ok_or(BadStart::NotUnderstood)?),
    };
    let time = words.time_of_day()?;
    let clocks = zone.as_deref().and_then(|zone| TimeZone::get(zone).ok());
    let clocks = clocks.ok_or(BadStart::NoZone)?;
    let today = now
        .in_zone(clocks.clone())
        .ok_or(BadStart::NoSuchDate)?
        .datetime();
    // An evening's midnight, and the hour after it, are on the next day.
    let is_end_of_day = words.is_evening && time.hour() == 0;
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

/// Zones share abbreviations: `CST` is Chicago's to most people, but not to someone in Shanghai.
fn is_abbreviation_of(typed: &str, zone: Option<&str>, now: Timestamp) -> bool {
    // These name an offset, whatever the season.
    if typed == "gmt" || typed.starts_with(['+', '-']) {
        return false;
    }
    let Some(today) = zone.and_then(|zone| now.in_zone(TimeZone::get(zone).ok()?)) else {
        return false;
    };
    [0, 4, 8].into_iter().any(|months| {
        let abbreviation = today.saturating_add(months.months()).strftime("%Z");
        abbreviation.to_string().eq_ignore_ascii_case(typed)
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
