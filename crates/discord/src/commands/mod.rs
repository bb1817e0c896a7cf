//! The slash commands. Each gathers its options, does one thing, and hands back an answer.

mod admin;
mod challenge;
mod games;
mod help;
mod history;
mod options;
mod play;
mod settings;

use serenity::all::{self as api, InstallationContext};

use super::interaction::{InteractionContext, Response, respond};
use super::{Bot, Error, views};

pub use help::rules_page;

pub type Data = std::sync::Arc<Bot>;
type Context<'a> = poise::ApplicationContext<'a, Data, Error>;

pub fn all() -> Vec<poise::Command<Data, Error>> {
    let mut commands = vec![
        challenge::challenge(),
        play::play_move(),
        play::premove(),
        play::takeback(),
        play::board(),
        play::hint(),
        games::games(),
        games::resign(),
        games::resume(),
        history::record(),
        history::history(),
        history::replay(),
        history::profile(),
        history::leaderboard(),
        help::help(),
        help::rules(),
        settings::settings(),
        settings::forgetme(),
        admin::admin(),
    ];
    for command in &mut commands {
        command.install_context = Some(vec![InstallationContext::Guild]);
        let anywhere = || {
            vec![
                api::InteractionContext::Guild,
                api::InteractionContext::BotDm,
            ]
        };
        command.interaction_context.get_or_insert_with(anywhere);
    }
    commands
}

/// Answers the command with what `work` decides.
async fn answer(
    context: Context<'_>,
    work: impl AsyncFnOnce(&Bot, &InteractionContext) -> Result<Response, Error>,
) -> Result<(), Error> {
    let (bot, interaction) = (
        context.data(),
        InteractionContext::from(context.interaction),
    );
    respond(bot, &interaction, work(bot, &interaction)).await;
    Ok(())
}

/// Commands answer their own faults, so what gets here is a command that poise could not match:
/// one that a client still remembers from another version.
pub async fn on_error(error: poise::FrameworkError<'_, Data, Error>) {
    let (bot, interaction) = match (&error, error.ctx()) {
        (_, Some(poise::Context::Application(context))) => (context.data(), context.interaction),
        (
            poise::FrameworkError::UnknownInteraction {
                framework,
                interaction,
                ..
            },
            _,
        ) => (framework.user_data, *interaction),
        _ => return,
    };
    tracing::warn!(
        command = interaction.data.name,
        "a command did not match its definition"
    );
    if interaction.data.autocomplete().is_none() {
        respond(bot, &InteractionContext::from(interaction), async {
            Ok(Response::private(views::errors::OUTDATED))
        })
        .await;
    }
}
