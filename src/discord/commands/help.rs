//! `/help` and `/rules`.

use super::{Context, answer};
use crate::discord::interaction::{Answer, Asker};
use crate::discord::{Bot, Fault, views};
use hexroutes_render as render;

/// Learn HexRoutes in two minutes, and see what I can do
#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<(), Fault> {
    answer(context, async |_, _| {
        Ok(Answer::Private(views::help::help()))
    })
    .await
}

/// Read the rules and see the five cards
#[poise::command(slash_command)]
pub async fn rules(context: Context<'_>) -> Result<(), Fault> {
    answer(context, rules_page).await
}

pub async fn rules_page(bot: &Bot, asker: &Asker) -> Result<Answer, Fault> {
    let mut cards = None;
    if asker.bot_can_attach() {
        cards = Some(bot.workers.renders.run(render::cards_png).await??);
    }
    Ok(Answer::Private(views::help::rules(cards)))
}
