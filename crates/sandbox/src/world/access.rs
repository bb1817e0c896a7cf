//! Who may do what in a channel.

use super::{ApiError, World};
use crate::model::{
    Channel, ChannelId, ChannelKind, Layout, Overwrite, Permissions, Target, UserId,
};

impl World {
    /// Empty for anyone who has no part in the channel's server or DM.
    pub fn permissions(&self, channel: &Channel, user: UserId) -> Permissions {
        match &channel.kind {
            ChannelKind::Direct(recipient) if [*recipient, self.bot].contains(&user) => {
                Permissions::ORDINARY
            }
            ChannelKind::Direct(_) => Permissions::NONE,
            ChannelKind::Guild(..) => self
                .permissions_in_server(channel, user)
                .unwrap_or_default(),
            ChannelKind::Thread(thread) => {
                let parent = self.channels.get(&thread.parent);
                let held = parent
                    .map(|parent| self.permissions(parent, user))
                    .unwrap_or_default();
                let admitted = thread.invited.as_ref().is_none_or(|invited| {
                    invited.contains(&user) || held.contains(Permissions::MANAGE_THREADS)
                });
                if admitted {
                    held
                } else {
                    held - Permissions::VIEW_CHANNEL
                }
            }
        }
    }

    fn permissions_in_server(&self, channel: &Channel, user: UserId) -> Option<Permissions> {
        let (guild_id, ChannelKind::Guild(_, overwrites)) = (channel.guild?, &channel.kind) else {
            return None;
        };
        let guild = self.guilds.get(&guild_id)?;
        let (roles, everyone) = (guild.members.get(&user)?, guild_id.everyone());
        let base = roles
            .iter()
            .chain([&everyone])
            .filter_map(|role| guild.roles.get(role))
            .fold(Permissions::NONE, |held, role| held | role.permissions);
        if base.contains(Permissions::ADMINISTRATOR) {
            return Some(Permissions::ALL);
        }

        let overwrite = |target: Target| overwrites.get(&target).copied().unwrap_or_default();
        let of_roles = roles
            .iter()
            .map(|&role| overwrite(role.into()))
            .fold(Overwrite::default(), Overwrite::merge);
        let layers = [overwrite(everyone.into()), of_roles, overwrite(user.into())];
        Some(
            layers
                .into_iter()
                .fold(base, |held, layer| layer.apply(held)),
        )
    }

    pub fn can_view(&self, channel: &Channel, user: UserId) -> bool {
        self.permissions(channel, user)
            .contains(Permissions::VIEW_CHANNEL)
    }

    /// The channel, if `user` can see it just now.
    pub fn visible_channel(&self, id: ChannelId, user: UserId) -> Result<&Channel, ApiError> {
        let channel = self.channels.get(&id).ok_or(ApiError::UNKNOWN_CHANNEL)?;
        let guild = channel.guild.and_then(|guild| self.guilds.get(&guild));
        if guild.is_some_and(|guild| !guild.available) {
            Err(ApiError::UNAVAILABLE)
        } else if self.can_view(channel, user) {
            Ok(channel)
        } else {
            Err(ApiError::MISSING_ACCESS)
        }
    }

    pub fn require(
        &self,
        channel: &Channel,
        user: UserId,
        needed: Permissions,
    ) -> Result<(), ApiError> {
        if self.permissions(channel, user).contains(needed) {
            Ok(())
        } else {
            Err(ApiError::MISSING_PERMISSIONS)
        }
    }

    pub fn may_post(&self, channel: &Channel, user: UserId) -> Result<(), ApiError> {
        match &channel.kind {
            ChannelKind::Guild(Layout::Forum, _) => Err(ApiError::NOT_A_TEXT_CHANNEL),
            ChannelKind::Guild(..) => self.require(channel, user, Permissions::SEND_MESSAGES),
            ChannelKind::Thread(_) => {
                self.check_lock(channel, user)?;
                self.require(channel, user, Permissions::SEND_MESSAGES_IN_THREADS)
            }
            ChannelKind::Direct(recipient) => {
                let open = self
                    .users
                    .get(recipient)
                    .is_some_and(|user| user.accepts_dms);
                if open || user == *recipient {
                    Ok(())
                } else {
                    Err(ApiError::DM_REFUSED)
                }
            }
        }
    }

    /// Edits and commands need a thread that is neither locked nor archived.
    pub fn check_active(&self, channel: &Channel, user: UserId) -> Result<(), ApiError> {
        self.check_lock(channel, user)?;
        match channel.thread() {
            Some(thread) if thread.archived => Err(ApiError::THREAD_ARCHIVED),
            _ => Ok(()),
        }
    }

    fn check_lock(&self, channel: &Channel, user: UserId) -> Result<(), ApiError> {
        if channel.thread().is_some_and(|thread| thread.locked) {
            self.require(channel, user, Permissions::MANAGE_THREADS)
                .or(Err(ApiError::THREAD_LOCKED))?;
        }
        Ok(())
    }
}
