//! A start that is given as a length of time from now.

use hexroutes_matches::time::Timestamp;
use jiff::Span;
use jiff::tz::TimeZone;

use super::words::{clock_time, days_in};

/// Such as `in 2 hours` or `30m`. A `20h` or `20h30min` that stands alone, or follows days, is a
/// time of day.
pub fn from_now(typed: &str, now: Timestamp) -> Option<Timestamp> {
    if lone_time(typed).is_some() {
        return None;
    }
    let span = match typed.strip_prefix("in ") {
        Some(span) => span.trim(),
        None if typed.ends_with(" h") || typed.contains(':') => return None,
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

/// Whether it could as well be a length of time as a time of day, like `2h` or `in 2 days 3h`.
/// Nobody writes a length as `09h`, and few write one as `20h`.
pub fn is_ambiguous(typed: &str) -> bool {
    let hours = lone_time(typed).and_then(|time| time.split_once('h'));
    hours.is_some_and(|(hours, _)| !hours.starts_with('0') && matches!(hours.parse(), Ok(1..=12)))
}

/// A time of day that stands alone, or follows nothing but a number of days.
fn lone_time(typed: &str) -> Option<&str> {
    let time = match Vec::from_iter(typed.split_whitespace())[..] {
        [time] => time,
        ["in", _, unit, time] if days_in(unit).is_some() => time,
        _ => return None,
    };
    clock_time(time).is_ok().then_some(time)
}
