//! Replays and reviews.

use std::time::Duration;

use crate::ai;
use crate::discord::control::Replayed;
use crate::discord::interaction::{Answer, Asker};
use crate::discord::views::{analysis, replay as view};
use crate::discord::{Bot, Fault, replays};
use crate::game::typed::TypedMove;
use crate::matches::Match;
use crate::render;

const REVIEW_TIME: Duration = Duration::from_secs(3);
/// With more than this waiting, each would be too shallow to trust.
const MOST_REVIEWS: usize = 6;

pub async fn replay(bot: &Bot, asker: &Asker, id: Replayed) -> Result<Answer, Fault> {
    Ok(match replays::find(bot, asker, id).await? {
        Some(source) => Answer::Private(replays::animate(bot, asker, &source).await?),
        None => Answer::private(view::GONE),
    })
}

pub async fn step(
    bot: &Bot,
    asker: &Asker,
    id: Replayed,
    shown: usize,
    tag: u8,
) -> Result<Answer, Fault> {
    Ok(match replays::find(bot, asker, id).await? {
        Some(source) if tag == view::OPENS_STEPPER => {
            Answer::Private(view::stepper(&source, shown))
        }
        Some(source) => Answer::Update(view::stepper(&source, shown)),
        None => Answer::private(view::GONE),
    })
}

pub async fn review(bot: &Bot, asker: &Asker, game: &Match) -> Result<Answer, Fault> {
    if bot.workers.reviews.load() >= MOST_REVIEWS {
        return Ok(Answer::private(analysis::BUSY));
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
    Ok(Answer::Private(analysis::review(game, &review, chart)))
}

pub fn better_move(game: &Match, turn: usize, typed: &str) -> Option<Answer> {
    let start = game.record.turns().get(turn.checked_sub(1)?)?.steps.start;
    let before = game.record.truncated(start);
    let steps = typed
        .parse::<TypedMove>()
        .ok()?
        .fit(before.position())
        .ok()?;
    Some(Answer::Private(analysis::better_move(
        turn, &before, &steps,
    )))
}
