//! `/resign`, and the buttons and the menu that lead to the same.

use hexroutes_matches::ids::MatchId;
use hexroutes_matches::{Action, Refusal};

use super::games::{named_match, only_match, own_match, suggest_own};
use super::{Context, Invocation, reply};
use crate::control::Control;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::{Bot, Error, MatchView, picking, plays, views};

#[poise::command(slash_command)]
pub async fn resign(
    context: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "suggest_own"]
    named: Option<String>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let game = match &named {
        Some(typed) => named_match(bot, interaction, typed, &Control::PickResign).await?,
        None => {
            let is_plain = !is_under_alert(bot, interaction).await?;
            let is_here = |game: &MatchView| is_plain && game.channel() == interaction.channel;
            only_match(bot, interaction, is_here, &Control::PickResign).await?
        }
    };
    // That challenge may have been answered just before this arrived.
    let may_mean_challenge = named.is_none()
        && (bot.caches.second_challenges).contains_key(&(game.id(), interaction.player));
    if needs_confirming(&game) || may_mean_challenge {
        return reply(context, ask_to_resign(&game, interaction)?);
    }
    let answer = resign_now(bot, interaction, &game).await?;
    reply(context, Response::private(answer))
}

/// Whether this is a DM in which another match's alert has come since its own game's board.
async fn is_under_alert(bot: &Bot, interaction: &InteractionContext) -> Result<bool, Error> {
    if interaction.server.is_some() {
        return Ok(false);
    }
    let channel = interaction.channel;
    let waiting = picking::awaiting_move_in_dm(bot, interaction.player, channel).await?;
    Ok(waiting.iter().any(|game| game.channel() != channel))
}

/// Whether more than the match itself is at stake.
pub fn needs_confirming(game: &MatchView) -> bool {
    game.terms().rated && game.has_begun()
}

pub fn ask_to_resign(
    game: &MatchView,
    interaction: &InteractionContext,
) -> Result<Response, InteractionError> {
    let refusal = match (game.seat_of(interaction.player), game.ending()) {
        (Some(seat), None) => {
            let question = views::confirm::resign(game, seat, interaction.player);
            return Ok(Response::Private(question));
        }
        (None, _) => Refusal::NotAPlayer,
        (_, Some(_)) => Refusal::Over,
    };
    Err(plays::refused(refusal, Some(game), interaction).into())
}

/// Returns the answer, which names the match.
pub async fn resign_now(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<String, InteractionError> {
    let game = plays::act(bot, interaction, game.key(), Action::Resign).await?;
    Ok(views::naming::about(&game, views::notices::resigned(&game)))
}

/// A menu is easy to slip on, and may show a challenge that has since begun, so it asks again.
pub async fn resign_picked(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
) -> Result<Response, InteractionError> {
    let game = own_match(bot, interaction, id).await?;
    match game.seat_of(interaction.player) {
        Some(seat) if game.has_begun() => {
            let question = views::confirm::resign(&game, seat, interaction.player);
            Ok(Response::Update(question))
        }
        _ => Ok(Response::update(resign_now(bot, interaction, &game).await?)),
    }
}
