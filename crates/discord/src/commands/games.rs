//! `/games`, and finding a player's matches from anywhere.

use hexroutes_matches::Refusal;
use hexroutes_matches::ids::MatchId;
use serenity::all::CreateAutocompleteResponse;

use super::suggestions::suggest_matches;
use super::{Context, Invocation, reply};
use crate::control::Control;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::names::Names;
use crate::picking::{self, Named};
use crate::{Bot, MatchView, plays, views};

/// How many of a server's newest open matches are looked through for a list.
const SERVER_MATCHES: u32 = 200;

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    plays::require_database(bot)?;
    let own = own_matches(bot, interaction).await?;
    let mut others = server_matches(bot, interaction).await?;
    others.retain(|game| {
        (game.live_channel().is_some() || game.is_open_challenge())
            && game.seat_of(interaction.player).is_none()
            && interaction.can_see(bot, game)
    });
    let names = Names::in_matches(bot, own.iter().chain(&others)).await?;
    let list = views::lists::games(interaction.player, &own, &others, &names, bot.clock.now());
    reply(context, Response::Private(list))
}

pub async fn suggest_own(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    suggest_matches(context, typed, own_matches(bot, interaction)).await
}

/// The person's open matches: first those that wait for them, and the most urgent on top.
pub async fn own_matches(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Vec<MatchView>, InteractionError> {
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let stored = bot.matches.lists().open_for(interaction.player).await?;
    bot.limits.charge_listed(interaction.player, stored.len());
    let mut own: Vec<MatchView> = stored
        .iter()
        .map(|game| bot.matches.up_to_date(game))
        .collect();
    let now = bot.clock.now();
    own.sort_by_cached_key(|game| {
        let seat = game.seat_of(interaction.player);
        let is_waiting = seat.is_some_and(|seat| game.waits_for(seat));
        (!is_waiting, game.deadline(now))
    });
    Ok(own)
}

/// The server's newest open matches, or none in a DM.
pub async fn server_matches(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Vec<MatchView>, InteractionError> {
    let Some(server) = interaction.server else {
        return Ok(Vec::new());
    };
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let open = bot.matches.lists().open_in(server, SERVER_MATCHES).await?;
    bot.limits.charge_listed(interaction.player, open.len());
    Ok(open)
}

/// The person's open match with this id.
pub async fn own_match(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
) -> Result<MatchView, InteractionError> {
    match interaction.find_match(bot, id).await? {
        Some(game) if game.seat_of(interaction.player).is_none() => {}
        Some(game) if game.ending().is_none() => return Ok(game),
        Some(game) => return Err(plays::refused(Refusal::Over, Some(&game), interaction).into()),
        None => {}
    }
    Err(InteractionError::refused(views::refusal::NOT_YOUR_MATCH))
}

/// The match that the `match` option names. If its words fit several, `menu` asks which.
pub async fn named_match(
    bot: &Bot,
    interaction: &InteractionContext,
    typed: &str,
    menu: &Control,
) -> Result<MatchView, InteractionError> {
    let id = match picking::read(bot, interaction, typed, own_matches(bot, interaction)).await? {
        Named::Exactly(id) => id,
        Named::Loosely(found) => match &found[..] {
            [] => return Err(InteractionError::refused(views::refusal::NOT_YOUR_MATCH)),
            // A stray word must not cost a match.
            [only] if *menu != Control::PickResign => only.id,
            _ => return Err(picking::ask_which(menu, &found)),
        },
    };
    own_match(bot, interaction, id).await
}

/// The only one of the person's matches that `fits`. Otherwise `menu` asks which.
pub async fn only_match(
    bot: &Bot,
    interaction: &InteractionContext,
    fits: impl Fn(&MatchView) -> bool,
    menu: &Control,
) -> Result<MatchView, InteractionError> {
    let (fitting, others): (Vec<_>, Vec<_>) = own_matches(bot, interaction)
        .await?
        .into_iter()
        .partition(fits);
    let choices = match &fitting[..] {
        [only] => return Ok(only.clone()),
        [] => others,
        _ => fitting,
    };
    if !choices.is_empty() {
        let labels = picking::labels(bot, interaction, &choices).await?;
        return Err(picking::ask_which(menu, &labels));
    }
    // Someone with no match to name is told whose the one here is.
    Err(match bot.matches.stored_in(interaction.channel).await? {
        Some(game) => plays::refused(Refusal::NotAPlayer, Some(&game), interaction).into(),
        None => InteractionError::refused(views::refusal::NO_OPEN_MATCH),
    })
}
