//! Endpoints that answer an interaction. They need no permission in the channel.

use serde::Deserialize;
use serde_json::Value;

use super::{body::Body, caps, draft::Draft, route::Webhook};
use crate::{
    model::{Answer, AnswerKind, Change, Choice, InteractionId, Message},
    world::{ApiError, InteractionKind, InteractionRecord, World},
};

#[derive(Deserialize)]
struct Callback<Data> {
    r#type: u8,
    data: Option<Data>,
}

#[derive(Default, Deserialize)]
struct Suggestions {
    choices: Vec<Choice>,
}

fn data<'a, Data: Default + Deserialize<'a>>(body: &'a Body) -> Result<Data, ApiError> {
    Ok(body.parse::<Callback<Data>>()?.data.unwrap_or_default())
}

fn answer_kind(interaction: InteractionKind, body: &Body) -> Result<AnswerKind, ApiError> {
    use InteractionKind::{Autocomplete, Command, Component};
    match (
        body.parse::<Callback<serde::de::IgnoredAny>>()?.r#type,
        interaction,
    ) {
        (4, Command | Component) => Ok(AnswerKind::Reply),
        (5, Command | Component) => Ok(AnswerKind::DeferredReply),
        (6, Component) => Ok(AnswerKind::Acknowledged),
        (7, Component) => Ok(AnswerKind::Update),
        (8, Autocomplete) => Ok(AnswerKind::Choices),
        (other, _) => Err(ApiError::invalid(format!(
            "callback type {other} does not suit this interaction"
        ))),
    }
}

impl World {
    pub(super) fn callback(
        &mut self,
        id: InteractionId,
        token: &str,
        body: &Body,
    ) -> Result<(), ApiError> {
        let record = self
            .interaction_with_token(token)
            .filter(|record| record.origin.interaction == id);
        let record = record.ok_or(ApiError::UNKNOWN_INTERACTION.violation_if(true))?;
        if record.is_answered() {
            return Err(
                ApiError::ANSWERED_TWICE.violation_if(record.deliveries == 1 && !record.excused)
            );
        }
        if record.is_overdue() {
            // It stays unanswered, and is reported as that.
            return Err(ApiError::UNKNOWN_INTERACTION);
        }
        let (kind, latency) = (answer_kind(record.kind, body)?, record.created.elapsed());
        let (channel, source) = (record.channel, record.origin.source);

        let mut answer = Answer {
            kind,
            latency,
            message: None,
            deleted: false,
            follow_ups: Vec::new(),
            choices: Vec::new(),
        };
        let responded = match (kind, source) {
            (AnswerKind::Reply | AnswerKind::DeferredReply, _) => self
                .post_answer(id, data(body)?, body, kind == AnswerKind::DeferredReply)
                .map(Some),
            (AnswerKind::Update, Some(source)) => {
                let draft = data(body)?;
                self.message(channel, source)
                    .cloned()
                    .and_then(|old| self.edit_answer(old, draft, body))
                    .map(Some)
            }
            (AnswerKind::Choices, _) => {
                answer.choices = data::<Suggestions>(body)?.choices;
                caps::check_choices(&answer.choices).map(|_| None)
            }
            _ => Ok(None),
        };

        let record = self
            .interactions
            .get_mut(&id)
            .ok_or(ApiError::UNKNOWN_INTERACTION)?;
        // A message or channel that vanished under the bot is not its fault.
        answer.message = responded.inspect_err(|error| record.excused |= !error.avoidable)?;
        record.original = answer.message.as_ref().map(|message| message.id).or(source);
        record.answer.send_replace(Some(answer));
        Ok(())
    }

    fn post_answer(
        &mut self,
        id: InteractionId,
        draft: Draft,
        body: &Body,
        loading: bool,
    ) -> Result<Message, ApiError> {
        let record = self
            .interactions
            .get(&id)
            .ok_or(ApiError::UNKNOWN_INTERACTION)?;
        let (channel, origin) = (record.channel, record.origin.clone());
        if !self.channels.contains_key(&channel) {
            return Err(ApiError::UNKNOWN_CHANNEL);
        }
        let only_for = draft.is_ephemeral().then_some(origin.user);
        let blank = Message {
            origin: Some(origin),
            only_for,
            loading,
            ..self.new_message(channel, self.bot)
        };
        let message = if loading {
            blank
        } else {
            self.compose(blank, draft, &body.uploads)?
        };
        self.publish(Change::Posted, &message);
        Ok(message)
    }

