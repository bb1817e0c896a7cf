//! Commands about finished matches.

use serenity::all::{Attachment, CreateAutocompleteResponse, UserId};

use super::options::{MAX_SUGGESTIONS, suggest_matches};
use super::{Context, answer};
use crate::common::ids::PlayerId;
use crate::discord::control::Replayed;
use crate::discord::interaction::{Answer, Asker};
use crate::discord::views::replay::{self as view, Source};
use crate::discord::{Bot, Fault, replays, views};
use hexroutes_game::{Record, RecordError};
use crate::matches::Match;
use crate::players::{leaderboard as leaderboards, profile as profiles};
use hexroutes_render as render;

/// Get the record of this channel's match as a text file
#[poise::command(slash_command)]
pub async fn record(context: Context<'_>) -> Result<(), Fault> {
    answer(context, async |bot, asker| {
        Ok(match bot.matches.latest_in(asker.channel).await? {
            Some(game) => Answer::Private(view::record(&game, asker.bot_can_attach())),
            None => Answer::private(view::NO_RECORD_HERE),
        })
    })
    .await
}

/// Page through your finished matches
#[poise::command(slash_command)]
pub async fn history(
    context: Context<'_>,
    #[description = "Only matches against this person"] opponent: Option<UserId>,
) -> Result<(), Fault> {
    let rival = opponent.map(|id| PlayerId(id.into()));
    answer(context, async |bot, asker| {
        Ok(Answer::Private(
            replays::history_page(bot, asker, rival, 0).await?,
        ))
    })
    .await
}

async fn suggest_finished(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_matches(context, typed, async |bot, asker| {
        replays::finished(bot, asker, None, 0, MAX_SUGGESTIONS as u32).await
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
) -> Result<(), Fault> {
    answer(context, async |bot, asker| {
        let found = match (named, record, file) {
            (named, None, None) => played(bot, asker, named).await?,
            (None, Some(text), None) => shelve(bot, asker, text.parse()),
            (None, None, Some(file)) => attached(bot, asker, &file).await,
            _ => Err(view::ONE_SOURCE_ONLY.to_owned()),
        };
        Ok(match found {
            Ok(source) if steps == Some(true) || !asker.bot_can_attach() => {
                Answer::Private(view::stepper(&source, 1))
            }
            Ok(source) => Answer::Public(replays::animate(bot, asker, &source).await?),
            Err(reason) => Answer::private(reason),
        })
    })
    .await
}

async fn played(
    bot: &Bot,
    asker: &Asker,
    named: Option<String>,
) -> Result<Result<Source, String>, Fault> {
    let Some(named) = named else {
        let last = replays::finished(bot, asker, None, 0, 1).await?;
        return Ok(last
            .first()
            .map(Source::from)
            .ok_or_else(|| view::NOTHING_TO_REPLAY.to_owned()));
    };
    let source = match named.trim().parse() {
        Ok(id) => replays::find(bot, asker, Replayed::Match(id)).await?,
        Err(_) => None,
    };
    let may_see = |game: &Match| game.seat_of(asker.player).is_some() || asker.can_see(bot, game);
    let source = source.filter(|source| source.game.as_ref().is_some_and(may_see));
    Ok(source.ok_or_else(|| views::refusal::NOT_YOUR_MATCH.to_owned()))
}

async fn attached(bot: &Bot, asker: &Asker, file: &Attachment) -> Result<Source, String> {
    if file.size as usize > Record::MAX_BYTES {
        return Err(view::bad_record(&RecordError::TooLong));
    }
    let bytes = bot.outbox.download(&file.url, Record::MAX_BYTES).await;
    shelve(
        bot,
        asker,
        Record::from_bytes(&bytes.map_err(|_| view::DOWNLOAD_FAILED)?),
    )
}

/// Keeps a pasted record for a while, since it would not fit in a button.
fn shelve(bot: &Bot, asker: &Asker, read: Result<Record, RecordError>) -> Result<Source, String> {
    let record = read.map_err(|error| view::bad_record(&error))?;
    bot.memory
        .pasted_records
        .set(asker.request, Some(record.clone()));
    Ok(Source {
        id: Replayed::Pasted(asker.request),
        record,
        game: None,
    })
}

/// Show results, streak, head-to-head and ratings
#[poise::command(slash_command)]
pub async fn profile(
    context: Context<'_>,
    #[description = "Whose profile (yours by default)"] player: Option<UserId>,
) -> Result<(), Fault> {
    answer(context, async |bot, asker| {
        let player = player.map_or(asker.player, |id| PlayerId(id.into()));
        let only_rival = (player != asker.player).then_some(asker.player);
        if only_rival.is_some() && asker.server.is_none() {
            return Ok(Answer::private(views::standings::OWN_PROFILE_ONLY));
        }
        let profile = profiles::load(&bot.store, asker.server, player, only_rival).await?;
        let series: Vec<_> = (profile.ratings.iter())
            .map(|history| render::RatingSeries {
                label: views::standings::pool_name(history.pool),
                first_game: (history.now.games as usize + 1).saturating_sub(history.points.len()),
                ratings: history.points.clone(),
            })
            .collect();
        let mut chart = None;
        if !series.is_empty() && asker.bot_can_attach() {
            chart = Some(
                bot.workers
                    .renders
                    .run(move || render::ratings_png(&series))
                    .await??,
            );
        }
        Ok(Answer::Private(views::standings::profile(
            player, &profile, chart,
        )))
    })
    .await
}

/// Show this server's best players
#[poise::command(slash_command, interaction_context = "Guild")]
pub async fn leaderboard(context: Context<'_>) -> Result<(), Fault> {
    answer(context, async |bot, asker| {
        let tables = match asker.server {
            Some(server) => leaderboards::load(&bot.store, server, asker.player).await?,
            None => Vec::new(),
        };
        Ok(Answer::Private(views::standings::leaderboard(&tables)))
    })
    .await
}
