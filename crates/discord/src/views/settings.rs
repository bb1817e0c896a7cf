//! A player's settings, and being forgotten.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::quiet::{BadQuietHours, QuietHours};
use hexroutes_service::players::settings::{Alerts, Settings};
use hexroutes_words::{Language, Message, list, message};

use super::markup;
use crate::zones;

pub const QUIET_HOURS_INCOMPLETE: Message = message!("settings-quiet-incomplete");
pub const FORGOTTEN: Message = message!("forget-done");

/// The most blocked players that the summary names.
const MAX_NAMED: usize = 30;

pub fn bad_quiet_hours(error: BadQuietHours) -> Message {
    match error {
        BadQuietHours::UnknownZone => message!("settings-unknown-zone"),
        BadQuietHours::TooLong(hours) => message!(
            "settings-quiet-too-long",
            hours,
            most = QuietHours::MAX_HOURS
        ),
    }
}

pub fn unknown_zone(likeliest: &[String]) -> Message {
    if likeliest.is_empty() {
        return message!("settings-unknown-zone");
    }
    let named = likeliest.iter().take(3).map(|zone| format!("`{zone}`"));
    message!("settings-unsure-zone", zones = list::or(named))
}

pub fn zone(zone: &str, time: &str) -> String {
    let zone = zones::display_name(zone);
    message!("settings-zone-choice", zone, time).into()
}

pub fn summary(settings: &Settings, blocked: &[PlayerId], strangers: i64) -> String {
    let alerts = match settings.alerts {
        Alerts::Ping => message!("settings-alerts-ping"),
        Alerts::Dm => message!("settings-alerts-dm"),
        Alerts::Silence => message!("settings-alerts-none"),
    };
    let quiet = match &settings.quiet {
        Some(quiet) => message!(
            "settings-quiet",
            start = format!("{:02}:00", quiet.start_hour()),
            end = format!("{:02}:00", quiet.end_hour()),
            zone = zones::display_name(quiet.zone()),
        ),
        None => message!("settings-quiet-none"),
    };
    let challenges = if settings.refuses_challenges {
        message!("settings-challenges-nobody")
    } else if blocked.is_empty() {
        message!("settings-challenges-anyone")
    } else {
        let named = blocked.iter().take(MAX_NAMED).copied().map(markup::mention);
        message!("settings-challenges-blocked", blocked = list::and(named))
    };
    let (title, footer) = (message!("settings-title"), message!("settings-footer"));
    let zone = match settings.zone().map(zones::display_name) {
        Some(zone) => message!("settings-zone", zone),
        None => message!("settings-zone-none"),
    };
    let strangers =
        (strangers > 0).then(|| message!("settings-strangers-blocked", count = strangers));
    let language = match settings.language.as_deref().map(Language::of) {
        Some(language) => message!("settings-language", language = language.name()),
        None => message!("settings-language-auto"),
    };
    let lines = [title, alerts, language, zone, quiet, challenges].into_iter();
    markup::lines(lines.chain(strangers).chain([footer]))
}
