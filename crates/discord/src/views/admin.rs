//! What moderators read.

use serenity::all::Permissions;

use super::words;
use crate::permissions::NEEDS;
use hexroutes_service::queries::servers::ServerSettings;

pub const NEEDS_MANAGE_SERVER: &str = "That needs the **Manage Server** permission.";
pub const NO_SUCH_MATCH: &str =
    "I can't find that match in this server. Use this in its channel, or pick one from the list.";
pub const ENDED: &str = "The match was ended with no result.";
pub const RESIGNED_INSTEAD: &str = "That was your own match, so you resigned it.";
pub const SET_ASIDE: &str =
    "That match could not be read. It was set aside, and the channel is free.";
pub const TOO_MANY_CHANNELS: &str = "I can keep 25 allowed channels at most. Nothing was changed.";

pub fn check(missing: Permissions) -> String {
    let lacking = NEEDS
        .iter()
        .filter(|need| missing.contains(need.permission));
    let lines: Vec<String> = lacking
        .map(|need| format!("- **{}**: without it, {}.", need.name, need.without_it))
        .collect();
    if lines.is_empty() {
        return "I have every permission that I need in this channel.".to_owned();
    }
    format!("In this channel I lack:\n{}", lines.join("\n"))
}

pub fn settings(settings: &ServerSettings) -> String {
    let channels = match &settings.channels[..] {
        [] => "any".to_owned(),
        channels => words::series(channels.iter().copied().map(words::channel), "and"),
    };
    format!(
        "**This server's settings**\nChannels for matches: {channels}\nDefault pace: {} a turn\nThreads: {}\n-# To change one, add its option, as in `/admin settings pace:8h`.",
        words::span(settings.default_pace.turn_time()),
        if settings.threads {
            "every match gets one"
        } else {
            "when asked for, or when the channel is busy"
        },
    )
}
