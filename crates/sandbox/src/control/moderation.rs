//! What moderators do, whether or not the bot is connected.
//!
//! Acting on something that no longer exists does nothing.

use serde_json::json;

use crate::{
    Sandbox,
    model::{
        Change, ChannelId, ChannelKind, GuildId, Message, Overwrite, Permissions, RoleId, Target,
        UserId,
    },
    world::role_json,
};

impl Sandbox {
    /// Grants a user, the bot or a role these permissions in one channel.
    pub fn allow(&self, channel: ChannelId, who: impl Into<Target>, permissions: Permissions) {
        self.overwrite(channel, who.into(), |old| Overwrite {
            allow: old.allow | permissions,
            deny: old.deny - permissions,
        });
    }

    /// Denies a user, the bot or a role these permissions in one channel.
    pub fn deny(&self, channel: ChannelId, who: impl Into<Target>, permissions: Permissions) {
        self.overwrite(channel, who.into(), |old| Overwrite {
            allow: old.allow - permissions,
            deny: old.deny | permissions,
        });
    }

    /// A thread has no overwrites of its own, so its parent's are changed.
    fn overwrite(&self, id: ChannelId, who: Target, change: impl FnOnce(Overwrite) -> Overwrite) {
        self.world.change(|world| {
            let thread = world.channels.get(&id).and_then(|channel| channel.thread());
            let id = thread.map_or(id, |thread| thread.parent);
            if let Some(ChannelKind::Guild(_, overwrites)) =
                world.channels.get_mut(&id).map(|channel| &mut channel.kind)
            {
                let overwrite = overwrites.entry(who).or_default();
                *overwrite = change(*overwrite);
                world.dispatch_channel_event(id, "CHANNEL_UPDATE", "THREAD_UPDATE");
            }
        });
    }

    pub fn set_role_permissions(&self, guild: GuildId, id: RoleId, permissions: Permissions) {
        self.world.change(|world| {
            if let Some(role) = world
                .guilds
                .get_mut(&guild)
                .and_then(|guild| guild.roles.get_mut(&id))
            {
                role.permissions = permissions;
                let event = json!({ "guild_id": guild, "role": role_json(id, role) });
                world.dispatch_to_guild("GUILD_ROLE_UPDATE", guild, &event);
            }
        });
    }

    pub fn delete_role(&self, id: GuildId, role: RoleId) {
        self.world.change(|world| {
            if let Some(guild) = world.guilds.get_mut(&id) {
                guild.roles.remove(&role);
                for held in guild.members.values_mut() {
                    held.retain(|&other| other != role);
                }
                world.dispatch_to_guild(
                    "GUILD_ROLE_DELETE",
                    id,
                    &json!({ "guild_id": id, "role_id": role }),
                );
            }
        });
    }

    pub fn give_role(&self, guild: GuildId, user: UserId, role: RoleId) {
        self.world.change(|world| {
            if let Some(held) = world
                .guilds
                .get_mut(&guild)
                .and_then(|guild| guild.members.get_mut(&user))
            {
                held.push(role);
                world.dispatch_member_update(guild, user);
            }
        });
    }

    /// Grants permissions throughout a server, by way of a new role.
    pub fn grant(&self, guild: GuildId, user: UserId, permissions: Permissions) -> RoleId {
        let role = self.add_role(guild, "Trusted", permissions);
        self.give_role(guild, user, role);
        role
    }

    pub fn make_admin(&self, guild: GuildId, user: UserId) -> RoleId {
        self.grant(guild, user, Permissions::ADMINISTRATOR)
    }

    /// Overrides `default_member_permissions`, so that any member can run any command.
    pub fn open_commands_to_all(&self, guild: GuildId) {
        self.world.change(|world| {
            world
                .guilds
                .entry(guild)
                .and_modify(|guild| guild.commands_open = true);
        });
    }

    /// On an ephemeral message, this is its reader dismissing it.
    pub fn delete_message(&self, message: &Message) {
        self.world.change(|world| {
            if let Ok(message) = world.message(message.channel, message.id).cloned() {
                world.publish(Change::Deleted, &message);
            }
        });
    }

    /// Deletes a thread, or a channel with its threads.
    pub fn delete_channel(&self, channel: ChannelId) {
        self.world.change(|world| world.delete_channel(channel));
    }

    pub fn archive(&self, thread: ChannelId) {
        self.world
            .change(|world| world.change_thread(thread, |thread| thread.archived = true));
    }

    pub fn lock(&self, thread: ChannelId) {
        self.world
            .change(|world| world.change_thread(thread, |thread| thread.locked = true));
    }

    pub fn unlock(&self, thread: ChannelId) {
        self.world
            .change(|world| world.change_thread(thread, |thread| thread.locked = false));
    }

    pub fn remove_bot(&self, guild: GuildId) {
        self.remove_member(guild, self.bot_id());
    }

    pub fn remove_member(&self, guild: GuildId, user: UserId) {
        self.world.change(|world| {
            if user == world.bot {
                world.dispatch_to_guild("GUILD_DELETE", guild, &json!({ "id": guild }));
                world.guilds.entry(guild).and_modify(|guild| {
                    guild.commands_installed = false;
                    guild.roles.retain(|_, role| role.managed_for.is_none());
                });
            }
            world.guilds.entry(guild).and_modify(|guild| {
                guild.members.remove(&user);
            });
        });
    }

    /// Sets the language of a user's Discord client, such as `pt-BR`.
    pub fn set_locale(&self, user: UserId, locale: &str) {
        self.world.change(|world| {
            world
                .users
                .entry(user)
                .and_modify(|user| locale.clone_into(&mut user.locale));
        });
    }

    pub fn close_dms(&self, user: UserId) {
        self.world.change(|world| {
            world
                .users
                .entry(user)
                .and_modify(|user| user.accepts_dms = false);
        });
    }
}
