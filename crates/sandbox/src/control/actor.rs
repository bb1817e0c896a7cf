//! Acting as a user, within what Discord's client would let them do.

use serde_json::{Value, json};

use super::{Arg, Interaction, SentMessage, TimedOut, invocation::Invocation};
use crate::{
    Sandbox,
    model::{AttachmentId, Change, ChannelId, File, Message, UserId},
    world::{AllowedMentions, ApiError, InteractionKind},
};

/// Why Discord would not let the user do that. The bot is not told.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error("There is no command /{0} here.")]
    NoSuchCommand(String),
    #[error("You may not use /{0}.")]
    NotPermitted(String),
    #[error("The option “{name}” {problem}.")]
    BadOption { name: String, problem: String },
    #[error("That message has no “{0}” to use.")]
    NoSuchControl(String),
    #[error("A message takes 1 to 2000 characters.")]
    BadLength,
    #[error("That cannot be done in this channel: {0}.")]
    Channel(String),
}

impl From<ApiError> for Refused {
    fn from(error: ApiError) -> Self {
        Self::Channel(error.message.into_owned())
    }
}

/// A user, typing in one channel. Controls are used wherever their message is.
#[derive(Clone)]
pub struct Actor {
    pub user: UserId,
    pub channel: ChannelId,
    sandbox: Sandbox,
    holds: bool,
}

impl Sandbox {
    pub fn actor(&self, user: UserId, channel: ChannelId) -> Actor {
        Actor {
            user,
            channel,
            sandbox: self.clone(),
            holds: false,
        }
    }
}

impl Actor {
    /// The same user elsewhere.
    pub fn in_channel(&self, channel: ChannelId) -> Self {
        Self {
            channel,
            ..self.clone()
        }
    }

    /// An actor whose acts are dated at once, but reach the bot only on `deliver`.
    pub fn held(&self) -> Self {
        Self {
            holds: true,
            ..self.clone()
        }
    }

    /// Runs a command such as `"move"` or `"admin check"`.
    pub fn command(&self, name: &str, args: &[(&str, Arg)]) -> Result<Interaction, Refused> {
        self.invoke(
            InteractionKind::Command,
            Invocation {
                name,
                args,
                focus: None,
            },
        )
    }

    /// Asks for suggestions, having typed `typed` into `option` and given the other `args`.
    pub fn autocomplete(
        &self,
        name: &str,
        option: &str,
        typed: &str,
        args: &[(&str, Arg)],
    ) -> Result<Interaction, Refused> {
        self.invoke(
            InteractionKind::Autocomplete,
            Invocation {
                name,
                args,
                focus: Some((option, typed)),
            },
        )
    }

    fn invoke(
        &self,
        kind: InteractionKind,
        invocation: Invocation,
    ) -> Result<Interaction, Refused> {
        let data = self
            .sandbox
            .world
            .change(|world| invocation.data(world, self.user, self.channel))?;
        self.interact(kind, invocation.name, data, None)
    }

    /// Presses the button with this label or custom id. The snapshot may be out of date.
    pub fn press(&self, message: &Message, name: &str) -> Result<Interaction, Refused> {
        let button = message.button(name).filter(|button| !button.disabled);
        let id = button.and_then(|button| button.custom_id.as_ref());
        let id = id.ok_or_else(|| Refused::NoSuchControl(name.to_owned()))?;
        self.use_control(message, id, json!({ "component_type": 2, "custom_id": id }))
    }

    /// Picks options, by label or value, from the menu with this placeholder or custom id.
    pub fn pick(
        &self,
        message: &Message,
        name: &str,
        picks: &[&str],
    ) -> Result<Interaction, Refused> {
        let missing = |name: &str| Refused::NoSuchControl(name.to_owned());
        let menu = message
            .menu(name)
            .filter(|menu| !menu.disabled)
            .ok_or_else(|| missing(name))?;
        if !(menu.min_values.unwrap_or(1)..=menu.max_values.unwrap_or(1)).contains(&picks.len()) {
            let problem = format!("does not take {} picks", picks.len());
            return Err(Refused::BadOption {
                name: name.to_owned(),
                problem,
            });
        }
        let values = picks.iter().map(|&pick| {
            let by_value = menu.options.iter().find(|option| option.value == pick);
            let option =
                by_value.or_else(|| menu.options.iter().find(|option| option.label == pick));
            option
                .map(|option| &option.value)
                .ok_or_else(|| missing(pick))
        });
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let data = json!({ "component_type": 3, "custom_id": menu.custom_id, "values": values });
        self.use_control(message, &menu.custom_id, data)
    }

