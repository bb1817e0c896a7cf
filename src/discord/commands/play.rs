//! Commands for the match in this channel.

use super::{Context, answer};
use crate::discord::interaction::{Answer, Asker};
use crate::discord::{Bot, Fault, analysis, plays, views};
use crate::matches::queries::lists;
use crate::matches::{Action, Audience, Match, Refusal};

/// Answers with `work` if the channel has a live match, unless the asker must mean another.
async fn in_match(
    context: Context<'_>,
    work: impl AsyncFnOnce(&Bot, &Asker, &Match) -> Result<Answer, Fault>,
) -> Result<(), Fault> {
    answer(context, async |bot, asker| {
        let here = bot.matches.in_channel(asker.channel).await?;
        let elsewhere = match here.as_ref().and_then(|game| game.seat_of(asker.player)) {
            Some(_) => None,
            None => own_match_nearby(bot, asker).await?,
        };
        match here {
            Some(game) if elsewhere.is_none() => work(bot, asker, &game).await,
            _ => Ok(no_match_here(elsewhere)),
        }
    })
    .await
}

/// The asker's challenge in this channel, or their match in one of its threads.
async fn own_match_nearby(bot: &Bot, asker: &Asker) -> Result<Option<Match>, Fault> {
    let own = lists::open_for(&bot.store, asker.player).await?;
    Ok(own.into_iter().find(|game| {
        game.state.audience == Audience::ThreadOf(asker.channel) || game.channel == asker.channel
    }))
}

fn no_match_here(nearby: Option<Match>) -> Answer {
    Answer::private(views::refusal::no_match_here(nearby.as_ref()))
}

/// Play your turn, such as: fleet c4 blockade e7
#[poise::command(slash_command, rename = "move")]
pub async fn play_move(
    context: Context<'_>,
    #[rename = "move"]
    #[description = "Your fleet cell and your blockade cell, such as c4 e7"]
    text: String,
) -> Result<(), Fault> {
    in_match(context, async |bot, asker, game| {
        let action = match plays::read_move(&text, game, asker) {
            Ok(typed) => Action::Move(typed),
            Err(_) if text.trim().eq_ignore_ascii_case("swap") => Action::Swap,
            Err(refusal) => return Ok(*refusal),
        };
        plays::restore_pictures(bot, asker, game).await?;
        plays::act(bot, asker, game.key(), action, |game| {
            plays::confirmation(game, asker)
        })
        .await
    })
    .await
}

/// Queue your next turn, or see and cancel the one queued
#[poise::command(slash_command)]
pub async fn premove(
    context: Context<'_>,
    #[rename = "move"]
    #[description = "The turn to play when yours comes, such as c4 e7, or cancel"]
    text: Option<String>,
) -> Result<(), Fault> {
    in_match(context, async |bot, asker, game| {
        let Some(seat) = game.seat_of(asker.player) else {
            return Ok(plays::refused(Refusal::NotAPlayer, Some(game), asker));
        };
        let show = |game: &Match| Answer::Private(views::notices::premove(game, asker.player));
        let Some(text) = text else {
            let is_queued = game.state.seats[seat].premove.is_some();
            return Ok(if is_queued {
                show(game)
            } else {
                plays::refused(Refusal::NoPremove, Some(game), asker)
            });
        };
        match text.parse() {
            Ok(typed) => plays::act(bot, asker, game.key(), Action::Premove(typed), show).await,
            Err(_) if text.trim().eq_ignore_ascii_case("cancel") => {
                let done = |_: &Match| Answer::private(views::notices::PREMOVE_CANCELLED);
                plays::act(bot, asker, game.key(), Action::CancelPremove, done).await
            }
            Err(_) => Ok(Answer::private(views::misfit::not_a_move(game, seat))),
        }
    })
    .await
}

/// Ask your rival to let you take back your last turn
#[poise::command(slash_command)]
pub async fn takeback(context: Context<'_>) -> Result<(), Fault> {
    in_match(context, async |bot, asker, game| {
        let done = |game: &Match| match game.state.takeback_asked_by {
            Some(seat) => Answer::Public(views::notices::takeback_request(game, seat)),
            None => Answer::private(views::notices::takeback_answer(true)),
        };
        plays::act(bot, asker, game.key(), Action::AskTakeback, done).await
    })
    .await
}

/// Show the board of the match in this channel
#[poise::command(slash_command)]
pub async fn board(
    context: Context<'_>,
    #[description = "In words and letters instead of a picture"] text: Option<bool>,
) -> Result<(), Fault> {
    answer(context, async |bot, asker| {
        Ok(match bot.matches.latest_in(asker.channel).await? {
            Some(game) if text == Some(true) => Answer::Private(views::board::as_text(&game)),
            Some(game) => Answer::Private(views::board::private(&game, bot.clock.now())),
            None => no_match_here(own_match_nearby(bot, asker).await?),
        })
    })
    .await
}

/// Get a suggested turn in your game against the computer
#[poise::command(slash_command)]
pub async fn hint(context: Context<'_>) -> Result<(), Fault> {
    in_match(context, analysis::hint).await
}
