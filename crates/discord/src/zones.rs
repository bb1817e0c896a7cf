//! Finding a time zone from what someone types: its name, a city, a country or an offset.
//!
//! `zone.tab` and `iso3166.tab` are copies from the IANA time zone database, in the public domain.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use hexroutes_matches::time::Timestamp;
use jiff::tz::TimeZone;

use crate::typing::search_key;

/// Zones that between them keep most people's time, from west to east.
#[rustfmt::skip]
const COMMON: [&str; 25] = [
    "Pacific/Honolulu", "America/Anchorage", "America/Los_Angeles", "America/Denver",
    "America/Mexico_City", "America/Chicago", "America/Bogota", "America/New_York",
    "America/Halifax", "America/Sao_Paulo", "UTC", "Europe/London", "Africa/Lagos",
    "Europe/Paris", "Africa/Johannesburg", "Europe/Athens", "Europe/Moscow", "Asia/Dubai",
    "Asia/Karachi", "Asia/Kolkata", "Asia/Bangkok", "Asia/Shanghai", "Asia/Tokyo",
    "Australia/Sydney", "Pacific/Auckland",
];
/// The Jaro-Winkler similarity from which a name counts as another spelling.
const SIMILAR: f64 = 0.85;
/// No zone has a longer name, and comparing costs more for each letter.
const MAX_KEY_BYTES: usize = 64;

/// A search key, and the zones that go by it, the likeliest first.
struct Name {
    key: String,
    zones: Vec<String>,
}

/// Where two have the same key, the first counts.
static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let name = |text: &str, zone: &str| Name {
        key: key(text),
        zones: vec![zone.to_owned()],
    };
    let mut names = Vec::new();
    for row in rows(include_str!("../data/zone-names.tab")) {
        names.extend(row[1].split(',').map(|other| name(other, row[0])));
    }
    let mut by_country: HashMap<&str, Vec<String>> = HashMap::new();
    for row in rows(include_str!("../data/zone.tab")) {
        by_country.entry(row[0]).or_default().push(row[2].into());
    }
    let all = jiff::tz::db().available().map(|zone| zone.to_string());
    let mut all: Vec<String> = all
        .filter(|zone| zone.contains('/') && !zone.starts_with("Etc/"))
        .collect();
    all.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    for zone in &all {
        let city = zone.rsplit('/').next().unwrap_or(zone);
        names.extend([name(city, zone), name(zone, zone)]);
    }
    let mut add_country = |country: &str, code: &str| {
        let mut zones = by_country.get(code).cloned().unwrap_or_default();
        // Stable, so the table's own order holds otherwise.
        zones.sort_by_key(|zone| !COMMON.contains(&zone.as_str()));
        let key = key(country);
        names.push(Name { key, zones });
    };
    for row in rows(include_str!("../data/iso3166.tab")) {
        add_country(row[1], row[0]);
    }
    add_country("USA", "US");
    names
});

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect())
}

/// A command that is pasted sends a suggestion's label, with the time in brackets.
fn without_time(typed: &str) -> &str {
    match typed.split_once(" (") {
        Some((name, time)) if time.contains(':') => name.trim(),
        _ => typed.trim(),
    }
}

fn key(name: &str) -> String {
    let key = search_key(without_time(name));
    let key = key.trim_end_matches(" zone").trim_end_matches(" time");
    let key = key.trim_end_matches(" standard");
    key.replace(' ', "")
}

/// The zone that the text can only mean, by its IANA name.
pub fn find(typed: &str) -> Option<String> {
    if let Some(minutes) = offset_minutes(typed) {
        return fixed(minutes);
    }
    let wanted = key(typed);
    match NAMES.iter().find(|name| name.key == wanted) {
        Some(name) if name.zones.len() == 1 => name.zones.first().cloned(),
        Some(_) => None,
        // The database has other names that are never suggested, such as `Etc/GMT-2` and `Eire`.
        None => Some(TimeZone::get(typed.trim()).ok()?.iana_name()?.to_owned()),
    }
}

/// The zones that the text may mean, the likeliest first.
pub fn candidates(typed: &str, now: Timestamp) -> Vec<String> {
    let wanted = key(typed);
    let mut found = Vec::new();
    if let Some(minutes) = offset_minutes(typed) {
        found.extend(fixed(minutes));
        let named = NAMES
            .iter()
            .flat_map(|name| &name.zones)
            .map(String::as_str);
        let zones = COMMON.into_iter().chain(named);
        let at_offset = zones.filter(|zone| offset_in(zone, now) == Some(minutes * 60));
        found.extend(at_offset.map(String::from));
    } else if (1..=MAX_KEY_BYTES).contains(&wanted.len()) {
        let mut scored: Vec<(f64, &Name)> = (NAMES.iter())
            .map(|name| (score(&name.key, &wanted), name))
            .filter(|&(score, _)| score >= SIMILAR)
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        found.extend(scored.into_iter().flat_map(|(_, name)| name.zones.clone()));
    }
    let mut seen = HashSet::new();
    found.retain(|zone| seen.insert(zone.clone()));
    found
}

