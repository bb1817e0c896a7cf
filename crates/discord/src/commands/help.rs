//! `/help` and `/rules`.

use super::{Context, Invocation, reply};
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::{Bot, pictures, views};
use hexroutes_words::Language;

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<(), InteractionError> {
    reply(context, Response::Private(views::help::help()))
}

#[poise::command(slash_command)]
pub async fn rules(context: Context<'_>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    reply(context, rules_page(bot, interaction).await?)
}

pub async fn rules_page(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Response, InteractionError> {
    let mut cards = None;
    if interaction.bot_can_attach() {
        let renderer = bot.renderer;
        let draw = move || pictures::cards(renderer);
        cards = Some(
            bot.workers
                .pictures
                .run(interaction.player, Language::current().carried(draw))
                .await??,
        );
    }
    Ok(Response::Private(views::help::rules(cards)))
}