    fn use_control(
        &self,
        seen: &Message,
        custom_id: &str,
        data: Value,
    ) -> Result<Interaction, Refused> {
        if !seen.is_visible_to(self.user) {
            return Err(Refused::NoSuchControl(custom_id.to_owned()));
        }
        // Discord attaches the message as it has it, whatever the client was showing.
        let current = self.sandbox.refresh(seen);
        let source = current.as_ref().unwrap_or(seen);
        self.interact(InteractionKind::Component, custom_id, data, Some(source))
    }

    fn interact(
        &self,
        kind: InteractionKind,
        label: &str,
        data: Value,
        source: Option<&Message>,
    ) -> Result<Interaction, Refused> {
        let place = (
            self.user,
            source.map_or(self.channel, |message| message.channel),
        );
        self.sandbox.world.change(|world| {
            let (id, event, answers) =
                world.create_interaction(kind, place, label, data, source)?;
            if !self.holds {
                world.deliver_interaction(id, &event);
            }
            Ok(Interaction {
                id,
                sandbox: self.sandbox.clone(),
                label: label.to_owned(),
                event,
                answers,
            })
        })
    }

    pub fn say(&self, text: &str) -> Result<SentMessage, Refused> {
        self.post(text, None, None)
    }

    /// Says `text` after a mention of the bot.
    pub fn mention_bot(&self, text: &str) -> Result<SentMessage, Refused> {
        self.say(&format!("{} {text}", self.sandbox.bot_id().mention()))
    }

    /// Replies with the ping left on, as it is by default.
    pub fn reply(&self, to: &Message, text: &str) -> Result<SentMessage, Refused> {
        self.post(text, Some((to, true)), None)
    }

    pub fn reply_without_ping(&self, to: &Message, text: &str) -> Result<SentMessage, Refused> {
        self.post(text, Some((to, false)), None)
    }

    /// Posts a message in full generality: perhaps a reply, with or without its ping, and perhaps
    /// with a named file.
    pub fn post(
        &self,
        text: &str,
        reply: Option<(&Message, bool)>,
        file: Option<(&str, &[u8])>,
    ) -> Result<SentMessage, Refused> {
        if text.chars().count() > 2000 || (text.trim().is_empty() && file.is_none()) {
            return Err(Refused::BadLength);
        }
        let channel = reply.map_or(self.channel, |(to, _)| to.channel);
        self.sandbox.world.change(|world| {
            world.may_post(world.visible_channel(channel, self.user)?, self.user)?;
            let mut message = world.new_message(channel, self.user);
            text.clone_into(&mut message.content);
            message.reply_to = reply.map(|(to, _)| to.id);
            if let Some((name, bytes)) = file {
                let id = AttachmentId(world.clock.snowflake());
                message
                    .files
                    .push(File::new(id, name.to_owned(), bytes.to_vec().into()));
            }
            let allowed = AllowedMentions::everything(reply.is_some_and(|(_, ping)| ping));
            message.pinged = world.resolve_mentions(&mut message, &allowed);

            world.store(Change::Posted, &message);
            let event = world.message_event(Change::Posted, &message);
            if !self.holds
                && let Some(event) = &event
            {
                world.dispatch_from_user(event);
            }
            Ok(SentMessage {
                message,
                sandbox: self.sandbox.clone(),
                event,
            })
        })
    }

    /// Changes the text of a message that this user has posted. Whom it mentions stays the same.
    pub fn edit(&self, posted: &Message, text: &str) -> Result<(), Refused> {
        if text.chars().count() > 2000 || text.trim().is_empty() {
            return Err(Refused::BadLength);
        }
        self.sandbox.world.change(|world| {
            let mut message = world.message(posted.channel, posted.id)?.clone();
            if message.author != self.user {
                return Err(Refused::Channel("it is someone else's message".to_owned()));
            }
            text.clone_into(&mut message.content);
            message.edited = Some(world.clock.now());
            world.publish(Change::Edited, &message);
            Ok(())
        })
    }

    /// The channel as this user sees it, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        self.sandbox.messages(self.channel, self.user)
    }

    pub fn transcript(&self) -> String {
        self.sandbox.transcript(self.channel, self.user)
    }

    /// Waits until this user sees a message that passes the test, and returns the newest such.
    pub async fn sees(&self, wanted: impl Fn(&Message) -> bool) -> Result<Message, TimedOut> {
        self.sandbox
            .until_message(self.channel, self.user, wanted)
            .await
    }
}
