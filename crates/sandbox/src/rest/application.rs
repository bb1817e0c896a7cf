//! Endpoints about the bot itself and the people it meets.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{body::Body, caps};
use crate::{
    model::{Command, CommandId, GuildId, UserId},
    world::{ApiError, World},
};

const CREATIONS_A_DAY: u32 = 200;
const GUILDS_A_PAGE: usize = 200;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const MESSAGE_CONTENT_GRANTED: u64 = 1 << 19;

#[derive(Deserialize)]
struct NewDm {
    recipient_id: UserId,
}

impl World {
    pub(super) fn gateway_bot_json(&self) -> Value {
        let (now, today) = (self.clock.now(), self.gateway.identifies_today);
        let (total, used) = (self.options.identify_allowance, today.used(now));
        let reset_after = if used == 0 {
            DAY
        } else {
            today.ends().since(now)
        };
        json!({
            "url": self.gateway_url(),
            "shards": self.options.shards,
            "session_start_limit": {
                "total": total,
                "remaining": total.saturating_sub(used),
                "reset_after": reset_after.as_millis() as u64,
                "max_concurrency": self.options.max_concurrency.unwrap_or(1),
            },
        })
    }

    pub(super) fn application_json(&self, id: UserId) -> Value {
        json!({
            "id": id,
            "name": self.users.get(&id).map(|bot| &bot.name),
            "description": "",
            "icon": null,
            "bot": self.user_json(id),
            "bot_public": true,
            "bot_require_code_grant": false,
            "owner": self.user_json(self.bystander),
            "verify_key": "",
            "flags": if self.options.privileged_intents { MESSAGE_CONTENT_GRANTED } else { 0 },
            "approximate_guild_count": self.guilds.keys().filter(|&&guild| self.is_member(guild, id)).count(),
        })
    }

    pub(super) fn guilds_json(&self, member: UserId, after: Option<GuildId>) -> Value {
        let mut guilds: Vec<_> = self.guilds.iter().collect();
        guilds.sort_by_key(|&(id, _)| id);
        guilds
            .into_iter()
            .filter(|&(&id, _)| Some(id) > after && self.is_member(id, member))
            .take(GUILDS_A_PAGE)
            .map(|(id, guild)| json!({ "id": id, "name": guild.name }))
            .collect()
    }

    pub(super) fn register_commands(&mut self, body: &Body) -> Result<Value, ApiError> {
        let mut commands: Vec<Command> = body.parse()?;
        caps::check_commands(&commands)?;
        for command in &mut commands {
            command.id = self
                .commands
                .iter()
                .find(|old| old.name == command.name)
                .and_then(|old| old.id);
            if command.id.is_none() {
                if self.limits.command_creations.count(self.clock.now(), DAY) > CREATIONS_A_DAY {
                    return Err(ApiError::TOO_MANY_CREATIONS);
                }
                command.id = Some(CommandId(self.clock.snowflake()));
            }
        }
        self.commands = commands;
        let registered = self.commands.iter().map(|command| {
            let mut json = json!(command);
            json["type"] = json!(1);
            json["application_id"] = json!(self.bot);
            json["version"] = json!(command.id);
            json
        });
        Ok(registered.collect())
    }

    /// Succeeds even when the user's DMs are closed: only sending finds that out.
    pub(super) fn create_dm(&mut self, body: &Body) -> Result<Value, ApiError> {
        let NewDm { recipient_id } = body.parse()?;
        if self.users.get(&recipient_id).is_none_or(|user| user.is_bot) {
            return Err(ApiError::BAD_RECIPIENT);
        }
        let channel = self.open_dm(recipient_id);
        Ok(self.channel_json(self.visible_channel(channel, self.bot)?))
    }

    pub(super) fn get_member(&self, guild: GuildId, user: UserId) -> Result<Value, ApiError> {
        if !self.is_member(guild, self.bot) {
            return Err(ApiError::UNKNOWN_GUILD);
        }
        self.member_json(guild, user)
            .ok_or(ApiError::UNKNOWN_MEMBER)
    }
}
