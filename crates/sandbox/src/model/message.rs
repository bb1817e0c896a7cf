//! A message as its readers see it.

use std::{borrow::Cow, fmt, time::Instant};

use axum::body::Bytes;
use serde::Serialize;
use serde_json::Value;

use super::{
    AttachmentId, Button, ChannelId, Component, InteractionId, Menu, MessageId, RoleId, Time,
    UserId,
};

/// A snapshot: later edits do not change it, so it can stand for a client that lags behind.
#[derive(Clone, Debug, Serialize)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: UserId,
    pub content: String,
    pub files: Vec<File>,
    pub rows: Vec<Vec<Component>>,
    pub embeds: Vec<Value>,
    pub reply_to: Option<MessageId>,
    /// The interaction that this message answers.
    pub origin: Option<Origin>,
    /// The one reader of an ephemeral message.
    pub only_for: Option<UserId>,
    /// A deferred answer that has not been filled in yet.
    pub loading: bool,
    /// Sent with notifications suppressed.
    pub silent: bool,
    /// Whom the present text highlights, after `allowed_mentions`.
    pub mentioned: Vec<UserId>,
    /// Who was pinged when it was posted, by name, role or `@everyone`. An edit pings nobody.
    pub pinged: Vec<UserId>,
    pub mentioned_roles: Vec<RoleId>,
    pub mentions_everyone: bool,
    pub nonce: Option<String>,
    pub created: Time,
    pub edited: Option<Time>,
    pub edits: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Origin {
    pub interaction: InteractionId,
    pub user: UserId,
    /// The command's full name, if it was a command.
    pub command: Option<String>,
    /// The message that carried the control, if it was a button or a menu.
    pub source: Option<MessageId>,
}

impl Message {
    pub(crate) fn blank(id: MessageId, channel: ChannelId, author: UserId) -> Self {
        Self {
            id,
            channel,
            author,
            content: String::new(),
            files: Vec::new(),
            rows: Vec::new(),
            embeds: Vec::new(),
            reply_to: None,
            origin: None,
            only_for: None,
            loading: false,
            silent: false,
            mentioned: Vec::new(),
            pinged: Vec::new(),
            mentioned_roles: Vec::new(),
            mentions_everyone: false,
            nonce: None,
            created: id.created(),
            edited: None,
            edits: 0,
        }
    }

    pub fn is_ephemeral(&self) -> bool {
        self.only_for.is_some()
    }

    pub fn is_visible_to(&self, user: UserId) -> bool {
        self.only_for.is_none_or(|reader| reader == user)
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows
            .iter()
            .flatten()
            .filter_map(|component| match component {
                Component::Button(button) => Some(button),
                Component::Menu(_) => None,
            })
    }

    pub fn menus(&self) -> impl Iterator<Item = &Menu> {
        self.rows
            .iter()
            .flatten()
            .filter_map(|component| match component {
                Component::Menu(menu) => Some(menu),
                Component::Button(_) => None,
            })
    }

    /// The button with this custom id or, failing that, this label.
    pub fn button(&self, name: &str) -> Option<&Button> {
        let by_id = self
            .buttons()
            .find(|button| button.custom_id.as_deref() == Some(name));
        by_id.or_else(|| self.buttons().find(|button| button.label == name))
    }

    /// The menu with this custom id or placeholder.
    pub fn menu(&self, name: &str) -> Option<&Menu> {
        self.menus()
            .find(|menu| menu.custom_id == name || menu.placeholder.as_deref() == Some(name))
    }
}

#[derive(Clone, Serialize)]
pub struct File {
    pub id: AttachmentId,
    pub name: String,
    pub alt: Option<String>,
    /// Empty for the bot's files in a lean sandbox.
    #[serde(skip)]
    pub bytes: Bytes,
    pub size: usize,
    /// Width and height, for a PNG or a GIF.
    pub dimensions: Option<(u32, u32)>,
}

impl File {
    pub(crate) fn new(id: AttachmentId, name: String, bytes: Bytes) -> Self {
        Self {
            id,
            name,
            alt: None,
            size: bytes.len(),
            dimensions: dimensions(&bytes),
            bytes,
        }
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    pub fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("gif") => "image/gif",
            Some("txt") => "text/plain; charset=utf-8",
            _ => "application/octet-stream",
        }
    }
}

// Leaves out the bytes, which would bury a failed assertion.
impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes, alt {:?})", self.name, self.size, self.alt)
    }
}

fn dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    let big = |at| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?));
    let little = |at| {
        Some(u32::from(u16::from_le_bytes(
            *bytes.get(at..)?.first_chunk()?,
        )))
    };
    match bytes.first_chunk()? {
        b"\x89PNG" => big(16).zip(big(20)),
        b"GIF8" => little(6).zip(little(8)),
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Posted,
    Edited,
    Deleted,
}

/// Something that happened to one of the bot's messages.
#[derive(Clone, Debug)]
pub struct Activity {
    pub change: Change,
    pub message: Message,
    /// In real time, for measuring latency.
    pub at: Instant,
}
