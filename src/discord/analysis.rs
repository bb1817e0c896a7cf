//! Hints and reviews, which the computer works out on request.

use std::time::Duration;

use super::interaction::{Answer, Asker};
use super::views::analysis as view;
use super::{Bot, Fault, THINKING_TIME, plays, views};
use crate::ai::{self, Level};
use crate::game::typed::TypedMove;
use crate::matches::Match;
use crate::render;

/// Hints beyond this many waiting searches are refused, so that they cannot starve the computer.
const BUSY_SEARCHES: usize = 100;
const REVIEW_TIME: Duration = Duration::from_secs(3);
/// With more than this waiting, each would be too shallow to trust.
const MOST_REVIEWS: usize = 6;

pub async fn hint(bot: &Bot, asker: &Asker, game: &Match) -> Result<Answer, Fault> {
    if game.state.terms.computer_level.is_none() {
        return Ok(Answer::private(
            views::refusal::HINTS_ARE_FOR_COMPUTER_GAMES,
        ));
    }
    if let Err(refusal) = game.require_turn_of(asker.player, None) {
        return Ok(plays::refused(refusal, Some(game), asker));
    }
    if bot.workers.searches.load() > BUSY_SEARCHES {
        return Ok(Answer::private(view::BUSY));
    }
    let (position, may_swap) = (*game.position(), game.rival_may_swap_next());
    let search =
        move |limit| ai::choose_turn(&position, Level::MAX, may_swap, limit, &mut rand::rng());
    let steps = bot
        .workers
        .searches
        .run_within(THINKING_TIME, search)
        .await?;
    Ok(Answer::Private(view::hint(game, &steps)))
}

pub async fn review(bot: &Bot, asker: &Asker, game: &Match) -> Result<Answer, Fault> {
    if bot.workers.reviews.load() >= MOST_REVIEWS {
        return Ok(Answer::private(view::BUSY));
    }
    let (record, wants_chart) = (game.record.clone(), asker.bot_can_attach());
    let analyse = move |limit| {
        let review = ai::review(&record, limit, &mut rand::rng());
        let marked: Vec<usize> = review.mistakes.iter().map(|mistake| mistake.turn).collect();
        let chart = wants_chart.then(|| render::chances_png(&review.blueberry_chances, &marked));
        chart.transpose().map(|chart| (review, chart))
    };
    let (review, chart) = bot
        .workers
        .reviews
        .run_within(REVIEW_TIME, analyse)
        .await??;
    Ok(Answer::Private(view::review(game, &review, chart)))
}

pub fn better_move(game: &Match, turn: usize, typed: &str) -> Option<Answer> {
    let start = game.record.turns().get(turn.checked_sub(1)?)?.steps.start;
    let before = game.record.truncated(start);
    let steps = typed
        .parse::<TypedMove>()
        .ok()?
        .fit(before.position())
        .ok()?;
    Some(Answer::Private(view::better_move(turn, &before, &steps)))
}
