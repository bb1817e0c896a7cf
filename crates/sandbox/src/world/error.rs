//! Discord's refusals, with their statuses and codes.

use std::{borrow::Cow, fmt::Display};

use serde_json::{Value, json};

const INVALID_FORM: &str = "Invalid Form Body";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ApiError {
    pub status: u16,
    pub code: u32,
    pub message: Cow<'static, str>,
    /// Whether the bot could have known better, which makes this a violation.
    pub avoidable: bool,
}

impl ApiError {
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NO_ROUTE: Self = Self::new(404, 0, "404: Not Found").violation_if(true);
    pub const SERVER_ERROR: Self = Self::new(500, 0, "500: Internal Server Error");
    pub const UNAVAILABLE: Self = Self::new(503, 0, "503: Service Unavailable");
    pub const UNKNOWN_APPLICATION: Self =
        Self::new(404, 10002, "Unknown Application").violation_if(true);
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_GUILD: Self = Self::new(404, 10004, "Unknown Guild");
    pub const UNKNOWN_MEMBER: Self = Self::new(404, 10007, "Unknown Member");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const TOO_MANY_CREATIONS: Self =
        Self::new(400, 30034, "Too many commands created today").violation_if(true);
    pub const TOO_LARGE: Self =
        Self::new(413, 40005, "Request entity too large").violation_if(true);
    pub const ANSWERED_TWICE: Self =
        Self::new(400, 40060, "Interaction has already been acknowledged");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const NOT_THE_AUTHOR: Self =
        Self::new(403, 50005, "Cannot edit another user's message").violation_if(true);
    pub const EMPTY_MESSAGE: Self =
        Self::new(400, 50006, "Cannot send an empty message").violation_if(true);
    pub const DM_REFUSED: Self = Self::new(403, 50007, "Cannot send messages to this user");
    pub const NOT_A_TEXT_CHANNEL: Self =
        Self::new(400, 50008, "Cannot send messages in a non-text channel").violation_if(true);
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const WRONG_CHANNEL_TYPE: Self =
        Self::new(400, 50024, "Cannot execute action on this channel type").violation_if(true);
    pub const BAD_WEBHOOK_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const BAD_RECIPIENT: Self =
        Self::new(400, 50033, "Invalid Recipient(s)").violation_if(true);
    /// Not the bot's fault: the message may have been deleted a moment ago.
    pub const UNKNOWN_REFERENCE: Self =
        Self::new(400, 50035, "Invalid Form Body: unknown message_reference");
    pub const THREAD_ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const REPLY_NEEDS_HISTORY: Self =
        Self::new(403, 160002, "Cannot reply without reading history");
    pub const THREAD_EXISTS: Self = Self::new(400, 160004, "This message already has a thread");
    pub const THREAD_LOCKED: Self = Self::new(403, 160005, "Thread is locked");

    pub const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self {
            status,
            code,
            message: Cow::Borrowed(message),
            avoidable: false,
        }
    }

    pub const fn violation_if(mut self, avoidable: bool) -> Self {
        self.avoidable = avoidable;
        self
    }

    /// The response's body. Discord gives the reason for an invalid form only under `errors`.
    pub fn json(&self) -> Value {
        match self.message.split_once(": ") {
            Some((INVALID_FORM, why)) => json!({
                "code": self.code,
                "message": INVALID_FORM,
                "errors": { "0": { "_errors": [{ "code": "BASE_TYPE_INVALID", "message": why }] } },
            }),
            _ => json!({ "code": self.code, "message": self.message }),
        }
    }

    pub fn invalid(why: impl Display) -> Self {
        let message = format!("{INVALID_FORM}: {why}").into();
        Self {
            status: 400,
            code: 50035,
            message,
            avoidable: true,
        }
    }
}
