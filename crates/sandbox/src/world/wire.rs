//! The world's objects as Discord's JSON.

use std::time::Duration;

use serde_json::{Value, json};

use super::{World, cosmetics};
use crate::model::{
    Channel, ChannelId, ChannelKind, File, GuildId, Layout, Message, Role, RoleId, Target, Time,
    UserId,
};

pub const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;
pub const SILENT: u64 = 1 << 12;
const ATTACHMENT_URL_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

pub fn role_json(id: RoleId, role: &Role) -> Value {
    let mut json = json!({
        "id": id,
        "name": role.name,
        "permissions": role.permissions,
        "color": 0,
        "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        "icon": null,
        "unicode_emoji": null,
        "flags": 0,
        "hoist": false,
        "managed": role.managed_for.is_some(),
        "mentionable": false,
        "position": 0,
    });
    if let Some(bot) = role.managed_for {
        json["tags"] = json!({ "bot_id": bot });
    }
    json
}

impl World {
    pub fn user_json(&self, id: UserId) -> Value {
        let user = self.users.get(&id);
        let name = user.map_or("Deleted User", |user| &user.name);
        let is_bot = user.is_some_and(|user| user.is_bot);
        let json = json!({
            "id": id,
            "username": name,
            "global_name": (!is_bot).then_some(name),
            "discriminator": "0",
            "avatar": null,
            "bot": is_bot,
            "flags": 0,
            "public_flags": 0,
        });
        self.with_cosmetics(json, cosmetics::user)
    }

    pub fn member_json(&self, guild: GuildId, user: UserId) -> Option<Value> {
        let roles = self.guilds.get(&guild)?.members.get(&user)?;
        let json = json!({
            "user": self.user_json(user),
            "roles": roles,
            "joined_at": guild.created().rfc3339(),
            "deaf": false,
            "mute": false,
            "pending": false,
            "flags": 0,
        });
        Some(self.with_cosmetics(json, cosmetics::member))
    }

    /// A member as interactions carry them: with their permissions in the channel.
    pub fn member_json_in(&self, channel: &Channel, user: UserId) -> Option<Value> {
        let mut member = self.member_json(channel.guild?, user)?;
        member["permissions"] = json!(self.permissions(channel, user));
        Some(member)
    }

    pub fn channel_json(&self, channel: &Channel) -> Value {
        let mut json = match &channel.kind {
            ChannelKind::Direct(user) => {
                return json!({ "id": channel.id, "type": 1, "recipients": [self.user_json(*user)] });
            }
            ChannelKind::Guild(layout, overwrites) => {
                let overwrites = overwrites.iter().map(|(target, overwrite)| {
                    let (id, kind) = match target {
                        Target::Role(role) => (json!(role), 0),
                        Target::Member(user) => (json!(user), 1),
                    };
                    json!({ "id": id, "type": kind, "allow": overwrite.allow, "deny": overwrite.deny })
                });
                let mut json = json!({ "type": *layout as u8, "position": 0, "permission_overwrites": Value::from_iter(overwrites) });
                match layout {
                    Layout::Text => {}
                    Layout::Voice => json["bitrate"] = json!(64_000),
                    Layout::Forum => json = self.with_cosmetics(json, cosmetics::forum),
                }
                self.with_cosmetics(json, cosmetics::channel)
            }
            ChannelKind::Thread(thread) => json!({
                "type": if thread.invited.is_some() { 12 } else { 11 },
                "parent_id": thread.parent,
                "thread_metadata": {
                    "archived": thread.archived,
                    "locked": thread.locked,
                    "auto_archive_duration": thread.auto_archive_minutes,
                    "archive_timestamp": (!self.options.null_cosmetics).then(|| channel.id.created().rfc3339()),
                },
            }),
        };
        let last_public = channel
            .messages
            .values()
            .rev()
            .find(|message| !message.is_ephemeral());
        json["id"] = json!(channel.id);
        json["guild_id"] = json!(channel.guild);
        json["name"] = json!(channel.name);
        json["flags"] = json!(0);
        json["last_message_id"] = json!(last_public.map(|message| message.id));
        json
    }

    /// A channel as interactions carry it: with the user's permissions there.
    pub fn channel_json_for(&self, channel: &Channel, user: UserId) -> Value {
        let mut json = self.channel_json(channel);
        if channel.guild.is_some() {
            json["permissions"] = json!(self.permissions(channel, user));
        }
        json
    }

