//! What the computer works out: its own turns, hints and reviews.

use std::time::Duration;

use super::interaction::{InteractionContext, Response};
use super::views::analysis as view;
use super::{Bot, Error, plays, views};
use crate::MatchView;
use hexroutes_engine::{self as engine, Level};
use hexroutes_game::typed::TypedMove;
use hexroutes_matches::AutomaticMove;

/// How long the computer thinks about a turn when nobody else is waiting for it.
const THINKING_TIME: Duration = Duration::from_secs(1);
/// Hints beyond this many waiting searches are refused, so that they cannot starve the computer.
const BUSY_SEARCHES: usize = 100;
const REVIEW_TIME: Duration = Duration::from_secs(3);
/// With more than this waiting, each would be too shallow to trust.
const MOST_REVIEWS: usize = 6;

/// What the computer would do in the mover's place.
pub async fn think(bot: &Bot, game: &MatchView, level: Level) -> Result<AutomaticMove, Error> {
    let position = *game.position();
    let (may_swap, rival_may_swap) = (game.offers_swap(), game.rival_may_swap_next());
    let search = move |limit| {
        let rng = &mut rand::rng();
        if may_swap && engine::wants_swap(&position, level, limit, rng) {
            return AutomaticMove::Swap;
        }
        let steps = engine::choose_turn(&position, level, rival_may_swap, limit, rng);
        AutomaticMove::Steps(steps)
    };
    let searches = &bot.workers.searches;
    Ok(searches.run_within(THINKING_TIME, search).await?)
}

pub async fn hint(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<Response, Error> {
    if game.terms().computer_level.is_none() {
        return Ok(Response::private(
            views::refusal::HINTS_ARE_FOR_COMPUTER_GAMES,
        ));
    }
    if let Err(refusal) = game.require_turn_of(interaction.player, None) {
        return Ok(plays::refused(refusal, Some(game), interaction));
    }
    if bot.workers.searches.load() > BUSY_SEARCHES {
        return Ok(Response::private(view::BUSY));
    }
    Ok(Response::Private(
        match think(bot, game, Level::MAX).await? {
            AutomaticMove::Steps(steps) => view::hint(game, &steps),
            AutomaticMove::Swap => view::hint_to_swap(game),
        },
    ))
}

pub async fn review(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<Response, Error> {
    if bot.workers.reviews.load() >= MOST_REVIEWS {
        return Ok(Response::private(view::BUSY));
    }
    let (record, wants_chart) = (game.record().clone(), interaction.bot_can_attach());
    let swap_allowed = game.terms().swap;
    let renderer = bot.renderer;
    let analyse = move |limit| {
        let review = engine::review(&record, swap_allowed, limit, &mut rand::rng());
        let marked: Vec<usize> = review.mistakes.iter().map(|mistake| mistake.turn).collect();
        let chart = wants_chart
            .then(|| crate::pictures::chances(renderer, &review.blueberry_chances, &marked));
        chart.transpose().map(|chart| (review, chart))
    };
    let (review, chart) = bot
        .workers
        .reviews
        .run_within(REVIEW_TIME, analyse)
        .await??;
    Ok(Response::Private(view::review(game, &review, chart)))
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
