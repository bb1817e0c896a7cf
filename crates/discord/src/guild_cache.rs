//! Each server's roles and channels, enough to tell who can see what.

use std::collections::HashMap;
use std::sync::Mutex;

use serenity::all::{
    FullEvent, Guild, GuildChannel, PermissionOverwrite, PermissionOverwriteType, Permissions,
    RoleId,
};

use hexroutes_matches::Audience;
use hexroutes_matches::ids::{ChannelId, PlayerId, ServerId};
use hexroutes_service::lock;

#[derive(Default)]
pub struct GuildCache(Mutex<HashMap<ServerId, Server>>);

struct Server {
    owner: PlayerId,
    roles: HashMap<RoleId, Permissions>,
    channels: HashMap<ChannelId, Channel>,
}

struct Channel {
    name: String,
    overwrites: Vec<PermissionOverwrite>,
}

/// A server's member, as far as permissions go.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub player: PlayerId,
    pub roles: &'a [RoleId],
}

fn entry(channel: &GuildChannel) -> (ChannelId, Channel) {
    let known = Channel {
        name: channel.name.clone(),
        overwrites: channel.permission_overwrites.clone(),
    };
    (ChannelId(channel.id.into()), known)
}

impl GuildCache {
    pub fn update(&self, event: &FullEvent) {
        let change = |server: serenity::all::GuildId, apply: &dyn Fn(&mut Server)| {
            lock(&self.0).get_mut(&ServerId(server.into())).map(apply);
        };
        match event {
            FullEvent::GuildCreate { guild, .. } => self.add(guild),
            FullEvent::GuildDelete { incomplete, .. } => {
                lock(&self.0).remove(&ServerId(incomplete.id.into()));
            }
            FullEvent::GuildUpdate { new_data, .. } => {
                change(new_data.id, &|server| {
                    server.owner = PlayerId(new_data.owner_id.into())
                });
            }
            FullEvent::GuildRoleCreate { new: role }
            | FullEvent::GuildRoleUpdate { new: role, .. } => {
                change(role.guild_id, &|server| {
                    server.roles.extend([(role.id, role.permissions)])
                });
            }
            FullEvent::GuildRoleDelete {
                guild_id,
                removed_role_id,
                ..
            } => {
                change(*guild_id, &|server| {
                    server.roles.retain(|id, _| id != removed_role_id)
                });
            }
            FullEvent::ChannelCreate { channel }
            | FullEvent::ChannelUpdate { new: channel, .. } => {
                change(channel.guild_id, &|server| {
                    server.channels.extend([entry(channel)])
                });
            }
            FullEvent::ChannelDelete { channel, .. } => {
                change(channel.guild_id, &|server| {
                    drop(server.channels.remove(&ChannelId(channel.id.into())))
                });
            }
            _ => {}
        }
    }

    fn add(&self, guild: &Guild) {
        let server = Server {
            owner: PlayerId(guild.owner_id.into()),
            roles: guild
                .roles
                .values()
                .map(|role| (role.id, role.permissions))
                .collect(),
            channels: guild.channels.values().map(entry).collect(),
        };
        lock(&self.0).insert(ServerId(guild.id.into()), server);
    }

    pub fn channel_name(&self, server: ServerId, channel: ChannelId) -> Option<String> {
        Some(
            lock(&self.0)
                .get(&server)?
                .channels
                .get(&channel)?
                .name
                .clone(),
        )
    }

    /// Whatever is not known to be visible is hidden.
    pub fn can_see(
        &self,
        viewer: Viewer,
        server: ServerId,
        channel: ChannelId,
        audience: Audience,
    ) -> bool {
        let channel = match audience {
            Audience::Channel => channel,
            Audience::ThreadOf(parent) => parent,
            Audience::Private => return false,
        };
        let servers = lock(&self.0);
        let known = servers
            .get(&server)
            .and_then(|known| Some((known, known.channels.get(&channel)?)));
        let everyone = RoleId::from(server.0);
        known.is_some_and(|(known, channel)| {
            known.permissions(viewer, everyone, channel).view_channel()
        })
    }
}

impl Server {
    /// Discord's order: roles, then the overwrites for everyone, for roles, and for the member.
    fn permissions(&self, viewer: Viewer, everyone: RoleId, channel: &Channel) -> Permissions {
        let held = viewer
            .roles
            .iter()
            .chain([&everyone])
            .filter_map(|role| self.roles.get(role));
        let mut permissions: Permissions = held.copied().collect();
        if viewer.player == self.owner || permissions.administrator() {
            return Permissions::all();
        }
        let layer = |overwrite: &PermissionOverwrite| match overwrite.kind {
            PermissionOverwriteType::Role(role) if role == everyone => Some(0),
            PermissionOverwriteType::Role(role) if viewer.roles.contains(&role) => Some(1),
            PermissionOverwriteType::Member(user) if user.get() == viewer.player.0.get() => Some(2),
            _ => None,
        };
        for wanted in 0..3 {
            let overwrites = || {
                channel
                    .overwrites
                    .iter()
                    .filter(|o| layer(o) == Some(wanted))
            };
            permissions -= overwrites().map(|overwrite| overwrite.deny).collect();
            permissions |= overwrites().map(|overwrite| overwrite.allow).collect();
        }
        permissions
    }
}