    fn edit_answer(
        &mut self,
        message: Message,
        draft: Draft,
        body: &Body,
    ) -> Result<Message, ApiError> {
        if !message.is_ephemeral()
            && let Some(channel) = self.channels.get(&message.channel)
        {
            self.check_active(channel, self.bot)?;
        }
        let message = self.revise(message, draft, &body.uploads)?;
        self.publish(Change::Edited, &message);
        Ok(message)
    }

    /// The interaction behind a token that is answered and still good.
    fn open_webhook(&self, hook: &Webhook) -> Result<&InteractionRecord, ApiError> {
        let record = match self.interaction_with_token(&hook.token) {
            Some(record) if hook.application == self.bot => record,
            _ => return Err(ApiError::BAD_WEBHOOK_TOKEN.violation_if(true)),
        };
        if !record.is_answered() {
            return Err(ApiError::UNKNOWN_WEBHOOK.violation_if(!record.excused));
        }
        if self.clock.now() > record.token_expires {
            // If it is only moments old in real time, the clock jumped while the bot was at work.
            return Err(ApiError::BAD_WEBHOOK_TOKEN.violation_if(record.is_overdue()));
        }
        Ok(record)
    }

    fn webhook_message(&self, hook: &Webhook) -> Result<&Message, ApiError> {
        let record = self.open_webhook(hook)?;
        let id = hook
            .message
            .or(record.original)
            .ok_or(ApiError::UNKNOWN_MESSAGE)?;
        let message = self.message(record.channel, id)?;
        let is_its_own = message
            .origin
            .as_ref()
            .is_some_and(|origin| origin.interaction == record.origin.interaction);
        if is_its_own || record.original == Some(id) {
            Ok(message)
        } else {
            Err(ApiError::UNKNOWN_MESSAGE)
        }
    }

    pub(super) fn get_response(&self, hook: &Webhook) -> Result<Value, ApiError> {
        Ok(self.message_json(self.webhook_message(hook)?, false))
    }

    pub(super) fn edit_response(&mut self, hook: &Webhook, body: &Body) -> Result<Value, ApiError> {
        let message = self.edit_answer(self.webhook_message(hook)?.clone(), body.parse()?, body)?;
        let record = self.open_webhook(hook)?;
        record.amend_answer(|answer| {
            let shown = answer.message.as_ref().map(|shown| shown.id);
            if [record.original, shown].contains(&Some(message.id)) {
                answer.message = Some(message.clone());
            }
            if let Some(old) = answer
                .follow_ups
                .iter_mut()
                .find(|old| old.id == message.id)
            {
                *old = message.clone();
            }
        });
        Ok(self.message_json(&message, false))
    }

    pub(super) fn delete_response(&mut self, hook: &Webhook) -> Result<(), ApiError> {
        let message = self.webhook_message(hook)?.clone();
        let record = self.open_webhook(hook)?;
        record.amend_answer(|answer| answer.deleted |= record.original == Some(message.id));
        self.publish(Change::Deleted, &message);
        Ok(())
    }

    pub(super) fn follow_up(&mut self, hook: &Webhook, body: &Body) -> Result<Value, ApiError> {
        let record = self.open_webhook(hook)?;
        let id = record.origin.interaction;
        if record.lost_placeholder() {
            return Err(ApiError::UNKNOWN_WEBHOOK);
        }
        if record.is_loading() {
            // Discord still lets this fill in the placeholder, but has deprecated it.
            if !record.excused {
                let violation = format!(
                    "`{}` was deferred, then followed up instead of edited",
                    record.label
                );
                self.journal.add_violation(violation);
            }
            return self.edit_response(hook, body);
        }
        let message = self.post_answer(id, body.parse()?, body, false)?;
        self.open_webhook(hook)?.amend_answer(|answer| {
            if answer.message.as_ref().is_none_or(|shown| shown.loading) {
                answer.message = Some(message.clone());
            }
            answer.follow_ups.push(message.clone());
        });
        Ok(self.message_json(&message, false))
    }
}
