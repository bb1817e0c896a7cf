//! Running a command through poise, and sending the response that it ends with.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use hexroutes_service::lock;
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    self as api, CommandDataOption, CommandDataOptionValue, CommandInteraction, Interaction,
    ShardManager,
};

use super::Context;
use crate::interaction::{InteractionContext, InteractionError, Response, respond};
use crate::{Bot, Error, typing};

/// One use of a command, which the command gets from `context.data()`.
pub struct Invocation {
    pub bot: Arc<Bot>,
    pub interaction: InteractionContext,
    response: Mutex<Option<Response>>,
}

/// Ends a command with its response. poise's commands cannot return a value.
pub fn reply(context: Context<'_>, response: Response) -> Result<(), InteractionError> {
    *lock(&context.data().response) = Some(response);
    Ok(())
}

pub struct Commands(FrameworkOptions<Invocation, InteractionError>);

type Framework<'a> = FrameworkContext<'a, Invocation, InteractionError>;

impl Commands {
    pub fn new() -> Self {
        Self(FrameworkOptions {
            commands: super::all(),
            // Otherwise poise remembers every user and channel that has ever used a command.
            manual_cooldowns: true,
            ..FrameworkOptions::default()
        })
    }

    /// Answers a command, or a request for suggestions.
    pub async fn dispatch(
        &self,
        bot: &Arc<Bot>,
        serenity_context: &api::Context,
        shard_manager: &Arc<ShardManager>,
        event: &Interaction,
    ) {
        let (Interaction::Command(command) | Interaction::Autocomplete(command)) = event else {
            return;
        };
        let mut command = command.clone();
        clean_text(&mut command.data.options);
        let command = &command;
        let invocation = Invocation {
            bot: Arc::clone(bot),
            interaction: InteractionContext::from(command),
            response: Mutex::default(),
        };
        let framework = FrameworkContext {
            serenity_context,
            bot_id: bot.identity.user.0.into(),
            options: &self.0,
            user_data: &invocation,
            shard_manager,
        };
        if matches!(event, Interaction::Command(_)) {
            respond(bot, &invocation.interaction, run(framework, command)).await;
        } else {
            autocomplete(framework, command).await;
        }
    }
}

/// Every command reads its options as if they had been typed plainly.
fn clean_text(options: &mut [CommandDataOption]) {
    for option in options {
        match &mut option.value {
            // A tournament's name keeps its apostrophes and its emoji.
            _ if option.name == "name" => {}
            CommandDataOptionValue::String(text)
            | CommandDataOptionValue::Autocomplete { value: text, .. } => {
                *text = typing::clean(text)
            }
            CommandDataOptionValue::SubCommand(inner)
            | CommandDataOptionValue::SubCommandGroup(inner) => clean_text(inner),
            _ => {}
        }
    }
}

async fn run(
    framework: Framework<'_>,
    command: &CommandInteraction,
) -> Result<Response, InteractionError> {
    let (has_responded, data) = (AtomicBool::new(false), no_invocation_data());
    let (options, mut tree) = (command.data.options(), Vec::new());
    let ran = poise::dispatch_interaction(
        framework,
        command,
        &has_responded,
        &data,
        &options,
        &mut tree,
    );
    match ran.await {
        Ok(()) => {
            let response = lock(&framework.user_data.response).take();
            response.ok_or_else(InteractionError::outdated)
        }
        Err(FrameworkError::Command { error, .. }) => Err(error),
        Err(FrameworkError::CommandPanic { .. }) => Err(Error::Panicked.into()),
        // A client can remember a command from another version.
        Err(error) => {
            tracing::warn!(%error, "a command did not match its definition");
            Err(InteractionError::outdated())
        }
    }
}

async fn autocomplete(framework: Framework<'_>, command: &CommandInteraction) {
    let (has_responded, data) = (AtomicBool::new(false), no_invocation_data());
    let (options, mut tree) = (command.data.options(), Vec::new());
    let ran = poise::dispatch_autocomplete(
        framework,
        command,
        &has_responded,
        &data,
        &options,
        &mut tree,
    );
    if let Err(error) = ran.await {
        tracing::warn!(%error, "an autocomplete failed");
    }
}

fn no_invocation_data() -> tokio::sync::Mutex<Box<dyn std::any::Any + Send + Sync>> {
    tokio::sync::Mutex::new(Box::new(()))
}
