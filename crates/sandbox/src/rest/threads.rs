//! Endpoints for opening and changing threads.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::{body::Body, caps, channels::public_message};
use crate::{
    model::{ChannelId, Layout, MessageId, Permissions, Thread},
    world::{ApiError, World},
};

const PUBLIC_THREAD: u8 = 11;
/// Discord does not document this limit, and its headers do not show it.
const RENAMES: u32 = 2;
const RENAME_SPAN: Duration = Duration::from_secs(600);

#[derive(Deserialize)]
struct NewThread {
    name: String,
    auto_archive_duration: Option<u32>,
    #[serde(rename = "type")]
    kind: Option<u8>,
}

#[derive(Deserialize)]
struct ThreadEdit {
    name: Option<String>,
    archived: Option<bool>,
}

impl World {
    pub(super) fn create_thread(
        &mut self,
        parent: ChannelId,
        from: Option<MessageId>,
        body: &Body,
    ) -> Result<Value, ApiError> {
        let NewThread {
            name,
            auto_archive_duration,
            kind,
        } = body.parse()?;
        let auto_archive_minutes = auto_archive_duration.unwrap_or(1440);
        caps::length("thread name length", &name, 1..=100)?;
        caps::ensure(
            [60, 1440, 4320, 10080].contains(&auto_archive_minutes),
            "no such auto_archive_duration",
        )?;
        caps::ensure(
            from.is_some() || kind == Some(PUBLIC_THREAD),
            "a thread with no message is private by default, which is not modelled",
        )?;
        let channel = self.visible_channel(parent, self.bot)?;
        if channel.layout() != Some(Layout::Text) {
            return Err(ApiError::WRONG_CHANNEL_TYPE);
        }
        self.require(channel, self.bot, Permissions::CREATE_PUBLIC_THREADS)?;
        let id = match from {
            Some(message) => ChannelId(public_message(channel, message)?.id.0),
            None => ChannelId(self.clock.snowflake()),
        };
        if self.channels.contains_key(&id) {
            return Err(ApiError::THREAD_EXISTS);
        }
        let thread = Thread {
            parent,
            creator: Some(self.bot),
            archived: false,
            locked: false,
            auto_archive_minutes,
            invited: None,
        };
        self.insert_thread(id, &name, thread);
        Ok(self.channel_json(self.visible_channel(id, self.bot)?))
    }

    /// A thread's creator may rename and archive it. Anyone else needs Manage Threads.
    pub(super) fn edit_thread(&mut self, id: ChannelId, body: &Body) -> Result<Value, ApiError> {
        let ThreadEdit { name, archived } = body.parse()?;
        let channel = self.visible_channel(id, self.bot)?;
        let thread = channel.thread().ok_or(ApiError::WRONG_CHANNEL_TYPE)?;
        if thread.creator != Some(self.bot) || thread.locked {
            self.require(channel, self.bot, Permissions::MANAGE_THREADS)?;
        }
        if thread.archived && archived != Some(false) {
            return Err(ApiError::THREAD_ARCHIVED);
        }
        if let Some(name) = name {
            caps::length("thread name length", &name, 1..=100)?;
            let renames = self.limits.renames.entry(id).or_default();
            let is_allowed = renames.count(self.clock.now(), RENAME_SPAN) <= RENAMES;
            caps::ensure(is_allowed, "a thread can be renamed twice in ten minutes")?;
            self.channels
                .entry(id)
                .and_modify(|channel| channel.name = name);
        }
        self.change_thread(id, |thread| {
            thread.archived = archived.unwrap_or(thread.archived)
        });
        Ok(self.channel_json(self.visible_channel(id, self.bot)?))
    }
}
