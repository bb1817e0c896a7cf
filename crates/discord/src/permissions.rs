//! The permissions that the bot needs, and what it does without each.

use hexroutes_words::{Message, Value, list, message};
use serenity::all::Permissions;

pub struct Need {
    permission: Permissions,
    name: Message,
    /// The line that `/admin check` shows.
    pub if_missing: Message,
}

static NEEDS: [Need; 6] = [
    Need {
        permission: Permissions::VIEW_CHANNEL,
        name: message!("permission-view"),
        if_missing: message!("check-view"),
    },
    Need {
        permission: Permissions::SEND_MESSAGES,
        name: message!("permission-send"),
        if_missing: message!("check-send"),
    },
    Need {
        permission: Permissions::ATTACH_FILES,
        name: message!("permission-attach"),
        if_missing: message!("check-attach"),
    },
    Need {
        permission: Permissions::READ_MESSAGE_HISTORY,
        name: message!("permission-history"),
        if_missing: message!("check-history"),
    },
    Need {
        permission: Permissions::CREATE_PUBLIC_THREADS,
        name: message!("permission-create-threads"),
        if_missing: message!("check-create-threads"),
    },
    Need {
        permission: Permissions::SEND_MESSAGES_IN_THREADS,
        name: message!("permission-send-in-threads"),
        if_missing: message!("check-send-in-threads"),
    },
];

pub const TO_OPEN_A_THREAD: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn all_needed() -> Permissions {
    NEEDS.iter().map(|need| need.permission).collect()
}

pub const fn to_post(in_thread: bool) -> Permissions {
    let sending = if in_thread {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    sending.union(Permissions::VIEW_CHANNEL)
}

/// Those of these permissions that the bot needs.
pub fn among(permissions: Permissions) -> impl Iterator<Item = &'static Need> {
    NEEDS
        .iter()
        .filter(move |need| permissions.contains(need.permission))
}

/// Such as `**View Channel** and **Send Messages**`.
pub fn names(permissions: Permissions) -> Value {
    let name = |need: &Need| message!("permission-in-list", name = need.name.clone());
    list::and(among(permissions).map(name))
}
