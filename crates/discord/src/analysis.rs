//! Hints and reviews.

use std::time::Duration;

use hexroutes_engine::{self as engine, Level};
use hexroutes_game::typed::TypedMove;
use hexroutes_matches::AutomaticMove;
use hexroutes_service::computer::{THINKING_TIME, search};
use hexroutes_service::priority::at_idle_priority;

use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::views::analysis as view;
use crate::{Bot, MatchView, pictures, plays, views};

const REVIEW_TIME: Duration = Duration::from_secs(3);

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
    game: &MatchView,
) -> Result<Response, InteractionError> {
    let (record, wants_chart) = (game.record().clone(), interaction.bot_can_attach());
    let (renderer, even_steps) = (bot.renderer, game.even_steps());
    let dealt_turns = record.turns().len() - game.played_turns().len();
    let analyse = move |limit| {
        let mut review =
            at_idle_priority(|| engine::review(&record, even_steps, limit, &mut rand::rng()));
        // Nobody had the chances that came and went during the deal.
        let after_deal = review.blueberry_chances[dealt_turns];
        review.blueberry_chances[..dealt_turns].fill(after_deal);
        let marked: Vec<usize> = review.mistakes.iter().map(|mistake| mistake.turn).collect();
        let chart =
            wants_chart.then(|| pictures::chances(renderer, &review.blueberry_chances, &marked));
        (review, chart)
    };
    let reviews = &bot.workers.reviews;
    let (review, chart) = reviews
        .run_within(interaction.player, REVIEW_TIME, analyse)
        .await?;
    Ok(Response::Private(view::review(
        game,
        &review,
        chart.transpose()?,
    )))
}

pub fn better_move(game: &MatchView, turn: usize, typed: &str) -> Option<Response> {
    let start = game.record().turns().get(turn.checked_sub(1)?)?.steps.start;
    let before = game.record().truncated(start);
    let steps = typed
        .parse::<TypedMove>()
        .ok()?
        .fit(before.position())
        .ok()?;
    Some(Response::Private(view::better_move(turn, &before, &steps)))
}
