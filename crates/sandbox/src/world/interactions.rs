//! An interaction's life: created, delivered, and answered in time or not.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::watch;

use super::{ApiError, World};
use crate::{
    Violation,
    gateway::{Event, Intents},
    model::{
        Answer, ChannelId, GuildId, InteractionId, Layout, Message, MessageId, Origin, Permissions,
        Time, UserId,
    },
};

pub const ANSWER_LIMIT: Duration = Duration::from_secs(3);
const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60);
/// An interaction that reaches the bot later than this has not had a fair chance.
const FAIR_DELIVERY: Duration = Duration::from_secs(1);
/// How long a bot may take to get over a fault whose end it cannot see.
const RECOVERY: Duration = Duration::from_secs(15);
const TOKEN_PREFIX: &str = "interaction-token-";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InteractionKind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
}

pub struct InteractionRecord {
    pub kind: InteractionKind,
    pub origin: Origin,
    /// The command or custom id, for reports.
    pub label: String,
    pub channel: ChannelId,
    pub guild: Option<GuildId>,
    /// In real time, so that a jump of the clock cannot make an answer late.
    pub created: Instant,
    pub token_expires: Time,
    pub deliveries: u32,
    /// Whether a connection was there to take it when it was made.
    pub went_out: bool,
    /// Whether something outside the bot's control may have spoiled its answer.
    pub excused: bool,
    /// The message that `@original` names.
    pub original: Option<MessageId>,
    pub answer: watch::Sender<Option<Answer>>,
}

impl InteractionRecord {
    pub fn is_answered(&self) -> bool {
        self.answer.borrow().is_some()
    }

    pub fn is_loading(&self) -> bool {
        self.answer
            .borrow()
            .as_ref()
            .is_some_and(Answer::is_loading)
    }

    /// Whether a deferred reply was deleted before anything filled it in.
    pub fn lost_placeholder(&self) -> bool {
        self.answer.borrow().as_ref().is_some_and(|answer| {
            answer.deleted
                && answer
                    .message
                    .as_ref()
                    .is_some_and(|message| message.loading)
        })
    }

    pub fn is_overdue(&self) -> bool {
        self.created.elapsed() > ANSWER_LIMIT
    }

    pub fn amend_answer(&self, amend: impl FnOnce(&mut Answer)) {
        self.answer.send_modify(|answer| {
            if let Some(answer) = answer {
                amend(answer);
            }
        });
    }
}

impl World {
    /// Creates an interaction without delivering it. `source` is the message under a control.
    pub fn create_interaction(
        &mut self,
        kind: InteractionKind,
        (user, channel_id): (UserId, ChannelId),
        label: &str,
        data: Value,
        source: Option<&Message>,
    ) -> Result<(InteractionId, Event, watch::Receiver<Option<Answer>>), ApiError> {
        let id = InteractionId(self.clock.snowflake());
        let channel = self.visible_channel(channel_id, user)?;
        let guild = channel.guild;
        if channel.layout() == Some(Layout::Forum) {
            return Err(ApiError::NOT_A_TEXT_CHANNEL);
        }
        let app_permissions = match guild.and_then(|guild| self.guilds.get(&guild)) {
            Some(guild) if !guild.commands_installed => return Err(ApiError::UNKNOWN_APPLICATION),
            // Nothing in the interaction then shows that the bot cannot post.
            Some(guild) if !guild.members.contains_key(&self.bot) => Permissions::ORDINARY,
            _ => self.permissions(channel, self.bot),
        };

        let mut payload = json!({
            "id": id,
            "application_id": self.bot,
            "type": kind as u8,
            "token": format!("{TOKEN_PREFIX}{id}"),
            "version": 1,
            "channel_id": channel_id,
            "app_permissions": app_permissions,
            "locale": self.users.get(&user).map(|user| &user.locale),
            "entitlements": [],
            "authorizing_integration_owners": { "0": guild.unwrap_or(GuildId(0)) },
            "context": u8::from(guild.is_none()),
            "attachment_size_limit": 10 << 20,
        });
        payload["data"] = data;
        payload["channel"] = self.channel_json_for(channel, user);
        if let Some(guild) = guild {
            payload["guild_id"] = json!(guild);
            payload["guild"] = json!({ "id": guild, "locale": "en-US", "features": [] });
            payload["guild_locale"] = json!("en-US");
            payload["member"] = self.member_json_in(channel, user).into();
        } else {
            payload["user"] = self.user_json(user);
        }
        if let Some(source) = source {
            payload["message"] = self.message_json(source, false);
        }

        let (answer, answers) = watch::channel(None);
        let source = source.map(|message| message.id);
        let command = source.is_none().then(|| label.to_owned());
        let record = InteractionRecord {
            kind,
            origin: Origin {
                interaction: id,
                user,
                command,
                source,
            },
            label: label.to_owned(),
            channel: channel_id,
            guild,
            created: Instant::now(),
            token_expires: id.created() + TOKEN_LIFETIME,
            deliveries: 0,
            went_out: false,
            excused: id.created() < self.faults.recovering_until,
            original: None,
            answer,
        };
        self.interactions.insert(id, record);
        Ok((
            id,
            Event::new("INTERACTION_CREATE", guild, Intents::NONE, &payload),
            answers,
        ))
    }

    pub fn deliver_interaction(&mut self, id: InteractionId, event: &Event) {
        let sent = self.dispatch_from_user(event);
        if let Some(record) = self.interactions.get_mut(&id) {
            record.deliveries += sent.max(1);
            record.went_out |= sent > 0;
            record.excused |=
                sent == 0 || record.created.elapsed() + self.gateway.delay > FAIR_DELIVERY;
        }
    }

    pub fn interaction_with_token(&self, token: &str) -> Option<&InteractionRecord> {
        self.interactions
            .get(&token.strip_prefix(TOKEN_PREFIX)?.parse().ok()?)
    }

    /// Excuses the interactions that a shard may have been answering when it was cut off.
    pub fn excuse_in_flight(&mut self, carries: impl Fn(Option<GuildId>) -> bool) {
        for record in self.interactions.values_mut() {
            record.excused |= carries(record.guild) && !record.is_overdue();
        }
    }

    pub fn excuse_while_recovering(&mut self) {
        self.excuse_in_flight(|_| true);
        self.faults.recovering_until = self.clock.now() + RECOVERY;
    }

    /// Keeps a jump of the clock from killing the tokens of answers that are under way.
    pub fn extend_tokens_in_flight(&mut self, by: Duration) {
        for record in self.interactions.values_mut() {
            if !record.is_overdue() && (!record.is_answered() || record.is_loading()) {
                record.token_expires = record.token_expires + by;
            }
        }
    }

    pub fn missed_interactions(&self) -> impl Iterator<Item = Violation> {
        self.interactions
            .values()
            .filter(|record| record.deliveries > 0 && !record.excused)
            .filter(|record| record.is_overdue() && !record.is_answered())
            .map(|record| Violation(format!("`{}` was not answered within 3 s", record.label)))
    }
}
