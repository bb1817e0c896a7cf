//! Storing messages, and sending their events.

use std::time::Instant;

use serde_json::json;

use super::{ApiError, World};
use crate::{
    gateway::{Event, Intents},
    model::{Activity, Change, ChannelId, Message, MessageId, UserId},
};

impl World {
    pub fn new_message(&mut self, channel: ChannelId, author: UserId) -> Message {
        Message::blank(MessageId(self.clock.snowflake()), channel, author)
    }

    pub fn message(&self, channel: ChannelId, id: MessageId) -> Result<&Message, ApiError> {
        let channel = self
            .channels
            .get(&channel)
            .ok_or(ApiError::UNKNOWN_CHANNEL)?;
        channel.messages.get(&id).ok_or(ApiError::UNKNOWN_MESSAGE)
    }

    /// Applies a change and sends its event.
    pub fn publish(&mut self, change: Change, message: &Message) {
        self.store(change, message);
        if let Some(event) = self.message_event(change, message) {
            self.dispatch(&event);
        }
    }

    /// Applies a change without telling the bot.
    pub fn store(&mut self, change: Change, message: &Message) {
        let Some(channel) = self.channels.get_mut(&message.channel) else {
            return;
        };
        match change {
            Change::Posted | Change::Edited => channel.messages.insert(message.id, message.clone()),
            Change::Deleted => channel.messages.remove(&message.id),
        };
        channel.changed.send_replace(());

        let archived = channel.thread().is_some_and(|thread| thread.archived);
        if archived && change == Change::Posted && !message.is_ephemeral() {
            self.change_thread(message.channel, |thread| thread.archived = false);
        }
        if message.author == self.bot {
            let activity = || Activity {
                change,
                message: message.clone(),
                at: Instant::now(),
            };
            self.subscribers
                .retain(|subscriber| subscriber.send(activity()).is_ok());
        }
    }

    /// `None` if the bot gets no event for it.
    pub fn message_event(&self, change: Change, message: &Message) -> Option<Event> {
        if message.is_ephemeral() {
            return None;
        }
        let channel = self.visible_channel(message.channel, self.bot).ok()?;
        let guild = channel.guild;
        let intent = if guild.is_some() {
            Intents::GUILD_MESSAGES
        } else {
            Intents::DIRECT_MESSAGES
        };
        let name = match change {
            Change::Posted => "MESSAGE_CREATE",
            Change::Edited => "MESSAGE_UPDATE",
            Change::Deleted => {
                let data = json!({ "id": message.id, "channel_id": channel.id, "guild_id": guild });
                return Some(Event::new("MESSAGE_DELETE", guild, intent, &data));
            }
        };
        let data = |reads_all| {
            let mut data = self.message_json(message, reads_all);
            if let Some(guild) = guild {
                data["guild_id"] = json!(guild);
                data["member"] = self.member_json(guild, message.author).into();
            }
            data
        };
        let event = Event::new(name, guild, intent, &data(false));
        Some(if self.options.privileged_intents {
            event.with_content(&data(true))
        } else {
            event
        })
    }

    /// Whether the bot gets this message's content without the privileged intent.
    pub(super) fn is_readable(&self, message: &Message) -> bool {
        message.author == self.bot
            || message.mentioned.contains(&self.bot)
            || self
                .channels
                .get(&message.channel)
                .is_some_and(|channel| channel.guild.is_none())
    }
}
