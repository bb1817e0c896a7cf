//! Finding the tournament that a command means.

use hexroutes_matches::ids::TournamentId;
use hexroutes_words::message;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use crate::commands::{Context, Invocation};
use crate::interaction::{InteractionContext, InteractionError};
use crate::messages::Audience;
use crate::typing::search_key;
use crate::views::naming::MAX_CHOICES;
use crate::views::tournament::answers;
use crate::{Bot, Tournament};

const ENDED_SHOWN: u32 = 5;

/// The server's open tournaments and then its latest ended ones, as far as the person can see them.
pub async fn visible(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Vec<Tournament>, InteractionError> {
    let server = interaction.server.ok_or_else(InteractionError::outdated)?;
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let mut all = bot.tournaments.open_in(server).await?;
    all.extend(bot.tournaments.ended_in(server, ENDED_SHOWN).await?);
    all.retain(|tournament| {
        tournament.seed_of(interaction.player).is_some()
            || is_here(tournament, interaction)
            || interaction.sees_channel(bot, tournament.channel, Audience::Channel)
    });
    Ok(all)
}

fn is_here(tournament: &Tournament, interaction: &InteractionContext) -> bool {
    tournament.channel == interaction.parent.unwrap_or(interaction.channel)
}

fn has_words(tournament: &Tournament, typed: &str) -> bool {
    let (label, wanted) = (answers::label(tournament), search_key(typed));
    match wanted.is_empty() {
        // A name may be all symbols.
        true => label.contains(typed.trim()),
        false => wanted
            .split(' ')
            .all(|word| search_key(&label).contains(word)),
    }
}

/// The one that is named. Among several, those of the best `fit` come first, then the open ones, and then
/// those of this channel. Of ended ones, the latest is meant.
pub async fn pick<Fit: Ord>(
    bot: &Bot,
    interaction: &InteractionContext,
    name: Option<&str>,
    fit: impl Fn(&Tournament) -> Fit,
) -> Result<Tournament, InteractionError> {
    let mut found = visible(bot, interaction).await?;
    if found.is_empty() {
        return Err(InteractionError::refused(message!("tournaments-none")));
    }
    if let Some(typed) = name {
        let id = typed.trim().parse::<TournamentId>().ok();
        found.retain(|each| Some(each.id()) == id || has_words(each, typed));
        narrow(&mut found, |each| {
            search_key(&each.plan().name) == search_key(typed)
        });
    }
    let best = found.iter().map(&fit).max();
    found.retain(|each| Some(fit(each)) == best);
    narrow(&mut found, |each| each.ended_at().is_none());
    narrow(&mut found, |each| is_here(each, interaction));
    match &found[..] {
        [] => Err(InteractionError::refused(message!("tournament-not-found"))),
        [first, _, ..] if first.ended_at().is_none() => {
            Err(InteractionError::refused(answers::which(&found)))
        }
        _ => Ok(found.swap_remove(0)),
    }
}

/// Keeps those that are preferred, if there are any.
fn narrow(found: &mut Vec<Tournament>, is_preferred: impl Fn(&Tournament) -> bool) {
    if found.iter().any(&is_preferred) {
        found.retain(is_preferred);
    }
}

pub async fn suggest(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let visible = visible(bot, interaction).await.unwrap_or_default();
    let choices = (visible.iter())
        .filter(|tournament| has_words(tournament, typed))
        .take(MAX_CHOICES)
        .map(|each| AutocompleteChoice::new(answers::label(each), each.id().to_string()));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}