/// With nothing to go by, people pick a common zone by its time.
pub fn suggestions(typed: &str, now: Timestamp) -> Vec<String> {
    match candidates(typed, now) {
        none if none.is_empty() => COMMON.map(String::from).into(),
        found => found,
    }
}

fn score(key: &str, wanted: &str) -> f64 {
    if key == wanted {
        4.0
    } else if key.starts_with(wanted) {
        3.0
    } else if key.contains(wanted) {
        2.0
    } else {
        strsim::jaro_winkler(key, wanted)
    }
}

/// Reads `UTC+2`, `GMT -03:00`, `+0530` and the like.
fn offset_minutes(typed: &str) -> Option<i32> {
    let text = without_time(typed).to_lowercase().replace(' ', "");
    let text = text.replace(['−', '–'], "-");
    let text = text.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) = match text.split_at_checked(1)? {
        ("+", digits) => (1, digits),
        ("-", digits) => (-1, digits),
        _ => return None,
    };
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    let (hours, minutes): (u8, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
    Some(sign * (i32::from(hours) * 60 + i32::from(minutes)))
}

/// The database names whole hours only, and with the opposite sign. For the other offsets there
/// are places that have no summer time.
fn fixed(minutes: i32) -> Option<String> {
    let zone = match (minutes / 60, minutes % 60) {
        (0, 0) => "UTC",
        (hours @ -12..=14, 0) => return Some(format!("Etc/GMT{:+}", -hours)),
        (3, 30) => "Asia/Tehran",
        (4, 30) => "Asia/Kabul",
        (5, 30) => "Asia/Kolkata",
        (5, 45) => "Asia/Kathmandu",
        (6, 30) => "Asia/Yangon",
        (9, 30) => "Australia/Darwin",
        _ => return None,
    };
    Some(zone.to_owned())
}

/// A zone's name as people would write it, which [`find`] reads back.
pub fn display_name(zone: &str) -> String {
    match zone.strip_prefix("Etc/GMT").map(str::parse::<i32>) {
        Some(Ok(hours)) => format!("UTC{:+}", -hours),
        _ => zone.to_owned(),
    }
}

fn offset_in(zone: &str, moment: Timestamp) -> Option<i32> {
    let instant = jiff::Timestamp::from_millisecond(moment.millis()).ok()?;
    Some(TimeZone::get(zone).ok()?.to_offset(instant).seconds())
}

/// What clocks in a zone show, such as `23:05`.
pub fn time_in(zone: &str, moment: Timestamp) -> Option<String> {
    let instant = jiff::Timestamp::from_millisecond(moment.millis()).ok()?;
    let time = TimeZone::get(zone).ok()?.to_datetime(instant);
    Some(time.strftime("%H:%M").to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Timestamp = Timestamp::from_millis(1_800_000_000_000);

    #[test]
    fn a_zone_is_taken_by_any_name_that_is_only_its_own() {
        for (typed, zone) in [
            ("São Paulo", "America/Sao_Paulo"),
            (" new york ", "America/New_York"),
            ("Lisboa", "Europe/Lisbon"),
            ("portugal", "Europe/Lisbon"),
            ("Kenya", "Africa/Nairobi"),
            ("Pacific Standard Time", "America/Los_Angeles"),
            ("東京", "Asia/Tokyo"),
            ("UTC+2", "Etc/GMT-2"),
            ("gmt −03:00", "Etc/GMT+3"),
            ("+0", "UTC"),
            ("UTC+5:30", "Asia/Kolkata"),
        ] {
            assert_eq!(find(typed).as_deref(), Some(zone), "{typed}");
            assert_eq!(candidates(typed, NOW)[0], zone, "{typed}");
        }
        for zone in ["Etc/GMT-2", "Eire", "UTC"] {
            assert_eq!(find(zone).as_deref(), Some(zone));
        }
        for typed in ["", "Atlantis", "Brazil", "UTC+25", "+é1"] {
            assert_eq!(find(typed), None, "{typed}");
        }
    }

    #[test]
    fn otherwise_the_likeliest_is_offered_first() {
        for (typed, zone) in [
            ("Brazil", "America/Sao_Paulo"),
            ("qqqq", "Pacific/Honolulu"),
            ("Amsterdão", "Europe/Amsterdam"),
            ("sao p", "America/Sao_Paulo"),
        ] {
            assert_eq!(suggestions(typed, NOW)[0], zone, "{typed}");
        }
    }

    #[test]
    fn every_zone_that_is_offered_exists_and_is_found_by_its_label() {
        let named = NAMES
            .iter()
            .flat_map(|name| &name.zones)
            .map(String::as_str);
        for zone in named.chain(COMMON).chain(["Etc/GMT-14"]) {
            let label = format!(
                "{} (now {})",
                display_name(zone),
                time_in(zone, NOW).unwrap()
            );
            assert_eq!(find(&label).as_deref(), Some(zone));
        }
    }
}
