//! What moderators read.

use hexroutes_matches::ids::ChannelId;
use hexroutes_service::queries::servers::{Opening, ROLE_PING_INTERVAL, ServerSettings};
use hexroutes_words::{Language, Message, list, message, names};
use serenity::all::Permissions;

use super::markup;
use crate::permissions;

pub const NEEDS_MANAGE_SERVER: Message = message!("admin-needs-manage-server");
pub const NO_SUCH_MATCH: Message = message!("admin-no-such-match");
pub const ENDED: Message = message!("admin-ended");
pub const RESIGNED_INSTEAD: Message = message!("admin-resigned-instead");
pub const STRANGER_MOVED: Message = message!("admin-stranger-moved");
pub const ROLE_IS_EVERYONE: Message = message!("admin-role-is-everyone");
pub const SET_ASIDE: Message = message!("admin-set-aside");
pub const TOO_MANY_CHANNELS: Message = message!("admin-too-many-channels");

pub fn last_channel(channel: ChannelId) -> Message {
    message!("admin-last-channel", channel = markup::channel(channel))
}

pub fn would_stay_allowed(channel: ChannelId) -> Message {
    message!(
        "admin-would-stay-allowed",
        channel = markup::channel(channel)
    )
}

pub fn check(missing: Permissions) -> String {
    let lacking = markup::lines(permissions::among(missing).map(|need| &need.if_missing));
    if lacking.is_empty() {
        message!("check-complete").into()
    } else {
        format!("{}\n{lacking}", message!("check-lacking"))
    }
}

pub fn settings(settings: &ServerSettings) -> String {
    let channels = if settings.channels.is_empty() {
        message!("admin-settings-any-channel")
    } else {
        let channels = list::and(settings.channels.iter().copied().map(markup::channel));
        message!("admin-settings-channels", channels)
    };
    let threads = if settings.threads {
        message!("admin-settings-threads-always")
    } else {
        message!("admin-settings-threads-if-needed")
    };
    markup::lines([
        message!("admin-settings-title"),
        channels,
        message!(
            "admin-settings-pace",
            pace = names::pace(settings.default_pace)
        ),
        message!("admin-settings-size", size = settings.default_size().span()),
        message!("admin-settings-rated", rated = settings.rated),
        message!(
            "admin-settings-opening",
            dealt = settings.opening == Opening::Dealt
        ),
        threads,
        message!(
            "admin-settings-strangers",
            allowed = settings.allows_strangers
        ),
        match settings.seek_role.map(markup::role) {
            Some(role) => message!(
                "admin-settings-role",
                role,
                time = names::duration(ROLE_PING_INTERVAL)
            ),
            None => message!("admin-settings-no-role"),
        },
        match settings.language.as_deref().map(Language::of) {
            Some(language) => message!("admin-settings-language", language = language.name()),
            None => message!("admin-settings-language-auto"),
        },
        message!("admin-settings-footer"),
    ])
}
