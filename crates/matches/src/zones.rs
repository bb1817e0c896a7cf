//! Finding a time zone from what someone types.

use jiff::tz::TimeZone;

use crate::time::Timestamp;

/// Zones that between them keep most people's time, from west to east.
#[rustfmt::skip]
pub const COMMON: [&str; 25] = [
    "Pacific/Honolulu", "America/Anchorage", "America/Los_Angeles", "America/Denver",
    "America/Mexico_City", "America/Chicago", "America/Bogota", "America/New_York",
    "America/Halifax", "America/Sao_Paulo", "UTC", "Europe/London", "Africa/Lagos",
    "Europe/Paris", "Africa/Johannesburg", "Europe/Athens", "Europe/Moscow", "Asia/Dubai",
    "Asia/Karachi", "Asia/Kolkata", "Asia/Bangkok", "Asia/Shanghai", "Asia/Tokyo",
    "Australia/Sydney", "Pacific/Auckland",
];

/// What clocks in a zone show, such as `23:05`.
pub fn time_in(zone: &str, moment: Timestamp) -> Option<String> {
    let instant = jiff::Timestamp::from_millisecond(moment.millis()).ok()?;
    let time = TimeZone::get(zone).ok()?.to_datetime(instant);
    Some(time.strftime("%H:%M").to_string())
}

/// Time zones whose names contain what was typed, shortest first.
pub fn named_like(typed: &str) -> Vec<String> {
    let wanted = key(typed);
    let names = jiff::tz::db().available().map(|name| name.to_string());
    let mut zones: Vec<String> = names
        .filter(|name| name == "UTC" || name.contains('/') && !name.starts_with("Etc/"))
        .filter(|name| key(name).contains(&wanted))
        .collect();
    zones.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    zones
}

/// A zone by its name or by its city alone, as in `new york`.
pub(super) fn find(typed: &str) -> Option<String> {
    let wanted = key(typed);
    let is_named = |zone: &String| {
        let key = key(zone);
        key == wanted || key.ends_with(&format!("/{wanted}"))
    };
    named_like(typed).into_iter().find(is_named)
}

fn key(name: &str) -> String {
    // A command that is edited sends a suggestion's label, with the time in brackets.
    let name = name.split('(').next().unwrap_or_default();
    name.trim().to_ascii_lowercase().replace(' ', "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_zone_is_found_by_its_label() {
        for zone in COMMON {
            let time = time_in(zone, Timestamp::from_millis(0)).unwrap();
            assert_eq!(find(&format!("{zone} (now {time})")).as_deref(), Some(zone));
        }
        assert_eq!(
            time_in("Asia/Kolkata", Timestamp::from_millis(0)).unwrap(),
            "05:30"
        );
    }
}