    /// `None` during an outage. Of the members, only the bot is listed, as without presences.
    pub fn guild_json(&self, id: GuildId) -> Option<Value> {
        let guild = self.guilds.get(&id).filter(|guild| guild.available)?;
        let all = || guild.channels.iter().filter_map(|id| self.channels.get(id));
        let channels = all().filter(|channel| channel.thread().is_none());
        let threads = all().filter(|channel| {
            channel.thread().is_some_and(|thread| !thread.archived)
                && self.can_view(channel, self.bot)
        });

        let mut json = json!({
            "id": id,
            "name": guild.name,
            "owner_id": self.bystander,
            "preferred_locale": "en-US",
            "joined_at": id.created().rfc3339(),
            "member_count": guild.members.len(),
            "members": [self.member_json(id, self.bot)?],
            "large": false,
            "unavailable": false,
            "premium_progress_bar_enabled": false,
        });
        json["roles"] = guild
            .roles
            .iter()
            .map(|(&id, role)| role_json(id, role))
            .collect();
        json["channels"] = channels.map(|channel| self.channel_json(channel)).collect();
        json["threads"] = threads.map(|thread| self.channel_json(thread)).collect();
        for level in [
            "verification_level",
            "default_message_notifications",
            "explicit_content_filter",
            "mfa_level",
            "nsfw_level",
            "premium_tier",
            "system_channel_flags",
        ] {
            json[level] = json!(0);
        }
        for list in [
            "emojis",
            "features",
            "guild_scheduled_events",
            "presences",
            "stage_instances",
            "stickers",
            "voice_states",
        ] {
            json[list] = json!([]);
        }
        Some(self.with_cosmetics(json, || cosmetics::guild(id)))
    }

    pub fn file_json(&self, channel: ChannelId, file: &File) -> Value {
        let expires = (self.clock.now() + ATTACHMENT_URL_LIFETIME).unix_ms();
        let url = format!(
            "http://{}/attachments/{channel}/{}?ex={expires}",
            self.rest_port.address, file.id
        );
        let json = json!({
            "id": file.id,
            "filename": file.name,
            "description": file.alt,
            "content_type": file.content_type(),
            "size": file.size,
            "width": file.dimensions.map(|(width, _)| width),
            "height": file.dimensions.map(|(_, height)| height),
            "url": url,
            "proxy_url": url,
        });
        self.with_cosmetics(json, cosmetics::attachment)
    }

    /// `reads_all` says whether the reader holds the message content intent.
    pub fn message_json(&self, message: &Message, reads_all: bool) -> Value {
        let mut json = self.lone_message_json(message, reads_all);
        if let Some(id) = message.reply_to {
            let replied_to = self
                .message(message.channel, id)
                .ok()
                .filter(|to| !to.is_ephemeral());
            json["referenced_message"] = replied_to
                .map(|to| self.lone_message_json(to, reads_all))
                .into();
        }
        json
    }

    fn lone_message_json(&self, message: &Message, reads_all: bool) -> Value {
        let flag = |set: bool, bit: u64| if set { bit } else { 0 };
        let mut json = json!({
            "id": message.id,
            "channel_id": message.channel,
            "type": 0,
            "content": "",
            "attachments": [],
            "embeds": [],
            "components": [],
            "timestamp": message.created.rfc3339(),
            "edited_timestamp": message.edited.map(Time::rfc3339),
            "mention_everyone": message.mentions_everyone,
            "mention_roles": message.mentioned_roles,
            "nonce": message.nonce,
            "tts": false,
            "pinned": false,
            "flags": flag(message.is_ephemeral(), EPHEMERAL) | flag(message.loading, LOADING) | flag(message.silent, SILENT),
        });
        json["author"] = self.user_json(message.author);
        json["mentions"] = message
            .mentioned
            .iter()
            .map(|&user| self.user_json(user))
            .collect();
        if reads_all || self.is_readable(message) {
            json["content"] = json!(message.content);
            json["embeds"] = json!(message.embeds);
            json["attachments"] = message
                .files
                .iter()
                .map(|file| self.file_json(message.channel, file))
                .collect();
            json["components"] = message
                .rows
                .iter()
                .map(|row| json!({ "type": 1, "components": row }))
                .collect();
        }
        let guild = self
            .channels
            .get(&message.channel)
            .and_then(|channel| channel.guild);
        if let Some(id) = message.reply_to {
            json["type"] = json!(19);
            json["message_reference"] = json!({ "type": 0, "message_id": id, "channel_id": message.channel, "guild_id": guild });
        }
        if let Some(origin) = &message.origin {
            json["type"] = json!(if origin.command.is_some() { 20 } else { 0 });
            json["webhook_id"] = json!(self.bot);
            json["application_id"] = json!(self.bot);
            json["interaction_metadata"] = json!({
                "id": origin.interaction,
                "type": if origin.command.is_some() { 2 } else { 3 },
                "user": self.user_json(origin.user),
                "interacted_message_id": origin.source,
                "authorizing_integration_owners": { "0": guild.unwrap_or(GuildId(0)) },
            });
        }
        self.with_cosmetics(json, cosmetics::message)
    }
}
