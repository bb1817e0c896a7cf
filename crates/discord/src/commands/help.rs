//! `/help` and `/rules`.

use super::{Context, answer};
use crate::interaction::{InteractionContext, Response};
use crate::{Bot, Error, pictures, views};

/// Learn HexRoutes in two minutes, and see what I can do
#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<(), Error> {
    answer(context, async |_, _| {
        Ok(Response::Private(views::help::help()))
    })
    .await
}

/// Read the rules and see the five cards
#[poise::command(slash_command)]
pub async fn rules(context: Context<'_>) -> Result<(), Error> {
    answer(context, rules_page).await
}

pub async fn rules_page(bot: &Bot, interaction: &InteractionContext) -> Result<Response, Error> {
    let mut cards = None;
    if interaction.bot_can_attach() {
        let renderer = bot.renderer;
        cards = Some(
            bot.workers
                .renders
                .run(move || pictures::cards(renderer))
                .await??,
        );
    }
    Ok(Response::Private(views::help::rules(cards)))
}
