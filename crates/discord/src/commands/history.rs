//! Commands about finished matches.

use hexroutes_matches::ids::PlayerId;
use hexroutes_service::players::profile as profiles;
use hexroutes_words::Language;
use hexroutes_words::message;
use serenity::all::{Attachment, CreateAutocompleteResponse, UserId};

use super::suggestions::{MAX_SUGGESTIONS, suggest_matches};
use super::{Context, Invocation, reply};
use crate::interaction::{InteractionError, Response};
use crate::names::Names;
use crate::views::replay as view;
use crate::{languages, pictures, replays, study, views};

#[poise::command(slash_command)]
pub async fn record(context: Context<'_>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let Some(game) = bot.matches.latest_in(interaction.channel).await? else {
        return Err(InteractionError::refused(view::NO_RECORD_HERE));
    };
    let record = view::record(&game, interaction.bot_can_attach());
    reply(context, Response::Private(record))
}

#[poise::command(slash_command)]
pub async fn history(
    context: Context<'_>,
    opponent: Option<UserId>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let rival = opponent.map(|id| PlayerId(id.into()));
    let page = replays::history_page(bot, interaction, rival, 0).await?;
    reply(context, Response::Private(page))
}

async fn suggest_finished(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let finished = replays::finished(bot, interaction, None, 0, MAX_SUGGESTIONS as u32);
    suggest_matches(context, typed, finished).await
}

#[poise::command(slash_command)]
pub async fn replay(
    context: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "suggest_finished"]
    named: Option<String>,
    record: Option<String>,
    file: Option<Attachment>,
    steps: Option<bool>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let is_animated = steps != Some(true) && interaction.bot_can_attach();
    interaction.set_public(is_animated);
    let source = replays::chosen(bot, interaction, (named, record, file)).await?;
    let response = if is_animated {
        let language = languages::public_in(bot, interaction.server).await;
        Response::Public(
            language
                .scope(replays::animate(bot, interaction, source))
                .await?,
        )
    } else {
        Response::Private(replays::stepper(bot, &source, 1))
    };
    reply(context, response)
}

#[poise::command(slash_command)]
pub async fn explore(
    context: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "suggest_finished"]
    named: Option<String>,
    record: Option<String>,
    file: Option<Attachment>,
    turn: Option<u16>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let game = replays::chosen(bot, interaction, (named, record, file))
        .await?
        .record;
    let turns = game.turns();
    let Some(shown) = turns.get(..turn.map_or(turns.len(), usize::from)) else {
        return Err(InteractionError::refused(message!(
            "explore-no-such-turn",
            count = turns.len()
        )));
    };
    let steps = shown.last().map_or(0, |turn| turn.steps.end);
    reply(context, study::open(bot, interaction, game, steps, None))
}

#[poise::command(slash_command)]
pub async fn profile(context: Context<'_>, player: Option<UserId>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let player = player.map_or(interaction.player, |id| PlayerId(id.into()));
    let only_rival = if player == interaction.player {
        None
    } else if interaction.server.is_some() {
        Some(interaction.player)
    } else {
        return Err(InteractionError::refused(
            views::standings::OWN_PROFILE_ONLY,
        ));
    };
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let profile = profiles::load(&bot.store, interaction.server, player, only_rival).await?;
    let series: Vec<_> = profile
        .ratings
        .iter()
        .map(pictures::rating_series)
        .collect();
    let mut chart = None;
    if !series.is_empty() && interaction.bot_can_attach() {
        let renderer = bot.renderer;
        let draw = move || pictures::ratings(renderer, &series);
        chart = Some(
            bot.workers
                .pictures
                .run(interaction.player, Language::current().carried(draw))
                .await??,
        );
    }
    let shown = profile
        .rivals
        .iter()
        .map(|&(rival, _)| rival)
        .chain([player]);
    let names = Names::in_server(bot, interaction.server, shown.collect()).await?;
    let content = views::standings::profile(interaction.server, player, &profile, &names, chart);
    reply(context, Response::Private(content))
}
