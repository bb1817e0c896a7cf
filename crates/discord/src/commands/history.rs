//! Commands about finished matches.

use serenity::all::{Attachment, CreateAutocompleteResponse, UserId};

use super::options::{MAX_SUGGESTIONS, suggest_matches};
use super::{Context, answer};
use crate::control::Replayed;
use crate::interaction::{InteractionContext, Response};
use crate::views::replay::{self as view, Source};
use crate::{Bot, Error, MatchView, replays, views};
use hexroutes_game::{Record, RecordError};
use hexroutes_matches::ids::PlayerId;
use hexroutes_service::players::{leaderboard as leaderboards, profile as profiles};

/// Get the record of this channel's match as a text file
#[poise::command(slash_command)]
pub async fn record(context: Context<'_>) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        Ok(match bot.matches.latest_in(interaction.channel).await? {
            Some(game) => Response::Private(view::record(&game, interaction.bot_can_attach())),
            None => Response::private(view::NO_RECORD_HERE),
        })
    })
    .await
}

/// Page through your finished matches
#[poise::command(slash_command)]
pub async fn history(
    context: Context<'_>,
    #[description = "Only matches against this person"] opponent: Option<UserId>,
) -> Result<(), Error> {
    let rival = opponent.map(|id| PlayerId(id.into()));
    answer(context, async |bot, interaction| {
        Ok(Response::Private(
            replays::history_page(bot, interaction, rival, 0).await?,
        ))
    })
    .await
}

async fn suggest_finished(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_matches(context, typed, async |bot, interaction| {
        replays::finished(bot, interaction, None, 0, MAX_SUGGESTIONS as u32).await
    })
    .await
}

/// Post a game as an animation, or step through it privately
#[poise::command(slash_command)]
pub async fn replay(
    context: Context<'_>,
    #[rename = "match"]
    #[description = "One of your finished matches (your last by default)"]
    #[autocomplete = "suggest_finished"]
    named: Option<String>,
    #[description = "A pasted record"] record: Option<String>,
    #[description = "A record as a text file"] file: Option<Attachment>,
    #[description = "Step through it privately instead"] steps: Option<bool>,
) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        let found = match (named, record, file) {
            (named, None, None) => played(bot, interaction, named).await?,
            (None, Some(text), None) => shelve(bot, interaction, text.parse()),
            (None, None, Some(file)) => attached(bot, interaction, &file).await,
            _ => Err(view::ONE_SOURCE_ONLY.into()),
        };
        Ok(match found {
            Ok(source) if steps == Some(true) || !interaction.bot_can_attach() => {
                Response::Private(view::stepper(&source, 1))
            }
            Ok(source) => Response::Public(replays::animate(bot, interaction, &source).await?),
            Err(reason) => Response::private(reason),
        })
    })
    .await
}

async fn played(
    bot: &Bot,
    interaction: &InteractionContext,
    named: Option<String>,
) -> Result<Result<Source, String>, Error> {
    let Some(named) = named else {
        let last = replays::finished(bot, interaction, None, 0, 1).await?;
        return Ok(last
            .first()
            .map(Source::from)
            .ok_or_else(|| view::NOTHING_TO_REPLAY.into()));
    };
    let source = match named.trim().parse() {
        Ok(id) => replays::find(bot, interaction, Replayed::Match(id)).await?,
        Err(_) => None,
    };
    let may_see = |game: &MatchView| {
        game.seat_of(interaction.player).is_some() || interaction.can_see(bot, game)
    };
    let source = source.filter(|source| source.game.as_ref().is_some_and(may_see));
    Ok(source.ok_or_else(|| views::refusal::NOT_YOUR_MATCH.into()))
}

async fn attached(
    bot: &Bot,
    interaction: &InteractionContext,
    file: &Attachment,
) -> Result<Source, String> {
    if file.size as usize > Record::MAX_BYTES {
        return Err(view::bad_record(&RecordError::TooLong));
    }
    let bytes = bot.rest.download(&file.url, Record::MAX_BYTES).await;
    shelve(
        bot,
        interaction,
        Record::from_bytes(&bytes.map_err(|_| view::DOWNLOAD_FAILED)?),
    )
}

/// Keeps a pasted record for a while, since it would not fit in a button.
fn shelve(
    bot: &Bot,
    interaction: &InteractionContext,
    read: Result<Record, RecordError>,
) -> Result<Source, String> {
    let record = read.map_err(|error| view::bad_record(&error))?;
    bot.caches
        .pasted_records
        .set(interaction.request, Some(record.clone()));
    Ok(Source {
        id: Replayed::Pasted(interaction.request),
        record,
        game: None,
    })
}

/// Show results, streak, head-to-head and ratings
#[poise::command(slash_command)]
pub async fn profile(
    context: Context<'_>,
    #[description = "Whose profile (yours by default)"] player: Option<UserId>,
) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        let player = player.map_or(interaction.player, |id| PlayerId(id.into()));
        let only_rival = (player != interaction.player).then_some(interaction.player);
        if only_rival.is_some() && interaction.server.is_none() {
            return Ok(Response::private(views::standings::OWN_PROFILE_ONLY));
        }
        let profile = profiles::load(&bot.store, interaction.server, player, only_rival).await?;
        let series: Vec<_> = profile
            .ratings
            .iter()
            .map(crate::pictures::rating_series)
            .collect();
        let mut chart = None;
        if !series.is_empty() && interaction.bot_can_attach() {
            let renderer = bot.renderer;
            chart = Some(
                bot.workers
                    .renders
                    .run(move || crate::pictures::ratings(renderer, &series))
                    .await??,
            );
        }
        Ok(Response::Private(views::standings::profile(
            player, &profile, chart,
        )))
    })
    .await
}

/// Show this server's best players
#[poise::command(slash_command, interaction_context = "Guild")]
pub async fn leaderboard(context: Context<'_>) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        let tables = match interaction.server {
            Some(server) => leaderboards::load(&bot.store, server, interaction.player).await?,
            None => Vec::new(),
        };
        Ok(Response::Private(views::standings::leaderboard(&tables)))
    })
    .await
}
