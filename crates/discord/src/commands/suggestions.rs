//! Suggesting matches as one types.

use std::sync::Arc;
use std::time::Duration;

use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId};
use moka::sync::Cache;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};
use tokio::time::timeout;

use super::{Context, Invocation};
use crate::interaction::{InteractionContext, InteractionError};
use crate::messages::Audience;
use crate::{Bot, Error, MatchView, expiring, views};

pub const MAX_SUGGESTIONS: usize = 25;
/// Suggestions cannot be deferred, so after this long none are given.
const READ_TIMEOUT: Duration = Duration::from_secs(2);
const LIST_LIFE: Duration = Duration::from_secs(15);
const CACHED_LISTS: u64 = 500;

/// The list that each person is typing to narrow, so that a keystroke reads no match.
pub struct Suggestions(Cache<PlayerId, Arc<List>>);

struct List {
    channel: ChannelId,
    command: String,
    labels: Vec<(String, MatchId)>,
}

impl Suggestions {
    pub fn new() -> Self {
        Self(expiring(LIST_LIFE, CACHED_LISTS))
    }
}

/// Suggests those of `matches` whose labels contain what has been typed. They are read when the
/// option is opened or emptied, and not again for each letter.
pub async fn suggest_matches(
    context: Context<'_>,
    typed: &str,
    matches: impl Future<Output = Result<Vec<MatchView>, InteractionError>>,
) -> CreateAutocompleteResponse {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let (lists, typed) = (&bot.caches.suggestions.0, typed.trim().to_lowercase());
    let mut list = (lists.get(&interaction.player))
        .filter(|list| list.channel == interaction.channel && list.command == interaction.name);
    if list.is_none() || typed.is_empty() {
        let read = timeout(READ_TIMEOUT, matches).await;
        match read.unwrap_or(Err(Error::TimedOut.into())) {
            Ok(matches) => {
                let fresh = Arc::new(List::new(bot, interaction, &matches));
                lists.insert(interaction.player, Arc::clone(&fresh));
                list = Some(fresh);
            }
            // Past their quota, the person keeps the list that they had.
            Err(InteractionError::Refused(_)) => {}
            Err(InteractionError::Failed(error)) => {
                let channel = interaction.channel;
                tracing::error!(%channel, %error, "matches could not be suggested");
            }
        }
    }
    let choices = (list.iter().flat_map(|list| &list.labels))
        .filter(|(label, _)| label.to_lowercase().contains(&typed))
        .take(MAX_SUGGESTIONS)
        .map(|(label, id)| AutocompleteChoice::new(label, id.to_string()));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

impl List {
    fn new(bot: &Bot, interaction: &InteractionContext, matches: &[MatchView]) -> Self {
        let labelled = |game: &MatchView| (label(bot, interaction, game), game.id());
        Self {
            channel: interaction.channel,
            command: interaction.name.clone(),
            labels: matches.iter().map(labelled).collect(),
        }
    }
}

/// It names the match's channel only to someone who plays there or can see it.
fn label(bot: &Bot, interaction: &InteractionContext, game: &MatchView) -> String {
    let channel = match game.view().audience {
        Audience::ThreadOf(parent) => parent,
        Audience::Channel | Audience::Private => game.channel(),
    };
    let name = match game.server() {
        Some(server) if interaction.plays_in_or_sees(bot, game) => {
            bot.caches.guilds.channel_name(server, channel)
        }
        _ => None,
    };
    views::lists::label(game, interaction.player, name.as_deref())
}
