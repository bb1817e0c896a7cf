//! Suggesting matches as one types.

use std::sync::Arc;
use std::time::Duration;

use hexroutes_matches::ids::{ChannelId, PlayerId};
use hexroutes_words::Language;
use moka::sync::Cache;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};
use tokio::time::timeout;

use super::{Context, Invocation};
use crate::interaction::InteractionError;
use crate::views::naming::{Label, MAX_CHOICES};
use crate::{Error, MatchView, expiring, picking};

pub const MAX_SUGGESTIONS: usize = MAX_CHOICES;
/// Suggestions cannot be deferred, so after this long none are given.
const READ_TIMEOUT: Duration = Duration::from_secs(2);
const LIST_LIFE: Duration = Duration::from_secs(15);
const CACHED_LISTS: u64 = 500;

/// The list that each person is typing to narrow, so that a keystroke reads no match.
pub struct Suggestions(Cache<PlayerId, Arc<List>>);

struct List {
    channel: ChannelId,
    command: String,
    language: Language,
    labels: Vec<Label>,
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
    let lists = &bot.caches.suggestions.0;
    let mut list = (lists.get(&interaction.player)).filter(|list| {
        list.channel == interaction.channel
            && list.command == interaction.name
            && list.language == Language::current()
    });
    if list.is_none() || typed.is_empty() {
        let labelled = async { Ok(picking::labels(bot, interaction, &matches.await?).await?) };
        let read = timeout(READ_TIMEOUT, labelled).await;
        match read.unwrap_or(Err(Error::TimedOut.into())) {
            Ok(labels) => {
                let fresh = Arc::new(List {
                    channel: interaction.channel,
                    command: interaction.name.clone(),
                    language: Language::current(),
                    labels,
                });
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
    let choices = (list.iter())
        .flat_map(|list| picking::narrow(&list.labels, typed))
        .take(MAX_SUGGESTIONS)
        .map(|label| AutocompleteChoice::new(label.text(), label.id.to_string()));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}
