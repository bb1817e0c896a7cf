//! Building the world: people, servers, roles and channels.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::json;

use crate::{
    Sandbox,
    model::{
        Channel, ChannelId, ChannelKind, Guild, GuildId, Layout, Permissions, Role, RoleId, Thread,
        User, UserId,
    },
    world::{World, role_json},
};

impl Sandbox {
    /// A person who is in no server yet. Any name goes.
    pub fn add_user(&self, name: &str) -> UserId {
        self.add_account(name, false)
    }

    /// Some other bot, which is in no server yet.
    pub fn add_other_bot(&self, name: &str) -> UserId {
        self.add_account(name, true)
    }

    fn add_account(&self, name: &str, is_bot: bool) -> UserId {
        self.world.change(|world| {
            let id = UserId(world.clock.snowflake());
            world.users.insert(
                id,
                User {
                    name: name.to_owned(),
                    is_bot,
                    accepts_dms: true,
                    locale: "en-GB".to_owned(),
                },
            );
            id
        })
    }

    /// A new person in this server.
    pub fn add_member(&self, guild: GuildId, name: &str) -> UserId {
        let user = self.add_user(name);
        self.join(guild, user);
        user
    }

    /// Given the bot's id, this invites it back.
    pub fn join(&self, guild: GuildId, user: UserId) {
        self.world.change(|world| {
            if user == world.bot {
                add_bot(world, guild);
            } else if let Some(guild) = world.guilds.get_mut(&guild) {
                guild.members.entry(user).or_default();
            }
        });
    }

    /// A server with the bot in it, where everyone has [`Permissions::ORDINARY`].
    pub fn add_guild(&self, name: &str) -> GuildId {
        self.world.change(|world| {
            let id = GuildId(world.clock.snowflake());
            create_guild(world, id, name);
            add_bot(world, id);
            id
        })
    }

    /// A server that has installed the commands, but not the bot user.
    pub fn add_guild_without_bot(&self, name: &str) -> GuildId {
        self.world.change(|world| {
            let id = GuildId(world.clock.snowflake());
            create_guild(world, id, name);
            id
        })
    }

    /// The role that Discord made for the bot when it joined. It starts with no permissions.
    pub fn bot_role(&self, guild: GuildId) -> Option<RoleId> {
        self.world
            .read(|world| world.guilds.get(&guild)?.managed_role())
    }

    /// A server on this one of the recommended number of shards.
    pub fn add_guild_on_shard(&self, name: &str, shard: u32) -> GuildId {
        self.world.change(|world| {
            let shards = world.options.shards.max(1);
            let mut id = GuildId(world.clock.snowflake());
            while id.shard(shards) != shard % shards || world.guilds.contains_key(&id) {
                id.0 -= 1 << 22;
            }
            create_guild(world, id, name);
            add_bot(world, id);
            id
        })
    }

    pub fn add_channel(&self, guild: GuildId, name: &str) -> ChannelId {
        self.create_channel(guild, name, Layout::Text)
    }

    pub fn add_voice_channel(&self, guild: GuildId, name: &str) -> ChannelId {
        self.create_channel(guild, name, Layout::Voice)
    }

    /// Its posts are made with [`Self::add_thread`].
    pub fn add_forum(&self, guild: GuildId, name: &str) -> ChannelId {
        self.create_channel(guild, name, Layout::Forum)
    }

    fn create_channel(&self, guild: GuildId, name: &str, layout: Layout) -> ChannelId {
        self.world.change(|world| {
            let id = ChannelId(world.clock.snowflake());
            world.insert_channel(Channel::new(
                id,
                Some(guild),
                name,
                ChannelKind::Guild(layout, BTreeMap::new()),
            ))
        })
    }

    pub fn add_thread(&self, parent: ChannelId, name: &str) -> ChannelId {
        self.start_thread(parent, name, None)
    }

    /// The bot, too, sees it only if invited.
    pub fn add_private_thread(
        &self,
        parent: ChannelId,
        name: &str,
        invited: &[UserId],
    ) -> ChannelId {
        self.start_thread(parent, name, Some(invited.to_vec()))
    }

    fn start_thread(
        &self,
        parent: ChannelId,
        name: &str,
        invited: Option<Vec<UserId>>,
    ) -> ChannelId {
        let thread = Thread {
            parent,
            creator: None,
            archived: false,
            locked: false,
            auto_archive_minutes: 1440,
            invited,
        };
        self.world.change(|world| {
            let id = ChannelId(world.clock.snowflake());
            world.insert_thread(id, name, thread)
        })
    }

    /// The user's DM with the bot, opened if need be.
    pub fn dm(&self, user: UserId) -> ChannelId {
        self.world.change(|world| world.open_dm(user))
    }

    pub fn add_role(&self, guild: GuildId, name: &str, permissions: Permissions) -> RoleId {
        self.world.change(|world| {
            let id = RoleId(world.clock.snowflake());
            let role = Role {
                name: name.to_owned(),
                permissions,
                managed_for: None,
            };
            let event = json!({ "guild_id": guild, "role": role_json(id, &role) });
            world.guilds.entry(guild).and_modify(|guild| {
                guild.roles.insert(id, role);
            });
            world.dispatch_to_guild("GUILD_ROLE_CREATE", guild, &event);
            id
        })
    }
}

fn create_guild(world: &mut World, id: GuildId, name: &str) {
    let everyone = Role {
        name: "@everyone".to_owned(),
        permissions: Permissions::ORDINARY,
        managed_for: None,
    };
    let guild = Guild {
        name: name.to_owned(),
        roles: [(id.everyone(), everyone)].into(),
        members: HashMap::new(),
        channels: BTreeSet::new(),
        available: true,
        commands_installed: true,
        commands_open: false,
    };
    world.guilds.insert(id, guild);
}

fn add_bot(world: &mut World, id: GuildId) {
    if let Some(guild) = world.guilds.get_mut(&id)
        && !guild.members.contains_key(&world.bot)
    {
        let role_id = RoleId(world.clock.snowflake());
        let role = Role {
            name: world.options.bot_name.clone(),
            permissions: Permissions::NONE,
            managed_for: Some(world.bot),
        };
        guild.roles.insert(role_id, role);
        guild.members.insert(world.bot, vec![role_id]);
        guild.commands_installed = true;
    }
    world.dispatch_guild_create(id);
}
