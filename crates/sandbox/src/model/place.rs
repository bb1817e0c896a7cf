//! People, servers and channels.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;
use tokio::sync::watch;

use super::{
    ChannelId, GuildId, Message, MessageId, Overwrite, Permissions, RoleId, Target, UserId,
};

pub struct User {
    pub name: String,
    pub is_bot: bool,
    pub accepts_dms: bool,
    /// The language of their client.
    pub locale: String,
}

pub struct Role {
    pub name: String,
    pub permissions: Permissions,
    /// The bot that Discord made this role for.
    pub managed_for: Option<UserId>,
}

pub struct Guild {
    pub name: String,
    pub roles: BTreeMap<RoleId, Role>,
    /// Each member's roles, without the one that everyone holds.
    pub members: HashMap<UserId, Vec<RoleId>>,
    /// Threads included.
    pub channels: BTreeSet<ChannelId>,
    pub available: bool,
    /// Whether the application's commands are offered, which needs no bot user.
    pub commands_installed: bool,
    /// Whether the server has overridden the commands' default permissions to admit everyone.
    pub commands_open: bool,
}

impl Guild {
    pub fn managed_role(&self) -> Option<RoleId> {
        let managed = self
            .roles
            .iter()
            .find(|(_, role)| role.managed_for.is_some());
        managed.map(|(&id, _)| id)
    }
}

pub struct Thread {
    pub parent: ChannelId,
    /// `None` for one that a test has set up.
    pub creator: Option<UserId>,
    pub archived: bool,
    pub locked: bool,
    pub auto_archive_minutes: u32,
    /// Who was invited, if the thread is private.
    pub invited: Option<Vec<UserId>>,
}

/// The kinds of channel that a server lists, by Discord's numbers for them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Text = 0,
    /// Has a text chat, but no threads.
    Voice = 2,
    /// Has threads, but no messages of its own.
    Forum = 15,
}

pub enum ChannelKind {
    Guild(Layout, BTreeMap<Target, Overwrite>),
    Thread(Thread),
    /// Between the bot and this user.
    Direct(UserId),
}

pub struct Channel {
    pub id: ChannelId,
    pub guild: Option<GuildId>,
    pub name: String,
    pub kind: ChannelKind,
    pub messages: BTreeMap<MessageId, Message>,
    /// Wakes those who wait on this channel alone, so that they cost other channels nothing.
    pub changed: watch::Sender<()>,
}

impl Channel {
    pub fn new(id: ChannelId, guild: Option<GuildId>, name: &str, kind: ChannelKind) -> Self {
        let changed = watch::Sender::new(());
        Self {
            id,
            guild,
            name: name.to_owned(),
            kind,
            messages: BTreeMap::new(),
            changed,
        }
    }

    pub fn thread(&self) -> Option<&Thread> {
        match &self.kind {
            ChannelKind::Thread(thread) => Some(thread),
            _ => None,
        }
    }

    pub fn layout(&self) -> Option<Layout> {
        match self.kind {
            ChannelKind::Guild(layout, _) => Some(layout),
            _ => None,
        }
    }

    pub fn info(&self) -> ChannelInfo {
        let thread = self.thread();
        ChannelInfo {
            id: self.id,
            guild: self.guild,
            name: self.name.clone(),
            parent: thread.map(|thread| thread.parent),
            archived: thread.is_some_and(|thread| thread.archived),
            locked: thread.is_some_and(|thread| thread.locked),
        }
    }
}

/// A channel, thread or DM as a client would list it.
#[derive(Clone, Debug, Serialize)]
pub struct ChannelInfo {
    pub id: ChannelId,
    /// `None` for a DM.
    pub guild: Option<GuildId>,
    pub name: String,
    /// Set for a thread.
    pub parent: Option<ChannelId>,
    pub archived: bool,
    pub locked: bool,
}
