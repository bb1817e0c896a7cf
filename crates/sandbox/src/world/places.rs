//! Creating and changing servers and channels, with the events that follow.

use serde_json::{Value, json};

use super::World;
use crate::{
    gateway::{Event, Intents},
    model::{Channel, ChannelId, ChannelKind, GuildId, Thread, UserId},
};

impl World {
    /// Sends a server's event, provided that the bot is a member.
    pub fn dispatch_to_guild(&mut self, name: &'static str, guild: GuildId, data: &Value) {
        if self.is_member(guild, self.bot) {
            self.dispatch(&Event::new(name, Some(guild), Intents::GUILDS, data));
        }
    }

    pub fn is_member(&self, guild: GuildId, user: UserId) -> bool {
        self.guilds
            .get(&guild)
            .is_some_and(|guild| guild.members.contains_key(&user))
    }

    pub fn dispatch_guild_create(&mut self, guild: GuildId) {
        if let Some(data) = self.guild_json(guild) {
            self.dispatch_to_guild("GUILD_CREATE", guild, &data);
        }
    }

    /// Sends whichever of the two events suits the channel's kind.
    pub fn dispatch_channel_event(
        &mut self,
        id: ChannelId,
        for_text: &'static str,
        for_thread: &'static str,
    ) {
        let Some(channel) = self.channels.get(&id) else {
            return;
        };
        channel.changed.send_replace(());
        let name = match channel.thread() {
            Some(_) if !self.can_view(channel, self.bot) => return,
            Some(_) => for_thread,
            None => for_text,
        };
        if let Some(guild) = channel.guild {
            self.dispatch_to_guild(name, guild, &self.channel_json(channel));
        }
    }

    pub fn insert_channel(&mut self, channel: Channel) -> ChannelId {
        let id = channel.id;
        if let Some(guild) = channel.guild.and_then(|guild| self.guilds.get_mut(&guild)) {
            guild.channels.insert(id);
        }
        self.channels.insert(id, channel);
        self.dispatch_channel_event(id, "CHANNEL_CREATE", "THREAD_CREATE");
        id
    }

    pub fn insert_thread(&mut self, id: ChannelId, name: &str, thread: Thread) -> ChannelId {
        let guild = self
            .channels
            .get(&thread.parent)
            .and_then(|parent| parent.guild);
        self.insert_channel(Channel::new(id, guild, name, ChannelKind::Thread(thread)))
    }

    pub fn change_thread(&mut self, id: ChannelId, change: impl FnOnce(&mut Thread)) {
        if let Some(Channel {
            kind: ChannelKind::Thread(thread),
            ..
        }) = self.channels.get_mut(&id)
        {
            change(thread);
            self.dispatch_channel_event(id, "CHANNEL_UPDATE", "THREAD_UPDATE");
        }
    }

    /// A channel's threads go with it, and get no events of their own.
    pub fn delete_channel(&mut self, id: ChannelId) {
        self.dispatch_channel_event(id, "CHANNEL_DELETE", "THREAD_DELETE");
        let guild = self.channels.remove(&id).and_then(|channel| channel.guild);
        let Some(guild) = guild.and_then(|guild| self.guilds.get_mut(&guild)) else {
            return;
        };
        guild.channels.retain(|other| {
            let thread = self.channels.get(other).and_then(Channel::thread);
            if thread.is_some_and(|thread| thread.parent == id) {
                self.channels.remove(other);
            }
            self.channels.contains_key(other)
        });
    }

    pub fn open_dm(&mut self, user: UserId) -> ChannelId {
        if let Some(&id) = self.dms.get(&user) {
            return id;
        }
        let id = ChannelId(self.clock.snowflake());
        self.dms.insert(user, id);
        self.insert_channel(Channel::new(
            id,
            None,
            &self.options.bot_name,
            ChannelKind::Direct(user),
        ))
    }

    /// The bot is always told of its own roles, and of other members' only with the privileged intent.
    pub fn dispatch_member_update(&mut self, guild: GuildId, user: UserId) {
        if self.is_member(guild, self.bot)
            && let Some(mut data) = self.member_json(guild, user)
        {
            data["guild_id"] = json!(guild);
            let intent = if user == self.bot {
                Intents::NONE
            } else {
                Intents::GUILD_MEMBERS
            };
            self.dispatch(&Event::new(
                "GUILD_MEMBER_UPDATE",
                Some(guild),
                intent,
                &data,
            ));
        }
    }
}
