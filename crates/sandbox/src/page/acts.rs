//! What the visitor does, passed on to the sandbox as a user's acts.

use std::{sync::Arc, time::Duration};

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use serde_json::json;
use tokio::time::timeout;

use super::{CommandShortcut, Page, Seat, shortcut::Effect};
use crate::{Actor, Arg, Choice, Interaction, Message, MessageId, Refused, world::ANSWER_LIMIT};

#[derive(Deserialize)]
pub struct Request {
    seat: Seat,
    act: Act,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Act {
    Say {
        text: String,
        reply_to: Option<MessageId>,
        ping: bool,
        file: Option<Upload>,
    },
    Edit {
        message: MessageId,
        text: String,
    },
    Command {
        name: String,
        args: Vec<(String, Arg)>,
    },
    Suggest {
        name: String,
        args: Vec<(String, Arg)>,
        option: String,
        typed: String,
    },
    Press {
        message: MessageId,
        button: String,
    },
    Pick {
        message: MessageId,
        menu: String,
        values: Vec<String>,
    },
    Dismiss {
        message: MessageId,
    },
    Delete {
        message: MessageId,
    },
    DeleteThread,
    SkipAhead {
        minutes: u16,
    },
    SetLocale {
        locale: String,
    },
    Shortcut {
        index: usize,
    },
}

#[derive(Deserialize)]
struct Upload {
    name: String,
    bytes: Vec<u8>,
}

/// Worded for the visitor.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Refused(#[from] Refused),
    #[error("That message is gone.")]
    MessageGone,
    #[error("Only a moderator can delete that.")]
    NotAModerator,
    #[error("This channel is not a thread.")]
    NotAThread,
    #[error("The bot did not answer in time.")]
    Unanswered,
    #[error("The demo has restarted. Reload the page.")]
    Outdated,
}

pub async fn handle(State(page): State<Arc<Page>>, Json(request): Json<Request>) -> Response {
    match page.perform(request).await {
        Ok(choices) => Json(json!({ "choices": choices })).into_response(),
        Err(failure) => (StatusCode::CONFLICT, failure.to_string()).into_response(),
    }
}

impl Page {
    /// Returns the bot's suggestions, if the act asked for any.
    async fn perform(&self, Request { seat, act }: Request) -> Result<Vec<Choice>, Failure> {
        let actor = self.actor(seat).ok_or(Failure::Outdated)?;
        let interaction = match act {
            Act::Say {
                text,
                reply_to,
                ping,
                file,
            } => {
                let replied_to = reply_to.map(|id| find(&actor, id)).transpose()?;
                let file = file
                    .as_ref()
                    .map(|file| (file.name.as_str(), file.bytes.as_slice()));
                actor.post(&text, replied_to.as_ref().map(|to| (to, ping)), file)?;
                return Ok(Vec::new());
            }
            Act::Edit { message, text } => {
                actor.edit(&find(&actor, message)?, &text)?;
                return Ok(Vec::new());
            }
            Act::Dismiss { message } => {
                let private = Some(find(&actor, message)?).filter(Message::is_ephemeral);
                self.sandbox
                    .delete_message(&private.ok_or(Failure::MessageGone)?);
                return Ok(Vec::new());
            }
            Act::Delete { message } => {
                self.require_moderator(seat)?;
                self.sandbox.delete_message(&find(&actor, message)?);
                return Ok(Vec::new());
            }
            Act::DeleteThread => {
                self.require_moderator(seat)?;
                let channel = self.sandbox.channel(seat.channel);
                let thread = channel.filter(|channel| channel.parent.is_some());
                self.sandbox
                    .delete_channel(thread.ok_or(Failure::NotAThread)?.id);
                return Ok(Vec::new());
            }
            Act::SkipAhead { minutes } => {
                self.sandbox.advance(Duration::from_mins(minutes.into()));
                return Ok(Vec::new());
            }
            Act::SetLocale { locale } => {
                for persona in &self.setup.personas {
                    self.sandbox.set_locale(persona.user, &locale);
                }
                return Ok(Vec::new());
            }
            Act::Command { name, args } => actor.command(&name, &borrowed(&args))?,
            Act::Suggest {
                name,
                args,
                option,
                typed,
            } => actor.autocomplete(&name, &option, &typed, &borrowed(&args))?,
            Act::Press { message, button } => actor.press(&find(&actor, message)?, &button)?,
            Act::Pick {
                message,
                menu,
                values,
            } => {
                let values: Vec<&str> = values.iter().map(String::as_str).collect();
                actor.pick(&find(&actor, message)?, &menu, &values)?
            }
            Act::Shortcut { index } => {
                match &self
                    .setup
                    .shortcuts
                    .get(index)
                    .ok_or(Failure::Outdated)?
                    .effect
                {
                    Effect::Command(command) => take_shortcut(&actor, command).await?,
                    Effect::Call(start) => {
                        start(actor);
                        return Ok(Vec::new());
                    }
                }
            }
        };
        first_response(&interaction).await
    }

    fn require_moderator(&self, seat: Seat) -> Result<(), Failure> {
        self.moderates(seat)
            .then_some(())
            .ok_or(Failure::NotAModerator)
    }
}

/// Returns the last interaction that the shortcut made.
async fn take_shortcut(actor: &Actor, shortcut: &CommandShortcut) -> Result<Interaction, Failure> {
    let command = actor.command(&shortcut.name, &borrowed(&shortcut.args))?;
    let Some(label) = &shortcut.press else {
        return Ok(command);
    };
    first_response(&command).await?;
    let answer = command.answer().await.or(Err(Failure::Unanswered))?;
    match answer
        .message
        .filter(|message| message.button(label).is_some())
    {
        Some(message) => Ok(actor.press(&message, label)?),
        // The bot has said something else, such as a refusal, which the visitor can read.
        None => Ok(command),
    }
}

async fn first_response(interaction: &Interaction) -> Result<Vec<Choice>, Failure> {
    let choices = timeout(
        ANSWER_LIMIT,
        interaction.until(|answer| Some(answer.choices.clone())),
    )
    .await;
    choices.ok().and_then(Result::ok).ok_or(Failure::Unanswered)
}

fn find(actor: &Actor, id: MessageId) -> Result<Message, Failure> {
    actor
        .messages()
        .into_iter()
        .find(|message| message.id == id)
        .ok_or(Failure::MessageGone)
}

fn borrowed(args: &[(String, Arg)]) -> Vec<(&str, Arg)> {
    args.iter()
        .map(|(name, arg)| (name.as_str(), arg.clone()))
        .collect()
}
