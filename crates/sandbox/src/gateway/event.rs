//! Events, and the intents that select them.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::connections::Frame;
use crate::model::GuildId;

#[derive(Clone, Copy, Deserialize)]
pub struct Intents(u64);

impl Intents {
    pub const NONE: Self = Self(0);
    pub const GUILDS: Self = Self(1);
    pub const GUILD_MEMBERS: Self = Self(1 << 1);
    pub const GUILD_MESSAGES: Self = Self(1 << 9);
    pub const DIRECT_MESSAGES: Self = Self(1 << 12);
    const PRESENCES: Self = Self(1 << 8);
    const MESSAGE_CONTENT: Self = Self(1 << 15);

    pub(super) fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(super) fn are_privileged(self) -> bool {
        [Self::GUILD_MEMBERS, Self::PRESENCES, Self::MESSAGE_CONTENT]
            .into_iter()
            .any(|intent| self.contains(intent))
    }
}

/// An event, serialised once for however many sessions and replays.
#[derive(Clone)]
pub struct Event {
    name: &'static str,
    pub(super) guild: Option<GuildId>,
    pub(super) intent: Intents,
    data: Arc<str>,
    /// What a session with the message content intent gets instead.
    with_content: Option<Arc<str>>,
}

impl Event {
    pub fn new(name: &'static str, guild: Option<GuildId>, intent: Intents, data: &Value) -> Self {
        Self {
            name,
            guild,
            intent,
            data: data.to_string().into(),
            with_content: None,
        }
    }

    pub fn with_content(self, data: &Value) -> Self {
        Self {
            with_content: Some(data.to_string().into()),
            ..self
        }
    }

    pub(super) fn frame(&self, sequence: u64, intents: Intents) -> Frame {
        let data = match &self.with_content {
            Some(full) if intents.contains(Intents::MESSAGE_CONTENT) => full,
            _ => &self.data,
        };
        let name = self.name;
        Frame::Text(format!(
            r#"{{"op":0,"t":"{name}","s":{sequence},"d":{data}}}"#
        ))
    }
}
