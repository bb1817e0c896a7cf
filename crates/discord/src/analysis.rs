//! Hints and reviews.

use std::time::Duration;

use hexroutes_engine::{self as engine, Level};
use hexroutes_game::Position;
use hexroutes_game::typed::TypedMove;
use hexroutes_matches::AutomaticMove;
use hexroutes_service::computer::{THINKING_TIME, search};
use hexroutes_service::fair_play::Guarded;
use hexroutes_service::priority::at_idle_priority;
use hexroutes_words::Language;
use hexroutes_words::message;

use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::study::{self, Retry};
use crate::views::analysis as view;
use crate::views::replay::Source;
use crate::{Bot, MatchView, pictures, plays, views};

const REVIEW_TIME: Duration = Duration::from_secs(3);
/// Longer than any real game, though a pasted record can be padded with voids.
const MAX_REVIEWED_TURNS: usize = 500;

pub async fn hint(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<Response, InteractionError> {
    if game.terms().computer_level.is_none() {
        return Err(InteractionError::refused(
            views::refusal::HINTS_ARE_FOR_COMPUTER_GAMES,
        ));
    }
    if let Err(refusal) = game.require_turn_of(interaction.player, None) {
        return Err(plays::refused(refusal, Some(game), interaction).into());
    }
    require_unguarded(bot, interaction, game.position()).await?;
    let (hints, search) = (&bot.workers.hints, search(game, Level::MAX));
    let think = move |limit| at_idle_priority(|| search(limit));
    let best = hints
        .run_within(interaction.player, THINKING_TIME, think)
        .await?;
    Ok(Response::Private(match best {
        AutomaticMove::Steps(steps) => view::hint(game, &steps),
        AutomaticMove::Swap => view::hint_to_swap(game),
    }))
}

pub async fn review(
    bot: &Bot,
    interaction: &InteractionContext,
    source: &Source,
) -> Result<Response, InteractionError> {
    let guarded = require_unguarded(bot, interaction, source.record.position()).await?;
    let (record, wants_chart) = (source.record.clone(), interaction.bot_can_attach());
    let (game, turns) = (source.game.as_ref(), record.turns());
    if turns.len() > MAX_REVIEWED_TURNS {
        return Err(InteractionError::refused(message!(
            "review-too-long",
            count = MAX_REVIEWED_TURNS
        )));
    }
    let (renderer, even_steps) = (bot.renderer, game.map_or(0, |game| game.even_steps()));
    let dealt_turns = game.map_or(0, |game| turns.len() - game.played_turns().len());
    let language = Language::current();
    let analyse = move |limit| {
        let mut review =
            at_idle_priority(|| engine::review(&record, even_steps, limit, &mut rand::rng()));
        // Nobody had the chances that came and went during the deal.
        let after_deal = review.blueberry_chances[dealt_turns];
        review.blueberry_chances[..dealt_turns].fill(after_deal);
        let found = review.mistakes.len();
        (review.mistakes).retain(|mistake| !guarded.covers(&turns[mistake.turn - 1].before));
        let withholds_turns = review.mistakes.len() < found;
        let marked: Vec<usize> = review.mistakes.iter().map(|mistake| mistake.turn).collect();
        let chart = wants_chart.then(|| {
            language.within(|| pictures::chances(renderer, &review.blueberry_chances, &marked))
        });
        (review, withholds_turns, chart)
    };
    let reviews = &bot.workers.reviews;
    let (review, withholds_turns, chart) = reviews
        .run_within(interaction.player, REVIEW_TIME, analyse)
        .await?;
    Ok(Response::Private(view::review(
        source,
        interaction.player,
        &review,
        withholds_turns,
        chart.transpose()?,
    )))
}

/// Refuses advice on a position like that of a live match between people.
pub async fn require_unguarded(
    bot: &Bot,
    interaction: &InteractionContext,
    position: &Position,
) -> Result<Guarded, InteractionError> {
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let guarded = bot.matches.guarded_from(interaction.player).await?;
    if guarded.covers(position) {
        return Err(InteractionError::refused(message!(
            "analysis-live-position"
        )));
    }
    Ok(guarded)
}

/// The mistake that a button names: a turn's number, and the better move as typed.
fn mistake_in(source: &Source, turn: usize, better: &str) -> Option<Retry> {
    let log = source
        .record
        .turns()
        .into_iter()
        .nth(turn.checked_sub(1)?)?;
    let steps = source.record.steps()[log.steps.clone()].iter().copied();
    Some(Retry {
        side: log.side,
        start: log.steps.start,
        played: steps.take_while(|step| step.cell().is_some()).collect(),
        better: better.parse::<TypedMove>().ok()?.fit(&log.before).ok()?,
    })
}

pub fn show_mistake(
    source: &Source,
    turn: usize,
    better: &str,
) -> Result<Response, InteractionError> {
    let mistake = mistake_in(source, turn, better).ok_or_else(InteractionError::outdated)?;
    Ok(Response::Private(view::better_move(source, turn, &mistake)))
}

pub fn retry(
    bot: &Bot,
    interaction: &InteractionContext,
    source: Source,
    turn: usize,
    better: &str,
) -> Result<Response, InteractionError> {
    let mistake = mistake_in(&source, turn, better).ok_or_else(InteractionError::outdated)?;
    Ok(study::open(
        bot,
        interaction,
        source.record,
        mistake.start,
        Some(mistake),
    ))
}
