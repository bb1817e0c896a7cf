//! `/leaderboard`, and `/admin tables`, which says who is on it.

use hexroutes_matches::ids::{PlayerId, ServerId};
use hexroutes_service::players::leaderboard::{self as stored, Ranking, Table};
use hexroutes_words::message;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};
use strum::VariantArray;

use super::admin::managed_server;
use super::options::{Choice, Chosen};
use super::{Context, Invocation, reply};
use crate::interaction::{InteractionError, Response};
use crate::names::Names;
use crate::views::leaderboard::{self as view, Reader};
use crate::views::naming::MAX_CHOICES;
use crate::views::players;
use crate::{Bot, Error, languages};

impl Choice for Ranking {
    const ALL: &[Self] = Self::VARIANTS;

    fn value(self) -> String {
        self.to_string()
    }
}

#[poise::command(slash_command, interaction_context = "Guild")]
pub async fn leaderboard(
    context: Context<'_>,
    table: Option<Chosen<Ranking>>,
    public: Option<bool>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let server = interaction.server.ok_or_else(InteractionError::outdated)?;
    let (only, is_public) = (table.map(|chosen| chosen.0), public == Some(true));
    interaction.set_public(is_public);
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let (reader, asker) = if is_public {
        (Reader::Everyone, None)
    } else if (stored::unlisted(&bot.store, server).await?).contains(&interaction.player) {
        (Reader::Unlisted, None)
    } else {
        (Reader::Member, Some(interaction.player))
    };
    let tables = stored::load(&bot.store, server, only, asker, bot.clock.now()).await?;
    if tables.is_empty() {
        return Err(InteractionError::refused(view::empty(only)));
    }
    let names = Names::in_server(bot, Some(server), players_on(&tables)).await?;
    let content = || view::tables(server, &tables, &names, reader);
    if is_public {
        let language = languages::public_in(bot, Some(server)).await;
        reply(context, Response::Public(language.within(content)))
    } else {
        reply(context, Response::Private(content()))
    }
}

/// Each once, in the order shown.
fn players_on(tables: &[Table]) -> Vec<PlayerId> {
    let mut players = Vec::new();
    for table in tables {
        for standing in table.top.iter().chain(&table.own) {
            if !players.contains(&standing.player) {
                players.push(standing.player);
            }
        }
    }
    players
}

/// The options are text, because Discord's own picker does not offer someone who has been banned.
#[poise::command(slash_command)]
pub async fn tables(
    context: Context<'_>,
    #[autocomplete = "suggest_listed"] remove: Option<String>,
    #[autocomplete = "suggest_unlisted"] restore: Option<String>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let server = managed_server(interaction)?;
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let (typed, is_restoring) = match (remove, restore) {
        (Some(typed), None) => (typed, false),
        (None, Some(typed)) => (typed, true),
        (Some(_), Some(_)) => return Err(InteractionError::refused(message!("tables-one-only"))),
        (None, None) => {
            let unlisted = stored::unlisted(&bot.store, server).await?;
            let names = Names::in_server(bot, Some(server), unlisted.clone()).await?;
            let list = view::unlisted(server, &unlisted, &names);
            return reply(context, Response::private(list));
        }
    };
    let candidates = candidates(bot, server, is_restoring).await?;
    let Some(player) = pick(&typed, &candidates) else {
        return Err(InteractionError::refused(message!("tables-not-found")));
    };
    // Read first, so that a failed read has saved nothing.
    let names = Names::in_server(bot, Some(server), vec![player]).await?;
    let has_changed = stored::set_listed(&bot.store, server, player, is_restoring).await?;
    let player = players::listed(player, names.get(Some(server), player));
    let outcome = match (is_restoring, has_changed) {
        (false, true) => message!("tables-removed", player),
        (false, false) => message!("tables-was-not-on", player),
        (true, true) => message!("tables-restored", player),
        (true, false) => message!("tables-was-not-off", player),
    };
    reply(context, Response::private(outcome))
}

struct Candidate {
    player: PlayerId,
    name: Option<String>,
}

impl Candidate {
    /// The id tells apart two members of one name.
    fn label(&self) -> String {
        match &self.name {
            Some(name) => format!("{name} · {}", self.player),
            None => self.player.to_string(),
        }
    }
}

async fn candidates(
    bot: &Bot,
    server: ServerId,
    is_restoring: bool,
) -> Result<Vec<Candidate>, Error> {
    let players = if is_restoring {
        stored::unlisted(&bot.store, server).await?
    } else {
        players_on(&stored::load(&bot.store, server, None, None, bot.clock.now()).await?)
    };
    let names = Names::in_server(bot, Some(server), players.clone()).await?;
    let candidate = |player| Candidate {
        player,
        name: names.get(Some(server), player).map(str::to_owned),
    };
    Ok(players.into_iter().map(candidate).collect())
}

/// Reads an id or a mention, else a suggestion's label or a name that only one candidate has.
/// Ids come first, so that nobody can pass for another by taking their id as a name.
fn pick(typed: &str, candidates: &[Candidate]) -> Option<PlayerId> {
    const SHORTEST_ID: usize = 15;
    let typed = typed.trim().to_lowercase();
    let digits = typed.trim_matches(['<', '@', '!', '>']);
    if digits.len() >= SHORTEST_ID
        && let Ok(id) = digits.parse()
    {
        return Some(PlayerId(id));
    }
    let fits = |candidate: &&Candidate| {
        let name = candidate.name.as_deref().unwrap_or_default().to_lowercase();
        let spellings = [candidate.label().to_lowercase(), format!("@{name}"), name];
        spellings.contains(&typed) && !digits.is_empty()
    };
    match candidates.iter().filter(fits).collect::<Vec<_>>()[..] {
        [only] => Some(only.player),
        _ => None,
    }
}

async fn suggest_listed(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(context, typed, false).await.unwrap_or_default()
}

async fn suggest_unlisted(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(context, typed, true).await.unwrap_or_default()
}

async fn suggest(
    context: Context<'_>,
    typed: &str,
    is_restoring: bool,
) -> Result<CreateAutocompleteResponse, InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let server = managed_server(interaction)?;
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let candidates = candidates(bot, server, is_restoring)
        .await
        .inspect_err(|error| tracing::error!(%server, %error, "members could not be suggested"))?;
    let typed = typed.trim().to_lowercase();
    let choices = (candidates.iter())
        .filter(|candidate| candidate.label().to_lowercase().contains(&typed))
        .take(MAX_CHOICES)
        .map(|candidate| AutocompleteChoice::new(candidate.label(), candidate.player.to_string()));
    Ok(CreateAutocompleteResponse::new().set_choices(choices.collect()))
}
