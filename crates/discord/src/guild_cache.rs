//! Each server's roles and channels, enough to tell who can see what.

use std::collections::HashMap;
use std::sync::Mutex;

use hexroutes_matches::ids::{ChannelId, PlayerId, ServerId};
use hexroutes_service::lock;
use serenity::all::{PermissionOverwrite, PermissionOverwriteType, Permissions, RoleId};

use crate::gateway::events::{self, Guild, PlaceEvent};
use crate::messages::Audience;

#[derive(Default)]
pub struct GuildCache(Mutex<HashMap<ServerId, Server>>);

struct Server {
    name: Option<String>,
    /// The roles that Discord has made for bots.
    bot_roles: HashMap<RoleId, PlayerId>,
    owner: Option<PlayerId>,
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

fn entry(channel: &events::Channel) -> (ChannelId, Channel) {
    let known = Channel {
        name: channel.name.clone().unwrap_or_default(),
        overwrites: channel.permission_overwrites.clone().unwrap_or_default(),
    };
    (channel.id, known)
}

fn bot_role(role: &events::Role) -> Option<(RoleId, PlayerId)> {
    Some((role.id, role.tags.as_ref()?.bot_id?))
}

impl GuildCache {
    pub fn update(&self, event: &PlaceEvent) {
        match event {
            PlaceEvent::GuildCreate(guild) => self.add(guild),
            PlaceEvent::GuildDelete(guild) => drop(lock(&self.0).remove(&guild.id)),
            PlaceEvent::GuildUpdate(guild) => {
                self.change(Some(guild.id), |server| {
                    server.owner = guild.owner_id;
                    server.name.clone_from(&guild.name);
                });
            }
            PlaceEvent::GuildRoleUpdate { guild_id, role } => {
                self.change(Some(*guild_id), |server| {
                    server.roles.insert(role.id, role.permissions);
                    server.bot_roles.extend(bot_role(role));
                });
            }
            PlaceEvent::GuildRoleDelete { guild_id, role_id } => {
                self.change(Some(*guild_id), |server| {
                    server.roles.remove(role_id);
                });
            }
            PlaceEvent::ChannelUpdate(channel) => self.change(channel.guild_id, |server| {
                server.channels.extend([entry(channel)]);
            }),
            PlaceEvent::ChannelDelete(channel) => self.change(channel.guild_id, |server| {
                server.channels.remove(&channel.id);
            }),
            PlaceEvent::Ready { .. }
            | PlaceEvent::ThreadUpdate(_)
            | PlaceEvent::MessageDelete(_) => {}
        }
    }

    fn change(&self, server: Option<ServerId>, apply: impl FnOnce(&mut Server)) {
        if let Some(id) = server
            && let Some(server) = lock(&self.0).get_mut(&id)
        {
            apply(server);
        }
    }

    fn add(&self, guild: &Guild) {
        let roles = guild.roles.iter().map(|role| (role.id, role.permissions));
        let server = Server {
            name: guild.name.clone(),
            bot_roles: guild.roles.iter().filter_map(bot_role).collect(),
            owner: guild.owner_id,
            roles: roles.collect(),
            channels: guild.channels.iter().map(entry).collect(),
        };
        lock(&self.0).insert(guild.id, server);
    }

    pub fn contains(&self, server: ServerId) -> bool {
        lock(&self.0).contains_key(&server)
    }

    pub fn server_name(&self, server: ServerId) -> Option<String> {
        lock(&self.0).get(&server)?.name.clone()
    }

    pub fn bot_of_role(&self, server: ServerId, role: RoleId) -> Option<PlayerId> {
        lock(&self.0).get(&server)?.bot_roles.get(&role).copied()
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
        if Some(viewer.player) == self.owner || permissions.administrator() {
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
