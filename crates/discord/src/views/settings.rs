//! A player's settings, and being forgotten.

use serenity::all::ButtonStyle;

use super::words;
use crate::content::MessageContent;
use crate::control::{self, Control};
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::quiet::{BadQuietHours, QuietHours};
use hexroutes_service::players::settings::{Alerts, Settings};

pub const QUIET_HOURS_INCOMPLETE: &str =
    "Quiet hours need `quiet_from`, `quiet_until` and `timezone`. Nothing was changed.";
pub const FORGOTTEN: &str = "Done. I have forgotten you.";

pub fn bad_quiet_hours(error: BadQuietHours) -> String {
    match error {
        BadQuietHours::UnknownZone => "I don't know that time zone. From the list that appears as you type, pick one that shows your time. Nothing was changed.".to_owned(),
        BadQuietHours::TooLong(hours) => format!("That is {hours} quiet hours, and the most is {}. Use the 24-hour clock, where 11 pm is 23. Nothing was changed.", QuietHours::MAX_HOURS),
    }
}

pub fn zone(name: &str, time: &str) -> String {
    format!("{name} (now {time})")
}

pub fn summary(settings: &Settings, blocked: &[PlayerId]) -> String {
    const NAMED: usize = 30;
    let alerts = match settings.alerts {
        Alerts::Ping => "a ping in the channel",
        Alerts::Dm => "a DM, or a ping if your DMs are closed",
        Alerts::Silence => "none",
    };
    let quiet = settings.quiet.as_ref().map_or("none".to_owned(), |quiet| {
        format!(
            "{:02}:00 to {:02}:00 in `{}`\n-# In new matches of 1 hour a turn or more, pings wait for their end, and 1-hour and 8-hour clocks stand still.",
            quiet.start_hour(),
            quiet.end_hour(),
            quiet.zone()
        )
    });
    let challenges = match blocked {
        _ if settings.refuses_challenges => "from nobody".to_owned(),
        [] => "from anyone".to_owned(),
        _ => format!(
            "from anyone but {}",
            words::series(
                blocked.iter().take(NAMED).copied().map(words::mention),
                "and"
            )
        ),
    };
    format!(
        "**Your settings**\nTurn alerts: {alerts}\nQuiet hours: {quiet}\nChallenges: {challenges}\n-# To change one, add its option, as in `/settings alerts:dm`."
    )
}

pub fn confirm_forgetting() -> MessageContent {
    let text = "This resigns your live matches, deletes your settings, history and ratings in every server, and makes you anonymous in your rivals' past games. It can't be undone.";
    MessageContent::new(text).rows(control::rows([
        Control::Forget.button("Forget me", ButtonStyle::Danger)
    ]))
}
