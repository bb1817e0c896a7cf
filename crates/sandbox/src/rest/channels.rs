//! Endpoints for a channel's messages.

use std::time::Duration;

use serde_json::Value;

use super::{body::Body, caps, draft::Draft};
use crate::{
    model::{Change, Channel, ChannelId, Layout, Message, MessageId, Permissions},
    world::{ApiError, World},
};

const NONCE_LIFETIME: Duration = Duration::from_secs(3 * 60);

/// An ephemeral message does not exist as far as these endpoints are concerned.
pub(super) fn public_message(channel: &Channel, id: MessageId) -> Result<&Message, ApiError> {
    channel
        .messages
        .get(&id)
        .filter(|message| !message.is_ephemeral())
        .ok_or(ApiError::UNKNOWN_MESSAGE)
}

impl World {
    pub(super) fn create_message(&mut self, id: ChannelId, body: &Body) -> Result<Value, ApiError> {
        let draft: Draft = body.parse()?;
        caps::ensure(
            !draft.is_ephemeral(),
            "only an interaction's answer can be ephemeral",
        )?;
        let channel = self.visible_channel(id, self.bot)?;
        self.may_post(channel, self.bot)?;
        self.may_include(channel, &draft, body)?;
        let reply_to = self.replied_to(channel, &draft)?;

        let nonce = draft.nonce.as_ref().map(|nonce| {
            nonce
                .as_str()
                .map_or_else(|| nonce.to_string(), str::to_owned)
        });
        let now = self.clock.now();
        let is_recent = |message: &Message| now.since(message.created) < NONCE_LIFETIME;
        if let Some(nonce) = &nonce {
            caps::length("nonce length", nonce, 0..=25)?;
            if draft.enforce_nonce == Some(true)
                && let Some(first) = self.nonces.get(nonce)
                && is_recent(first)
            {
                return Ok(self.message_json(first, false));
            }
        }

        let blank = Message {
            reply_to,
            nonce: nonce.clone(),
            ..self.new_message(id, self.bot)
        };
        let message = self.compose(blank, draft, &body.uploads)?;
        self.publish(Change::Posted, &message);
        let json = self.message_json(&message, false);
        if let Some(nonce) = nonce {
            // Sweeping only when the table would grow keeps the average cost of a post constant.
            if self.nonces.len() == self.nonces.capacity() {
                self.nonces.retain(|_, message| is_recent(message));
            }
            self.nonces.insert(nonce, message);
        }
        Ok(json)
    }

    fn may_include(&self, channel: &Channel, draft: &Draft, body: &Body) -> Result<(), ApiError> {
        if !body.uploads.is_empty() {
            self.require(channel, self.bot, Permissions::ATTACH_FILES)?;
        }
        if draft.has_embeds() {
            self.require(channel, self.bot, Permissions::EMBED_LINKS)?;
        }
        Ok(())
    }

    fn replied_to(&self, channel: &Channel, draft: &Draft) -> Result<Option<MessageId>, ApiError> {
        let Some(reference) = &draft.message_reference else {
            return Ok(None);
        };
        self.require(channel, self.bot, Permissions::READ_MESSAGE_HISTORY)
            .or(Err(ApiError::REPLY_NEEDS_HISTORY))?;
        match public_message(channel, reference.message_id) {
            Ok(message) => Ok(Some(message.id)),
            Err(_) if reference.fail_if_not_exists == Some(false) => Ok(None),
            Err(_) => Err(ApiError::UNKNOWN_REFERENCE),
        }
    }

    pub(super) fn get_message(&self, channel: ChannelId, id: MessageId) -> Result<Value, ApiError> {
        let channel = self.visible_channel(channel, self.bot)?;
        let needed = match channel.layout() {
            Some(Layout::Voice) => Permissions::READ_MESSAGE_HISTORY | Permissions::CONNECT,
            _ => Permissions::READ_MESSAGE_HISTORY,
        };
        self.require(channel, self.bot, needed)
            .or(Err(ApiError::MISSING_ACCESS))?;
        Ok(self.message_json(
            public_message(channel, id)?,
            self.options.privileged_intents,
        ))
    }

    pub(super) fn edit_message(
        &mut self,
        channel: ChannelId,
        id: MessageId,
        body: &Body,
    ) -> Result<Value, ApiError> {
        let draft: Draft = body.parse()?;
        let channel = self.visible_channel(channel, self.bot)?;
        let message = public_message(channel, id)?;
        if message.author != self.bot {
            return Err(ApiError::NOT_THE_AUTHOR);
        }
        self.check_active(channel, self.bot)?;
        self.may_include(channel, &draft, body)?;
        let message = self.revise(message.clone(), draft, &body.uploads)?;
        self.publish(Change::Edited, &message);
        Ok(self.message_json(&message, false))
    }

    pub(super) fn delete_message(
        &mut self,
        channel: ChannelId,
        id: MessageId,
    ) -> Result<(), ApiError> {
        let channel = self.visible_channel(channel, self.bot)?;
        let message = public_message(channel, id)?.clone();
        if message.author != self.bot {
            self.require(channel, self.bot, Permissions::MANAGE_MESSAGES)?;
        }
        self.publish(Change::Deleted, &message);
        Ok(())
    }
}
