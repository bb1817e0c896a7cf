//! Whom a message really mentions, and whom it pings.

use std::{collections::BTreeSet, str::FromStr};

use serde::Deserialize;

use super::World;
use crate::model::{Message, Permissions, RoleId, UserId};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Users,
    Roles,
    Everyone,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct AllowedMentions {
    parse: Vec<Kind>,
    users: Vec<UserId>,
    roles: Vec<RoleId>,
    replied_user: bool,
}

impl AllowedMentions {
    /// What holds for a channel message that does not say.
    pub fn everything(replied_user: bool) -> Self {
        Self {
            parse: vec![Kind::Users, Kind::Roles, Kind::Everyone],
            replied_user,
            ..Self::default()
        }
    }

    /// What holds for an interaction's answer that does not say.
    pub fn users_only() -> Self {
        Self {
            parse: vec![Kind::Users],
            ..Self::default()
        }
    }

    /// A kind may be parsed or listed, never both, and a list holds at most 100.
    pub fn is_valid(&self) -> bool {
        [
            (Kind::Users, self.users.len()),
            (Kind::Roles, self.roles.len()),
        ]
        .iter()
        .all(|(kind, listed)| *listed <= if self.parse.contains(kind) { 0 } else { 100 })
    }
}

fn ids_after<'a, Id: FromStr>(text: &'a str, opening: &'a str) -> impl Iterator<Item = Id> {
    text.split(opening)
        .skip(1)
        .filter_map(|rest| rest.split_once('>')?.0.parse().ok())
}

impl World {
    /// Notes in the message whom it mentions, and returns everyone whom posting it would ping.
    pub fn resolve_mentions(
        &self,
        message: &mut Message,
        allowed: &AllowedMentions,
    ) -> Vec<UserId> {
        let Some(channel) = self.channels.get(&message.channel) else {
            return Vec::new();
        };
        let text = &message.content;
        let parses = |kind| allowed.parse.contains(&kind);

        let mut users: BTreeSet<UserId> = ids_after(text, "<@")
            .chain(ids_after(text, "<@!"))
            .filter(|user| self.users.contains_key(user))
            .filter(|user| parses(Kind::Users) || allowed.users.contains(user))
            .collect();
        // An interaction's answer comes from a webhook, which a reply cannot mention.
        let replied_to = message.reply_to.and_then(|id| channel.messages.get(&id));
        let replied_to = replied_to.filter(|to| allowed.replied_user && to.origin.is_none());
        users.extend(replied_to.map(|to| to.author));
        message.mentioned = users.iter().copied().collect();

        let may_mention_everyone = self
            .require(channel, message.author, Permissions::MENTION_EVERYONE)
            .is_ok();
        let guild = channel.guild.and_then(|id| self.guilds.get(&id));
        let roles: Vec<RoleId> = ids_after(text, "<@&")
            .filter(|role| parses(Kind::Roles) || allowed.roles.contains(role))
            .collect();
        message.mentioned_roles.clone_from(&roles);
        let everyone =
            parses(Kind::Everyone) && (text.contains("@everyone") || text.contains("@here"));
        message.mentions_everyone = everyone && may_mention_everyone && guild.is_some();
        if may_mention_everyone
            && (everyone || !roles.is_empty())
            && let Some(guild) = guild
        {
            let is_pinged =
                |held: &[RoleId]| everyone || held.iter().any(|role| roles.contains(role));
            users.extend(
                guild
                    .members
                    .iter()
                    .filter(|(_, held)| is_pinged(held))
                    .map(|(&id, _)| id),
            );
        }

        users.remove(&message.author);
        users.retain(|&user| message.is_visible_to(user) && self.can_view(channel, user));
        users.into_iter().collect()
    }
}
