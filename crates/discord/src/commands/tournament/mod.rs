//! `/tournament`.

mod create;
mod picking;

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::tournament::Command;
use serenity::all::UserId;

use self::create::create;
use self::picking::{pick, suggest};
use super::{Context, Invocation, reply};
use crate::Tournament;
use crate::interaction::{InteractionError, Response};
use crate::tournaments::{apply, ask_to_leave, private_standings, require_organiser};
use crate::views::tournament::answers;

#[poise::command(
    slash_command,
    subcommands("create", "standings", "list", "withdraw", "result", "cancel"),
    subcommand_required,
    interaction_context = "Guild"
)]
pub async fn tournament(_: Context<'_>) -> Result<(), InteractionError> {
    Ok(())
}

fn is_open(tournament: &Tournament) -> bool {
    tournament.ended_at().is_none()
}

#[poise::command(slash_command)]
async fn standings(
    context: Context<'_>,
    #[autocomplete = "suggest"] name: Option<String>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    // Just after one edition ends, the next has nothing to show.
    let is_of_interest =
        |each: &Tournament| each.plan().series.is_none() || !each.entrants().is_empty();
    let tournament = pick(bot, interaction, name.as_deref(), is_of_interest).await?;
    let content = private_standings(bot, interaction, &tournament, 0).await?;
    reply(context, Response::Private(content))
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let visible = picking::visible(bot, interaction).await?;
    reply(context, Response::private(answers::list(&visible)))
}

#[poise::command(slash_command)]
async fn withdraw(
    context: Context<'_>,
    #[autocomplete = "suggest"] name: Option<String>,
    player: Option<UserId>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let by = interaction.player;
    let player = player.map_or(by, |id| PlayerId(id.into()));
    if player != by {
        require_organiser(interaction)?;
    }
    let is_theirs =
        |tournament: &Tournament| is_open(tournament) && tournament.seed_of(player).is_some();
    let tournament = pick(bot, interaction, name.as_deref(), is_theirs).await?;
    if player == by {
        return reply(context, ask_to_leave(bot, interaction, &tournament).await?);
    }
    let after = apply(
        bot,
        interaction,
        tournament.id(),
        &Command::Remove { player, by },
    )
    .await?;
    reply(context, Response::private(answers::announced(&after)))
}

/// Both players are named, so that a repeat cannot land on the next round's game.
#[poise::command(slash_command)]
async fn result(
    context: Context<'_>,
    winner: UserId,
    loser: UserId,
    #[rename = "void"] is_void: Option<bool>,
    #[autocomplete = "suggest"] name: Option<String>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    require_organiser(interaction)?;
    let [winner, loser] = [winner, loser].map(|id| PlayerId(id.into()));
    // An ended tournament is changed only if it is named, or if none is running.
    let fit = |each: &Tournament| {
        let has_both = [winner, loser]
            .iter()
            .all(|&player| each.seed_of(player).is_some());
        (
            each.is_running(),
            each.has_begun(),
            has_both && is_open(each),
        )
    };
    let tournament = pick(bot, interaction, name.as_deref(), fit).await?;
    let command = Command::SetResult {
        winner,
        loser,
        is_void: is_void == Some(true),
        by: interaction.player,
    };
    let after = apply(bot, interaction, tournament.id(), &command).await?;
    reply(context, Response::private(answers::announced(&after)))
}

#[poise::command(slash_command)]
async fn cancel(
    context: Context<'_>,
    #[autocomplete = "suggest"] name: Option<String>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    require_organiser(interaction)?;
    let tournament = pick(bot, interaction, name.as_deref(), is_open).await?;
    let question = answers::confirm_cancel(&tournament);
    reply(context, Response::Private(question))
}
