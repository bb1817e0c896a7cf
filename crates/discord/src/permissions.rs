//! The permissions that the bot needs, and what it does without each.

use serenity::all::Permissions;

pub struct Need {
    pub permission: Permissions,
    /// As Discord's settings spell it.
    pub name: &'static str,
    pub without_it: &'static str,
}

pub const NEEDS: [Need; 6] = [
    Need {
        permission: Permissions::VIEW_CHANNEL,
        name: "View Channel",
        without_it: "no match can be played",
    },
    Need {
        permission: Permissions::SEND_MESSAGES,
        name: "Send Messages",
        without_it: "no board can be posted",
    },
    Need {
        permission: Permissions::ATTACH_FILES,
        name: "Attach Files",
        without_it: "boards are drawn in text",
    },
    Need {
        permission: Permissions::READ_MESSAGE_HISTORY,
        name: "Read Message History",
        without_it: "a board deleted while I am offline is not noticed",
    },
    Need {
        permission: Permissions::CREATE_PUBLIC_THREADS,
        name: "Create Public Threads",
        without_it: "the channel holds one match at a time",
    },
    Need {
        permission: Permissions::SEND_MESSAGES_IN_THREADS,
        name: "Send Messages in Threads",
        without_it: "no match can be played in a thread",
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

/// Such as `**View Channel** and **Send Messages**`.
pub fn names(permissions: Permissions) -> String {
    let needs = NEEDS
        .iter()
        .filter(|need| permissions.contains(need.permission));
    needs
        .map(|need| format!("**{}**", need.name))
        .collect::<Vec<_>>()
        .join(" and ")
}
